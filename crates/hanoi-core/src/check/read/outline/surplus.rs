//! All of an item counts. This finds what its move does not account for.

use Cue::*;
use Kind::{Close, Colon, Comment, Dash, Open, Separator, Stop, Symbol, Word};

use super::grammar::{Frame, is_foreign};
use super::item::{Record, Surplus};
use crate::check::read::lex::{BAD_NUMBER, Class, Cue, Kind, Slot, Token, Tokens};

/// A comment of no more words than this, one of them a negation, denies its move: "(not this one)".
const MOST_WORDS_OF_A_DENIAL: usize = 3;

pub(super) fn of(record: &Record, frame: &Frame, text: &str) -> Surplus {
    let is_used = |token: &Token| record.uses(token.start);
    let mut surplus = Surplus::None;
    let mut strays = 0;
    // A lead-in with words of its own, such as a log's, may have numbers too.
    let lead_in = if frame.lead_in.count(is_foreign) == 0 { frame.lead_in } else { &[] };
    for tokens in [lead_in, frame.words] {
        strays += (0..tokens.len()).filter(|&at| !is_used(&tokens[at]) && is_stray(tokens, at)).count();
    }
    let is_denied = frame.words.has(Not) || frame.lead_in.has(Not) && frame.lead_in.count(is_foreign) == 1;
    let before_move = frame.opening.split(is_used).find(|tokens| !tokens.is_empty()).unwrap_or_default();
    let is_repeated = before_move.len() <= 4 && repeats(before_move, text);
    if is_denied || is_repeated || offers_a_choice(frame.words) || has_unknown_disk(record, frame, text) {
        surplus = Surplus::Alters;
    }
    // "Along with disk 2."
    let rest = frame.rest_of_clause();
    let names_a_disk = rest.has(Disk) && rest.slots() > 0
        || rest.count(|kind| matches!(kind, Kind::Slot(Slot::Size(_)))) > 0;
    strays += usize::from(names_a_disk && !rest.has(On) && rest.count(is_foreign) > 0);
    // "To the bottom of B" is right only where B is empty.
    if frame.words.windows(3).any(|three| three.ahead() == [Word(To), Word(Filler), Word(Bottom)]) {
        surplus = surplus.max(Surplus::Qualifies);
    }
    let mut is_own_sentence = true;
    let starts_clause = |kind| matches!(kind, Open(_) | Dash | Comment | Word(Purpose));
    let clauses = frame
        .tail
        .chunk_by(|a, b| !matches!(a.kind, Stop | Close | Separator(',' | ';')) && !starts_clause(b.kind));
    for clause in clauses.filter(|clause| !clause[0].is_aside) {
        let words = clause.count(|kind| is_foreign(kind) || matches!(kind, Word(Be | Disks(_))));
        let objects = clause.has(Retraction) || (0..clause.len()).any(|at| negates(&clause[at..]));
        if offers_a_choice(clause)
            || words <= 2 && repeats(clause, text)
            || objects && is_own_sentence && is_a_bare_denial(clause, text)
        {
            surplus = Surplus::Alters;
        } else if objects && (is_own_sentence || clause.slots() == 0)
            || words > 0 && is_own_sentence && ends_in_a_stray(clause)
            || puts_it_elsewhere(record, clause, text)
        {
            surplus = surplus.max(Surplus::Qualifies);
        }
        if words == 0 && !names_supports(clause) || goes_further(clause) {
            strays += (0..clause.len()).filter(|&at| is_stray(clause, at)).count();
        }
        is_own_sentence &= clause.behind() != [Stop];
    }
    if strays > 0 { surplus.max(Surplus::Strays(strays.min(u8::MAX.into()) as u8)) } else { surplus }
}

/// Whether the token at `at` is a peg or a number that its neighbours do not explain.
fn is_stray(tokens: &[Token], at: usize) -> bool {
    if !tokens[at].is_slot() {
        return false;
    }
    let before = tokens[..at]
        .iter()
        .rev()
        .map(|token| token.kind)
        .filter(|kind| !matches!(kind, Word(Filler | Peg) | Colon | Open(_)));
    let mut before = before.chain([Kind::Break; 2]);
    let [last, second_last] = [(); 2].map(|()| before.next().unwrap_or(Kind::Break));
    match (second_last, last, tokens[at..].ahead()) {
        // "Using B", "on disk 2".
        (_, Word(Key(_)), _) | (Word(On | To), Word(Disk), _) => false,
        // "Move 4 of 7", "depth 2", "7 moves", "0.2 s", "50%".
        (_, Word(Step | Move | Moves | Measure), [Kind::Slot(Slot::Number(_)), _])
        | (_, _, [Kind::Slot(Slot::Number(_)), Word(Move | Moves | Step | Measure) | Symbol]) => false,
        (_, _, [Kind::Slot(Slot::Number(number)), _]) => number != BAD_NUMBER,
        (_, _, [Kind::Slot(Slot::Letter(_)), _]) => true,
        // "The left peg" may describe a peg, but after a link it is one.
        // A role in a comment with a verb of its own tells the same move again.
        (_, _, [Kind::Slot(Slot::Role(_)), _]) if tokens.has(Move) => false,
        (_, link, [Kind::Slot(Slot::Named(_) | Slot::Role(_)), _]) => {
            link.is_link() && second_last != Kind::Break
        }
        _ => false,
    }
}

/// Whether a comment's only slot is its last word, and is no purpose: "maybe B", but not "to clear B".
fn ends_in_a_stray(clause: &[Token]) -> bool {
    let Some(last) = clause.iter().rposition(|token| token.is_slot() || token.is_word()) else {
        return false;
    };
    let is_purpose =
        clause.iter().find(|token| token.is_word()).is_some_and(|first| first.is(To) || first.is(Purpose));
    let is_named =
        matches!(clause[..last].behind(), [Word(Disk | Peg | Tower | On) | Colon]) || clause[..last].has(Be);
    clause.slots() == 1 && is_stray(clause, last) && !is_purpose && !is_named && !names_supports(clause)
}

/// Whether a line has a comment that starts with "it". What that says of its move depends on which pegs they name.
pub(super) fn may_tell_where(line: &[Token], text: &str) -> bool {
    line.windows(2).any(|pair| is_it(&pair[1], text) && !pair[0].is(Move))
}

fn is_it(token: &Token, text: &str) -> bool {
    token.is(Filler) && token.text(text).eq_ignore_ascii_case("it")
}

/// "From A to C; it ends up on B".
fn puts_it_elsewhere(record: &Record, clause: &[Token], text: &str) -> bool {
    let subject =
        clause.iter().position(|token| token.is_word() && !token.is(And) && token.text(text) != "so");
    let Some(subject) = subject.filter(|&at| is_it(&clause[at], text)) else { return false };
    let (Some(to), Some(at)) = (record.columns.to, clause.iter().position(Token::is_slot)) else {
        return false;
    };
    let to = record.value(to).slot;
    let is_a_place = matches!(clause[..at].behind(), [Word(On | To), _] | [Word(Peg | Tower), Word(On | To)]);
    let is_past = clause.get(subject + 1).is_some_and(|verb| verb.text(text) == "was");
    is_a_place && !is_past && clause[at].slot().is_some_and(|peg| peg.class() == to.class() && peg != to)
}

/// "On top of disk 2 and disk 3", "placing it on top of B".
fn names_supports(clause: &[Token]) -> bool {
    let before_slots = clause
        .split(|token| token.slot().is_some_and(|slot| slot.class() != Class::Word))
        .next()
        .unwrap_or(clause);
    let is_on_top = before_slots
        .windows(2)
        .any(|pair| matches!(pair.ahead(), [Word(On), Word(Filler | Disk)] | [Word(Tower), Word(On)]));
    is_on_top && !clause.has(To) && !clause.has(Then)
}

/// Whether a comment that objects is too short to be about anything but its move. "No conflict" denies a noun.
fn is_a_bare_denial(clause: &[Token], text: &str) -> bool {
    let denies_a_noun = |pair: &[Token]| pair[0].text(text).eq_ignore_ascii_case("no") && pair[1].is(Unknown);
    clause.slots() == 0
        && clause.count(|kind| matches!(kind, Word(_))) <= MOST_WORDS_OF_A_DENIAL
        && !clause.windows(2).any(denies_a_noun)
}

/// "Or B", "or maybe to peg 2".
fn offers_a_choice(tokens: &[Token]) -> bool {
    let choice = tokens.iter().position(|token| token.is(Or)).map_or(&[][..], |at| &tokens[at..]);
    choice.slots() > 0 && choice.count(is_foreign) <= 1
}

/// "Not", but not the "no" of "no larger disk".
fn negates(tokens: &[Token]) -> bool {
    tokens[0].is(Not)
        && !matches!(tokens[1..].ahead(), [Word(Disk | Disks(_) | Size(_)) | Kind::Slot(Slot::Size(_))])
}

/// "Twice", "x2", "三次", "(repeat)", "and back".
fn repeats(clause: &[Token], text: &str) -> bool {
    let is_times = |token: &Token| matches!(token.text(text), "x" | "X" | "×");
    let is_a_product =
        |pair: &[Token]| pair.iter().any(is_times) && pair.iter().any(|token| token.number().is_some());
    let opening = clause.split(Token::is_slot).next().unwrap_or_default();
    let is_a_count = |pair: &[Token]| matches!(pair.ahead(), [Word(Cardinal(2..)), Word(Step)]);
    clause.has(Again)
        || clause.windows(2).any(is_a_count)
        || clause.has(Vague) && clause.slots() == 0
        || opening.has(And) && opening.has(Back)
        || clause.windows(2).any(is_a_product)
}

/// Whether a clause with other words still goes on to a peg: "then on to B, I guess", "3 1 in four moves".
fn goes_further(clause: &[Token]) -> bool {
    let mut kinds = clause
        .iter()
        .map(|token| token.kind)
        .filter(|kind| !matches!(kind, Open(_) | Dash | Word(Filler | And | Peg)));
    match [kinds.next(), kinds.next()] {
        [Some(Kind::Slot(first)), Some(Kind::Slot(second))] => first.class() == second.class(),
        [Some(Word(Then)), Some(next)] => next.is_link() || matches!(next, Word(Back) | Kind::Slot(_)),
        _ => false,
    }
}

/// "Move disk undefined from A": a word stands where the disk's number should. "Move the disk gently" has none.
fn has_unknown_disk(record: &Record, frame: &Frame, text: &str) -> bool {
    let is_its_name = |four: &[Token]| {
        let is_name =
            four[2].is(Unknown) && !["ly", "ed"].iter().any(|end| four[2].text(text).ends_with(end));
        matches!(four.ahead(), [Word(Move | Moved), Word(Disk), _, Word(From)]) && is_name
    };
    let is_void = |three: &[Token]| match three.ahead() {
        [Word(Disk), Word(Void), _]
        | [Word(Disk), Colon, Word(Void)]
        | [Word(Disk), Dash, Kind::Slot(Slot::Number(BAD_NUMBER))] => true,
        _ => three[0].is(Disk) && three[1].text(text) == "?",
    };
    !record.has_a_disk() && (frame.words.windows(4).any(is_its_name) || frame.opening.windows(3).any(is_void))
}
