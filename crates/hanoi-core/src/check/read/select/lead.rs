//! What stands between one move-like item and the next.

use crate::check::read::outline::Signs;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Lead {
    pub(super) has_blank: bool,
    pub(super) has_words: bool,
    pub(super) opens_list: bool,
    pub(super) signs: Signs,
    /// The line of dots that stand for moves.
    pub(super) dots: Option<u64>,
}

impl Lead {
    /// A retraction or a review holds until the next move. Other signs hold only from the last words.
    pub(super) fn add_words(&mut self, signs: Signs) {
        let (retracts, reviews) =
            (self.signs.retracts || signs.retracts, self.signs.reviews || signs.reviews);
        let presents = signs.presents || self.signs.presents && !signs.reviews && !signs.continues;
        self.signs = Signs { retracts, reviews, presents, ..signs };
        self.has_words = true;
    }

    /// Takes over from the lead of a passage that was passed over.
    pub(super) fn follow(&mut self, earlier: Self) {
        self.has_blank |= earlier.has_blank;
        self.has_words |= earlier.has_words;
        self.dots = self.dots.or(earlier.dots.filter(|_| !earlier.has_words));
        self.signs.retracts |= earlier.signs.retracts;
        self.signs.reviews |= earlier.signs.reviews && !self.signs.presents;
    }

    /// Whether it ends a paragraph.
    pub(super) fn is_a_break(&self) -> bool {
        self.has_blank || self.has_words
    }

    /// A word such as "check" in a remark between two moves opens no review.
    pub(super) fn opens_review(&self) -> bool {
        self.signs.reviews && !self.signs.retracts && (self.has_blank || self.signs.is_heading)
    }
}
