//! Passages that stand apart from the list, and only quote it or suppose other moves.

use super::LOOKAHEAD;
use super::list::List;
use super::passage::{Passage, TELLING};
use crate::check::claim::Claim;
use crate::check::passed_over::Reason;
use crate::check::read::form::{Act, PegScheme, Said};
use crate::check::read::outline::Tone;

impl Passage<'_> {
    /// Why its moves are not played, if they are not.
    pub(super) fn reason_to_pass_over(&self, list: &List, own_scheme: PegScheme) -> Option<Reason> {
        let is_apart = self.lead.opens_review() || !self.is_in_midst(list);
        let is_new_answer = self.lead.signs.retracts && !self.moves().all(is_supposed);
        if !is_apart || is_new_answer || self.own.len() >= LOOKAHEAD || list.is_only_talk() {
            return None;
        }
        let scheme = if own_scheme.is_numbering_shown { own_scheme } else { list.scheme };
        let is_quoted = |said: &Said| list.has(&scheme.claim(said.act, list.context()));
        let has_supposed = self.items().any(is_supposed);
        let is_remark = |said: &Said| match (said.act, said.manner.tone) {
            (Act::Plan { .. }, _) | (_, Tone::Supposing) | (Act::Unreadable, Tone::Stating) => true,
            (Act::Unreadable, _) => self.lead.opens_review(),
            (_, Tone::Stating) => has_supposed || self.lead.opens_review() && !said.manner.is_sequel,
            _ => false,
        };
        if !self.items().all(|said| is_remark(said) || is_quoted(said)) {
            None
        } else if !self.moves().all(is_quoted) {
            Some(Reason::Reasoning)
        } else {
            self.reads_as_quotation(list, scheme).then_some(Reason::Quotation)
        }
    }

    /// An extra move is often one that the list has, so it takes more than that to make a quotation.
    fn reads_as_quotation(&self, list: &List, scheme: PegScheme) -> bool {
        if self.is_talk() {
            // "Then the top disk is moved from A to C" is one more move.
            return self.has_several_moves()
                || !self.moves().any(|said| said.manner.is_sequel && !is_supposed(said));
        }
        let is_new_form = !self.is_written_like(list);
        let is_outline = is_new_form && self.moves().count() < self.own.len();
        if self.lead.opens_review() || is_outline {
            return self.quotes_by_number(list) || self.quotes_the_ends(list, scheme);
        }
        let is_retold = self.has_several_moves() && !self.lead.signs.presents && !self.lead.signs.continues;
        let claims = self.claims(scheme, list);
        is_new_form
            && (self.quotes_by_number(list) || is_retold && matching(list, 0, &claims) == claims.len())
    }

    /// Whether each move has a number, and is the list's move of that number.
    pub(super) fn quotes_by_number(&self, list: &List) -> bool {
        let is_exact = |said: &Said| {
            let index = said.number.and_then(|number| u64::from(number).checked_sub(1));
            index.is_some_and(|index| list.has_at(index, &list.scheme.claim(said.act, list.context())))
        };
        let is_spot_check = self.lead.has_words && !self.lead.signs.continues && !self.restarts_numbering();
        (self.lead.opens_review() || is_spot_check) && self.moves().all(is_exact)
    }

    /// A run of moves is a quotation only if the list starts or ends with it. Any other is a changed list.
    fn quotes_the_ends(&self, list: &List, scheme: PegScheme) -> bool {
        let claims = self.claims(scheme, list);
        let ends_list = |run: &[Claim]| {
            list.len()
                .checked_sub(run.len() as u64)
                .is_some_and(|start| matching(list, start, run) == run.len())
        };
        let rest = &claims[matching(list, 0, &claims)..];
        let has_dots = self.own[1..].iter().any(|queued| queued.lead.dots.is_some());
        claims.len() < TELLING || rest.is_empty() || ends_list(&claims) || has_dots && ends_list(rest)
    }
}

fn is_supposed(said: &Said) -> bool {
    said.manner.tone == Tone::Supposing
}

/// How many of these claims are the list's moves from `start` on.
fn matching(list: &List, start: u64, claims: &[Claim]) -> usize {
    (start..).zip(claims).take_while(|&(index, claim)| list.has_at(index, claim)).count()
}
