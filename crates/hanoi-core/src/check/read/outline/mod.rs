//! Stage 2: tokens become items, in containers. It knows tokens, and nothing of what is legal.
//!
//! ```text
//! brackets --> a unit --> table, refine, position --> cutting --> a clause --> tagging, clause --> records
//! records --> grammar (is each a move?), surplus (what else has it?) --> gather --> whole items
//! ```

mod asides;
mod brackets;
mod clause;
mod cutting;
mod gather;
mod grammar;
mod headings;
mod item;
mod position;
mod refine;
mod surplus;
mod table;
mod tagging;
#[cfg(test)]
mod tests;
mod unit;

use brackets::{Brackets, USUAL_TOKENS};
pub(super) use gather::Gather;
pub(super) use item::{
    Columns, Drawn, Gist, Item, Manner, Record, Several, Shape, Signs, Stub, Surplus, Value,
};

use super::held::Held;
use super::lex::{Lexer, Token};
use crate::check::context::Context;
use crate::check::error::{CheckError, DEEPEST_NESTING, LONGEST_LINE};

/// All that a unit's reading depends on besides its own text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Setting {
    depth: usize,
    is_in_list: bool,
    headers: usize,
}

pub(super) struct Outline<'a> {
    lexer: Lexer<'a>,
    /// The tokens of the latest piece.
    cut: Vec<Token>,
    line_has_tokens: bool,
    brackets: Brackets<'a>,
}

impl<'a> Outline<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        let (lexer, brackets) = (Lexer::new(context.names()), Brackets::new(context));
        Self { lexer, cut: Vec::with_capacity(USUAL_TOKENS), line_has_tokens: false, brackets }
    }

    /// The setting of the next unit; `None` in the middle of one, or of an aside.
    pub(super) fn setting(&self) -> Option<Setting> {
        let brackets = &self.brackets;
        let (depth, is_in_list, headers) =
            (brackets.depth(), brackets.is_in_list(), brackets.units.table.headers);
        (!brackets.is_in_unit() && !brackets.is_in_aside()).then_some(Setting { depth, is_in_list, headers })
    }

    /// The tokens of the latest piece.
    pub(super) fn latest_tokens(&self) -> (&[Token], &str) {
        (&self.cut, &self.brackets.text)
    }

    /// The items that have not been taken.
    pub(super) fn items(&self) -> &[Held<Item>] {
        &self.brackets.units.items
    }

    pub(super) fn take_items(&mut self) -> impl Iterator<Item = Held<Item>> {
        self.brackets.units.items.drain(..)
    }

    /// Whether other digits and capitals in the latest piece would have given the same items.
    pub(super) fn ignored_values(&self) -> bool {
        !self.brackets.units.weighed_values && !self.lexer.has_names_with_slots()
    }

    /// Takes note that the matcher has read a piece.
    pub(super) fn skipped(&mut self, ends_line: bool) {
        self.line_has_tokens = !ends_line;
        self.brackets.loose_slots = 0;
    }

    pub(super) fn unknown_names(&self) -> &[String] {
        &self.brackets.units.unknown_names
    }

    /// Reads a piece of a line, and adds the items that it completes.
    pub(super) fn read(&mut self, piece: &str, line: u64, ends_line: bool) -> Result<(), CheckError> {
        let brackets = &mut self.brackets;
        if !brackets.is_in_unit() {
            brackets.text.clear();
        } else if brackets.text.len() > LONGEST_LINE {
            return Err(CheckError::LongLine { line });
        } else if !self.line_has_tokens {
            brackets.text.push(' ');
        }
        brackets.units.weighed_values = false;
        self.cut.clear();
        let piece = if position::is_drawn_row(piece) { "" } else { piece };
        self.lexer.cut(piece, line, &mut brackets.text, &mut self.cut);
        self.line_has_tokens |= !self.cut.is_empty();
        for &token in &self.cut {
            brackets.push(token);
            if brackets.depth() > DEEPEST_NESTING {
                return Err(CheckError::DeepNesting { line });
            }
        }
        if ends_line {
            if !std::mem::take(&mut self.line_has_tokens) && !brackets.is_in_unit() {
                brackets.units.emit(Item::Blank, line);
            }
            brackets.end_line(line);
        }
        Ok(())
    }

    /// Ends the text, and returns whether it ended inside a bracket that holds moves.
    pub(super) fn finish(&mut self) -> bool {
        self.brackets.finish()
    }
}
