//! A batch's file, as lines of JSON. A row of CSV becomes one too.

use std::io::{self, BufRead, BufReader, Cursor, Read, Take};

use hanoi_core::words::bytes;
use hanoi_text::decode;
use serde_json::Value;

use super::json::{ONE_ARRAY, ONE_OBJECT};
use crate::case::{Fields, PUZZLE_FIELDS};

const LONGEST_LINE: u64 = 64_000_000;

/// Lines are read in rounds of about this many bytes, and at most this many lines.
pub(crate) const ROUND_BYTES: usize = 4 << 20;
const ROUND_LINES: usize = 4096;

/// A table's headings are looked for in this many lines, since a title may come before them.
const MOST_LINES_TO_HEADINGS: usize = 5;
const LONGEST_HEADINGS: u64 = 100_000;

const TOO_MANY_CELLS: &str =
    "the row has more cells than there are headings. Put quotes around a reply that has commas";

/// A line's JSON, or why it has none.
pub(crate) type Line = Result<String, String>;

type Source = BufReader<Box<dyn Read>>;

/// A file of JSON Lines or CSV.
pub struct Lines {
    name: String,
    layout: Layout,
}

enum Layout {
    Json(Source),
    Csv { rows: Box<csv::Reader<Take<Source>>>, headings: Vec<String> },
}

/// What stands between the cells of `line`, if it is a table's headings. One of them is `answer` or an id.
fn delimiter_of_headings(line: &str) -> Option<u8> {
    let is_heading = |cell: &str| ["answer", "id", "custom_id"].contains(&cell.trim().trim_matches('"'));
    let line = line.to_lowercase();
    [b',', b';', b'\t'].into_iter().find(|&delimiter| line.split(char::from(delimiter)).any(is_heading))
}

/// Reads as far as a table's headings, and gives them with their delimiter. Of anything else it gives all
/// that it read, and waits for no line after the first of JSON.
fn opening(source: &mut impl BufRead) -> io::Result<(Vec<u8>, Option<u8>)> {
    let mut passed = Vec::new();
    for _ in 0..MOST_LINES_TO_HEADINGS {
        let mut line = Vec::new();
        source.take(LONGEST_HEADINGS).read_until(b'\n', &mut line)?;
        let text = decode::part(&line);
        let is_json = text.trim_start().starts_with(['{', '[']);
        if let Some(delimiter) = delimiter_of_headings(&text).filter(|_| !is_json) {
            return Ok((line, Some(delimiter)));
        }
        passed.extend(line);
        if is_json {
            break;
        }
    }
    Ok((passed, None))
}

/// A heading that we know may be in any case. Others are kept as they are, for `--by` and `--keep`.
fn field_name(heading: &[u8]) -> String {
    let heading = decode::part(heading);
    let mut known =
        PUZZLE_FIELDS.into_iter().chain(["answer", "id", "custom_id", "cut_off", "output_tokens"]);
    known.find(|name| name.eq_ignore_ascii_case(heading.trim())).unwrap_or(heading.trim()).into()
}

fn cell_value(heading: &str, cell: &str) -> Value {
    match heading {
        "answer" => cell.into(),
        _ if cell.trim().is_empty() => Value::Null,
        "largest_first" | "cut_off" => {
            ["true", "1", "yes"].iter().any(|yes| yes.eq_ignore_ascii_case(cell.trim())).into()
        }
        // Tables with gaps in a column turn its whole numbers into floats.
        "disks" | "pegs" => cell.trim().trim_end_matches(".0").into(),
        _ => cell.trim().into(),
    }
}

fn too_long() -> String {
    format!(
        "the line is longer than {}, the most that is read. Check that answer by itself",
        bytes(LONGEST_LINE as f64)
    )
}

fn unreadable(name: &str, error: &io::Error) -> String {
    format!("cannot read {name}: {error}")
}

/// What a file is, if its `start` shows that none of its lines can be read.
fn other_kind(start: &[u8]) -> Option<&'static str> {
    if start.contains(&0) && !start.split(|&byte| byte == b'\n').any(|line| line.starts_with(b"{")) {
        return Some("not text. Give JSON Lines or CSV; if it is compressed, unpack it first");
    }
    match start.trim_ascii() {
        b"{" => Some(ONE_OBJECT),
        // An array that ends on its line spoils only that line.
        [b'[', .., b']'] => None,
        [b'[', rest @ ..] if matches!(rest.trim_ascii(), [] | [b'{', ..]) => Some(ONE_ARRAY),
        _ => None,
    }
}

impl Lines {
    /// Reads as much of `text`, which is UTF-8, as shows its layout. Messages call the file `name`.
    pub fn open(text: Box<dyn Read>, name: String) -> Result<Self, String> {
        let mut rest = BufReader::new(text);
        let (start, delimiter) = opening(&mut rest).map_err(|error| unreadable(&name, &error))?;
        if let Some(kind) = other_kind(&start) {
            return Err(format!("{name} is {kind}"));
        }
        let layout = Layout::new(start, rest, delimiter).map_err(|error| unreadable(&name, &error))?;
        Ok(Self { name, layout })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The next lines that are not blank. Of JSON, as many as have arrived, so that a program can send one and wait.
    pub(crate) fn next_round(&mut self) -> Result<Vec<Line>, String> {
        let (mut lines, mut size) = (Vec::new(), 0);
        while lines.is_empty()
            || self.layout.has_more_at_hand() && size < ROUND_BYTES && lines.len() < ROUND_LINES
        {
            let line = self.layout.next_line().map_err(|error| unreadable(&self.name, &error))?;
            let Some(line) = line else { break };
            size += line.as_ref().map_or(0, String::len);
            if !line.as_ref().is_ok_and(|line| line.trim_ascii().is_empty()) {
                lines.push(line);
            }
        }
        Ok(lines)
    }
}

impl Layout {
    fn new(start: Vec<u8>, rest: Source, delimiter: Option<u8>) -> io::Result<Self> {
        let source: Source = BufReader::with_capacity(ROUND_BYTES, Box::new(Cursor::new(start).chain(rest)));
        let Some(delimiter) = delimiter else { return Ok(Self::Json(source)) };
        let mut rows = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .from_reader(source.take(LONGEST_LINE));
        let headings = rows.byte_headers()?.iter().map(field_name).collect();
        Ok(Self::Csv { rows: rows.into(), headings })
    }

    fn has_more_at_hand(&self) -> bool {
        !matches!(self, Self::Json(source) if source.buffer().is_empty())
    }

    fn next_line(&mut self) -> io::Result<Option<Line>> {
        match self {
            Self::Json(source) => {
                let mut line = Vec::new();
                let length = source.take(LONGEST_LINE + 1).read_until(b'\n', &mut line)? as u64;
                if length > LONGEST_LINE && !line.ends_with(b"\n") {
                    source.skip_until(b'\n')?;
                    return Ok(Some(Err(too_long())));
                }
                Ok((length > 0).then(|| Ok(decode::part(&line).trim_start_matches('\u{feff}').into())))
            }
            Self::Csv { rows, headings } => {
                let mut row = csv::ByteRecord::new();
                rows.get_mut().set_limit(LONGEST_LINE);
                let has_row = rows.read_byte_record(&mut row)?;
                if rows.get_ref().limit() == 0 {
                    return Err(io::Error::other(too_long()));
                }
                let is_filled = |cell: &[u8]| !cell.trim_ascii().is_empty();
                let fields = headings
                    .iter()
                    .zip(&row)
                    .map(|(name, cell)| (name.clone(), cell_value(name, &decode::part(cell))));
                if !row.iter().any(is_filled) {
                    return Ok(has_row.then(|| Ok(String::new())));
                }
                if row.iter().skip(headings.len()).any(is_filled) {
                    return Ok(Some(Err(TOO_MANY_CELLS.into())));
                }
                Ok(Some(Ok(Value::from(fields.collect::<Fields>()).to_string())))
            }
        }
    }
}
