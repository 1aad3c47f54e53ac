//! Follows the brackets, and so finds each *unit*: a line, or one element of a list in brackets.

use super::asides::{Asides, Object};
use super::item::{Item, Signs};
use super::position;
use super::unit::Units;
use crate::check::context::Context;
use crate::check::read::held::Held;
use crate::check::read::lex::{Cue, Kind, Mark, TABLE_ROW, Token};

/// Room for a move in words. In a batch of short answers, growing to it each time would show.
pub(super) const USUAL_TOKENS: usize = 16;

/// A bracket that is open.
#[derive(Default)]
struct Bracket {
    sign: char,
    /// Its index among the tokens of the unit, while it is part of one.
    start: Option<usize>,
    /// The brackets that have closed directly inside it.
    children: usize,
    has_words: bool,
    is_list: bool,
    /// As a list does in `2 * [` and `reversed([`.
    follows_an_operator: bool,
    object: Object,
}

pub(super) struct Brackets<'a> {
    context: Context<'a>,
    /// The text of the unit, without markup.
    pub(super) text: String,
    tokens: Vec<Token>,
    open: Vec<Bracket>,
    asides: Asides,
    /// The slots on this line that are in no bracket that has closed.
    pub(super) loose_slots: usize,
    pub(super) units: Units<'a>,
}

impl<'a> Brackets<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        let (text, open, asides) = Default::default();
        let tokens = Vec::with_capacity(USUAL_TOKENS);
        Self { context, text, tokens, open, asides, loose_slots: 0, units: Units::new(context) }
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    pub(super) fn is_in_list(&self) -> bool {
        self.open.last().is_some_and(|bracket| bracket.is_list)
    }

    pub(super) fn is_in_unit(&self) -> bool {
        !self.tokens.is_empty()
    }

    pub(super) fn is_in_aside(&self) -> bool {
        self.asides.is_in_one()
    }

    /// Ends the text, and returns whether it ended inside a bracket that holds moves.
    pub(super) fn finish(&mut self) -> bool {
        let is_open =
            self.open.iter().any(|bracket| bracket.sign != '(' || bracket.children > 0 || bracket.is_list);
        let first = self.open.iter().position(|bracket| bracket.start.is_some());
        if let Some(first) = first.filter(|&first| self.open[first].children > 0) {
            self.open.truncate(first + 1);
            self.open_list();
        }
        self.end_unit(self.open.iter().any(|bracket| bracket.is_list));
        is_open
    }

    pub(super) fn push(&mut self, mut token: Token) {
        token.is_aside = self.asides.is_in_one();
        match token.kind {
            Kind::Break => return self.end_line(token.line),
            Kind::Mark(Mark::FinalAnswer) if token.is_aside => return,
            Kind::Mark(_) | Kind::Fence => return self.leave_brackets(token),
            Kind::Comment if self.open.iter().any(|bracket| bracket.sign == '[') => {
                self.asides.is_in_comment = true
            }
            _ if self.asides.is_in_comment => {}
            Kind::Separator(_) if self.tokens.is_empty() && !self.open.is_empty() => return,
            Kind::Open(sign) => {
                self.open.push(Bracket { sign, start: Some(self.tokens.len()), ..Bracket::default() });
            }
            Kind::Close if let Some(bracket) = self.open.pop() => return self.close(bracket, token),
            Kind::Colon if let [outer @ .., Bracket { sign: '{', object, .. }] = &mut self.open[..] => {
                self.asides.read_key(object, outer.len() + 1, token, &self.text, &mut self.tokens);
            }
            Kind::Slot(_) => self.loose_slots += 1,
            Kind::Word(_) if let Some(bracket) = self.open.last_mut() => bracket.has_words = true,
            _ => {}
        }
        self.tokens.push(token);
    }

    fn leave_brackets(&mut self, token: Token) {
        self.end_unit(false);
        if token.kind != Kind::Mark(Mark::FinalAnswer) {
            self.abandon_brackets(token.line);
        }
        let item = if let Kind::Mark(mark) = token.kind { Item::Mark(mark) } else { Item::Blank };
        self.units.emit(item, token.line);
    }

    fn abandon_brackets(&mut self, line: u64) {
        while let Some(bracket) = self.open.pop() {
            if bracket.is_list {
                self.units.emit(Item::ListCloses, line);
            }
        }
        self.asides.leave_to(0);
    }

    fn close(&mut self, bracket: Bracket, token: Token) {
        self.loose_slots = 0;
        self.asides.leave_to(self.open.len());
        let Some(start) = bracket.start else {
            self.end_unit(false);
            if bracket.is_list {
                self.units.emit(Item::ListCloses, token.line);
                self.note_operation(&bracket, token);
            }
            return;
        };
        // Round brackets with words in them, or after a name, are a sentence's or a call's.
        let follows_name = self.tokens[..start]
            .last()
            .is_some_and(|name| name.is_word() && name.end == self.tokens[start].start);
        let least = if bracket.sign == '(' && (bracket.has_words || follows_name) { 2 } else { 1 };
        if bracket.children >= least && self.holds_elements(start) {
            self.open.push(bracket);
            self.open_list();
            let list = self.open.pop().unwrap_or_default();
            return self.close(list, token);
        }
        self.tokens.push(token);
        let Some(parent) = self.open.last_mut() else { return };
        parent.children += 1;
        parent.has_words |= bracket.has_words;
        if parent.is_list {
            self.end_unit(true);
        } else if parent.children == self.context.puzzle().pegs() + 1
            && let Some(start) = parent.start
            && self.holds_elements(start)
        {
            self.open_list();
        }
    }

    /// An operation may make another list of the one that closes here: `* 2`, `[::-1]`, `.reverse()`.
    fn note_operation(&mut self, list: &Bracket, close: Token) {
        let after = &self.text[close.end..];
        let factor = after.trim_start().strip_prefix(['*', '×', 'x']).map(str::trim_start);
        let index = after
            .strip_prefix('[')
            .map(|index| index.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-'));
        let is_operand = list.follows_an_operator
            || factor.is_some_and(|factor| factor.starts_with(|c: char| c.is_ascii_digit()))
            || index.is_some_and(|index| index.starts_with(':'))
            || matches!(after.as_bytes(), [b'.', b'a'..=b'z', ..]);
        if is_operand {
            let signs = Signs { corrects: true, ..Signs::default() };
            self.units.items.push(Held::new(Item::Words(signs), close.line, &self.text[close.start..]));
        }
    }

    /// Whether the bracket at `start` is a list: `[[1, 0, 2], ...]`, but not `[[3, 2], [], [1]]`.
    fn holds_elements(&mut self, start: usize) -> bool {
        let inside = &self.tokens[start + 1..];
        let (mut depth, mut slots, mut has_a_pair) = (0, 0, false);
        for token in inside {
            match token.kind {
                Kind::Open(_) => (depth, slots) = (depth + 1, if depth == 0 { 0 } else { slots }),
                Kind::Close => depth -= 1,
                _ if token.is_aside => {}
                Kind::Slot(_) | Kind::Colon if depth == 0 => return false,
                Kind::Slot(_) => slots += 1,
                _ => {}
            }
            has_a_pair |= slots >= 2;
        }
        self.units.weighed_values = true;
        let is_table_row = self.tokens[start].kind == Kind::Open(TABLE_ROW);
        has_a_pair && !is_table_row && !position::is_one_position(inside, self.context)
    }

    /// Makes the innermost bracket a list: what stands before it, and each element so far, is a unit.
    fn open_list(&mut self) {
        let Some(start) = self.open.last().and_then(|bracket| bracket.start) else { return };
        let inside = self.tokens.split_off(start);
        self.end_unit(false);
        self.units.emit(Item::ListOpens, inside[0].line);
        if let Some(list) = self.open.last_mut() {
            let before = self.text[..inside[0].start].trim_end();
            let factor = before.strip_suffix('*').map(str::trim_end);
            list.is_list = true;
            list.follows_an_operator = before.ends_with("reversed(")
                || factor.is_some_and(|factor| factor.ends_with(|c: char| c.is_ascii_digit()));
        }
        let mut depth = 0;
        for &token in &inside[1..] {
            if !(self.tokens.is_empty() && matches!(token.kind, Kind::Separator(_))) {
                self.tokens.push(token);
            }
            depth += i32::from(matches!(token.kind, Kind::Open(_))) - i32::from(token.kind == Kind::Close);
            if depth == 0 && token.kind == Kind::Close {
                self.end_unit(true);
            }
        }
    }

    pub(super) fn end_line(&mut self, line: u64) {
        let loose_slots = std::mem::take(&mut self.loose_slots);
        let had_comment = std::mem::take(&mut self.asides.is_in_comment);
        let last =
            self.tokens.iter().rev().find(|token| !had_comment || !token.is_aside).map(|token| token.kind);
        let expects_more = matches!(last, Some(Kind::Open(_) | Kind::Separator(_)));
        if let Some(first) = self.open.iter().position(|bracket| bracket.start.is_some()) {
            // Indented JSON gives each number of "[1, 0, 2]" a line.
            let is_data = self.open[first..].iter().all(|bracket| !bracket.has_words);
            let is_tall = self.open[first].start.is_some_and(|start| self.tokens[start].line < line);
            let goes_on = expects_more || is_tall || self.open[first].children > 0;
            if goes_on && is_data && !had_comment && loose_slots <= 1 {
                return;
            }
            if !goes_on {
                return self.end_with_stray_bracket(first);
            }
            self.open_containers(first);
        } else if self.is_prose() {
            self.abandon_brackets(line);
        }
        self.end_unit(false);
    }

    /// A bracket of a sentence that its line does not close is forgotten. In a list, an element was cut.
    fn end_with_stray_bracket(&mut self, first: usize) {
        self.open.truncate(first);
        self.end_unit(self.is_in_list());
    }

    /// The brackets from `first` on will outlast their line. The innermost square one is a list.
    fn open_containers(&mut self, first: usize) {
        let Some(list) = self.open[first..].iter().rposition(|bracket| bracket.sign == '[') else {
            return;
        };
        let mut inner = self.open.split_off(first + list + 1);
        self.open_list();
        inner.iter_mut().for_each(|bracket| bracket.start = None);
        self.open.append(&mut inner);
    }

    /// Whether the unit is a sentence, which shows that a list before it was never closed.
    fn is_prose(&self) -> bool {
        let words = self.tokens.iter().filter(|token| token.is_word() && !token.is_aside).count();
        let ends_as_sentence =
            matches!(self.tokens.last().map(|token| token.kind), Some(Kind::Stop | Kind::Colon));
        let has_link = self.tokens.iter().any(|token| token.is(Cue::From) || token.kind == Kind::Arrow);
        words >= 3 && ends_as_sentence && !has_link && !self.text.contains('"')
    }

    /// Reads the tokens so far as a unit.
    fn end_unit(&mut self, is_element: bool) {
        self.open.iter_mut().for_each(|bracket| bracket.start = None);
        self.units.read(&mut self.tokens, &self.text, is_element, self.open.is_empty());
        self.tokens.clear();
    }
}
