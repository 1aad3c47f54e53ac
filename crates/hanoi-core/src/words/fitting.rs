//! Text, made fit for where it is to stand.

/// A user's text, fit to stand in a message: in quotes, short, and with no control characters.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 40))
}

/// At most `most` characters of a user's text, with nothing in them that a terminal would act on.
pub fn excerpt(text: &str, most: usize) -> String {
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut chars = text.chars();
    let mut excerpt = String::with_capacity(text.len().min(most));
    excerpt.extend(chars.by_ref().take(most).map(|c| if is_hidden(c) { ' ' } else { c }));
    if chars.next().is_some() {
        excerpt.push_str("...");
    }
    excerpt
}

/// Text, fit to stand in HTML or XML, in an attribute too. Characters that XML forbids become spaces.
pub fn escaped(text: &str) -> String {
    let is_forbidden = |c| matches!(c, '\0'..' ' | '\u{fffe}' | '\u{ffff}') && !matches!(c, '\n' | '\t');
    html_escape::encode_double_quoted_attribute(&text.replace(is_forbidden, " ")).into_owned()
}

/// A cell of a CSV file. An apostrophe keeps a spreadsheet from running it as a formula.
pub fn spreadsheet_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = text.parse::<f64>().is_ok_and(f64::is_finite);
    if is_formula && !is_number { format!("'{text}") } else { text.into() }
}

/// A phrase, fit to begin a sentence.
pub fn capitalised(phrase: &str) -> String {
    let mut chars = phrase.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}
