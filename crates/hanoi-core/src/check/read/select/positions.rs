//! A list that is written as positions. Beside moves, positions are only pictures.

use super::{Act, PegScheme, Scope, Selector};
use crate::check::read::outline::Drawn;
use crate::check::replay::Source;

impl Selector<'_> {
    pub(super) fn push_position(&mut self, drawn: &Drawn, source: Source) {
        let has_moves = self.queue.iter().any(|queued| matches!(queued.said.item.act, Act::Move { .. }))
            || self.list.as_ref().is_some_and(|list| !list.is_of_positions());
        let start = self.context.puzzle().start().as_indices();
        let is_start = drawn.pegs.as_ref().is_ok_and(|pegs| start.starts_with(pegs));
        // In an answer block, a list of positions replaces a draft of any kind.
        let starts_answer = match self.next_scope {
            Some(Scope::OpenBlock) => true,
            Some(_) => is_start && !has_moves,
            None => false,
        };
        if starts_answer {
            self.enter_next_scope();
        } else if has_moves {
            return;
        }
        self.place_down_to(0);
        let signs = std::mem::take(&mut self.lead).signs;
        if self.list.is_none() || is_start && (signs.retracts || signs.presents) {
            self.start_list(PegScheme::of(std::iter::empty(), self.context));
        }
        if let Some(list) = &mut self.list {
            list.add_position(drawn, source);
        }
    }
}
