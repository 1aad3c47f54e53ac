//! What the words of a sentence say, apart from any move in it.

use Cue::*;
use Kind::{Colon, Open, Symbol, Word};

use super::item::{Several, Signs, Tone};
use crate::check::read::lex::{Cue, Kind, Slot, Token, Tokens};

/// A sentence with more unknown words than this is about a move, and does not just give one.
const MOST_PLAIN_WORDS: usize = 5;
const MOST_WORDS_IN_A_HEADING: usize = 3;

pub(super) fn tone(sentence: &[Token]) -> Tone {
    // The names and values of fields are no sentence.
    let fields = sentence.count(|kind| kind == Colon);
    let is_wordy = sentence.count(|kind| kind == Word(Unknown)) > MOST_PLAIN_WORDS + 2 * fields;
    let is_in_parentheses = sentence[0].kind == Open('(') && sentence.has(Moved);
    if sentence[0].is_aside {
        Tone::Aside
    } else if sentence.has(Supposing) || sentence.has(Not) {
        Tone::Supposing
    } else if sentence.has(Stating) || sentence.has(Purpose) || is_wordy || is_in_parentheses {
        Tone::Stating
    } else {
        Tone::Plain
    }
}

/// Whether a sentence says where a disk must get to, as the reason for a move does, and is no move itself.
pub(super) fn is_reason(sentence: &[Token], text: &str) -> bool {
    let has_must =
        sentence.iter().any(|token| token.text(text).split_whitespace().any(|word| word == "must"));
    has_must && !sentence.has(Then) && !sentence.has(From) && !sentence.has(Move)
}

/// "Tower of Hanoi: A -> C", "Goal: A to C", "The moves from A to C", "hanoi(n=2, src=A, dst=B)".
pub(super) fn title(sentence: &[Token], text: &str) -> Option<Several> {
    let link = sentence.iter().position(|token| token.kind.is_link());
    let words = &sentence[..link.unwrap_or(sentence.len())];
    for pair in words.windows(2) {
        match pair.ahead() {
            [Word(Hanoi | Task), Open('(')] if pair[0].end == pair[1].start => return Some(Several::Call),
            [Word(Filler), Word(Hanoi)] | [Word(Task), _] => return Some(Several::Title),
            _ => {}
        }
    }
    link?;
    // After "Solution:" comes the list itself.
    let phrase = words.rsplit(|token| token.kind == Colon).next().unwrap_or(words);
    let subject = phrase.split(Token::is_slot).next().unwrap_or(phrase);
    let is_goal = sentence[0].text(text).eq_ignore_ascii_case("goal");
    (is_goal || subject.has(Solution) || subject.has(Moves)).then_some(Several::Title)
}

/// Whether a line is set as a heading. Bold alone is not enough, since a move may be bold.
pub(super) fn is_heading(line: &[Token], text: &str) -> bool {
    let text = text.trim_start();
    let is_sized = || line.count(|kind| matches!(kind, Kind::Slot(Slot::Size(_)) | Word(Disks(_)))) > 0;
    text.starts_with("# ")
        || text.starts_with("##")
        || text.starts_with("**") && is_sized()
        || line.behind() == [Colon]
        || line.ahead::<3>().contains(&Word(Phase))
}

/// What words that are no move say about the moves after them. `text` is that of their whole line.
pub(super) fn signs(words: &[Token], text: &str) -> Signs {
    if words.first().is_none_or(|first| first.is_aside) {
        return Signs { is_field: true, ..Signs::default() };
    }
    let is_short = words.count(|kind| matches!(kind, Word(_))) <= MOST_WORDS_IN_A_HEADING;
    let is_heading = is_heading(words, text) || is_short && words.slots() == 0;
    let is_count = words.has(Measure) || matches!(words.behind(), [Kind::Slot(Slot::Number(_))]);
    let continues = |pair: &[Token]| match pair.ahead() {
        [Word(Phase), Kind::Slot(Slot::Number(0 | 1)) | Word(Cardinal(1) | Filler)] => false,
        // "Phase 2", "moves +=".
        [Word(Phase), _] | [Symbol, Colon] => true,
        _ => false,
    };
    Signs {
        retracts: words.has(Retraction),
        presents: !is_count && (words.has(Solution) || words.has(Moves) && is_heading),
        reviews: words.has(Review),
        continues: words[0].is(Then) || words.windows(2).any(continues),
        is_heading,
        is_field: is_short && words.has_kind(Colon),
    }
}
