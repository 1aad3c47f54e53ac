//! What a line is cut into.

use crate::puzzle::Peg;

/// Stands for a number that can be no peg and no disk: negative, fractional or huge.
pub(crate) const BAD_NUMBER: u32 = u32::MAX;

/// Something that may name a peg or a disk, and so varies from move to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Number(u32),
    Letter(u8),
    /// A name that the user gave, or a place such as "left".
    Named(Peg),
    Role(Role),
    Size(Size),
    /// A word that stands where a peg should, by its index among the text's unknown names.
    Unknown(u8),
}

/// A peg, by the part that it plays in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Source,
    Target,
    Spare,
}

/// A disk, by its size. The second smallest is `Small(2)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Size {
    Small(u8),
    Medium,
    Large(u8),
    Smaller,
    Larger,
}

/// How a slot is written. The two pegs of a move are nearly always written alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Class {
    Number,
    Capital,
    Lowercase,
    Word,
    Size,
}

impl Slot {
    pub(crate) fn class(self) -> Class {
        match self {
            Self::Number(_) => Class::Number,
            Self::Letter(b'a'..=b'z') => Class::Lowercase,
            Self::Letter(_) => Class::Capital,
            Self::Named(_) | Self::Role(_) | Self::Unknown(_) => Class::Word,
            Self::Size(_) => Class::Size,
        }
    }

    pub(crate) fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

/// What a word says about the slots near it, or about its sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)] // As for `Kind`.
pub(crate) enum Cue {
    Unknown,
    From,
    To,
    /// It leads to where a disk goes, but only after a verb or a "from".
    On,
    /// "Of" or "de", which may stand for "from". Its neighbours tell.
    Of,
    Disk,
    /// Several disks, with their number once the outline has found it.
    Disks(Option<u32>),
    Peg,
    /// A noun for a peg, or for the disks on one.
    Tower,
    /// A role that introduces a peg, as in "source: A". The outline finds these.
    Key(Role),
    Step,
    /// A verb that gives an order.
    Move,
    /// Any other form of such a verb.
    Moved,
    /// A verb, or the noun for the list.
    Moves,
    /// It asks for a move without saying which.
    Vague,
    Back,
    Then,
    And,
    Or,
    /// "Twice", "again": the move is made more than once.
    Again,
    /// It names a disk that is not on top.
    Bottom,
    /// It may stand between a cue and its slot.
    Filler,
    Not,
    /// A negation, or the "no" of "disk no 1". Its neighbours tell.
    No,
    /// It belongs to a program's text.
    Code,
    /// What a program prints for a value that is missing.
    Void,
    /// "TODO": something is still to be written here.
    Placeholder,
    /// "Is", "rests": it says how things are, and moves nothing.
    Be,
    Example,
    /// What follows says what a move is for.
    Purpose,
    /// The sentence is about the whole puzzle.
    Task,
    Hanoi,
    Phase,
    Review,
    /// "Oops", "wrong": what came before is mistaken.
    Retraction,
    /// "Try", "instead": a new list may follow.
    Retry,
    Should,
    Correct,
    Solution,
    /// A word of counts, timings and logs.
    Measure,
    Cardinal(u8),
    /// Counting from 1.
    Ordinal(u8),
    Last,
    /// It makes a name of the number beside it, as in "第1步" and "1号盘".
    Nth,
    /// It stands between a count and what is counted, as in "3个盘".
    Counter,
    Size(Size),
}

/// A sign of where the answer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    ReasoningOpens,
    ReasoningCloses,
    AnswerOpens,
    AnswerCloses,
    FinalAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)] // With a plain tag, to ask whether a token is of some kind is one comparison.
pub(crate) enum Kind {
    Slot(Slot),
    Word(Cue),
    /// The number of a step: the 4 of "4." or "Step 4". The outline tells it from other numbers.
    Label(u32),
    Arrow,
    BackArrow,
    Dash,
    Open(char),
    Close,
    /// `,`, `;`, `|` or `/`.
    Separator(char),
    /// The end of a sentence.
    Stop,
    /// `:`, `=`, or the `?` of a prompt.
    Colon,
    Dots,
    Comment,
    /// A sign of arithmetic.
    Symbol,
    /// A line break that was written as markup, such as `<br>`.
    Break,
    /// The three backticks around a block of code.
    Fence,
    Mark(Mark),
}

impl Kind {
    /// Whether it leads to one of a move's pegs: an arrow, or a word such as "from" or "to".
    pub(crate) fn is_link(self) -> bool {
        matches!(self, Self::Arrow | Self::BackArrow | Self::Word(Cue::From | Cue::To | Cue::On))
    }

    pub(crate) fn is_noun(self) -> bool {
        matches!(self, Self::Word(Cue::Disk | Cue::Peg | Cue::Tower))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) start: usize,
    pub(crate) end: usize,
    pub(crate) line: u64,
    /// It is in a comment within a list, or in a field of a JSON object that holds reasoning.
    pub(crate) is_aside: bool,
}

impl Token {
    pub(crate) fn slot(&self) -> Option<Slot> {
        if let Kind::Slot(slot) = self.kind { Some(slot) } else { None }
    }

    pub(crate) fn number(&self) -> Option<u32> {
        self.slot()?.number()
    }

    pub(crate) fn cue(&self) -> Option<Cue> {
        if let Kind::Word(cue) = self.kind { Some(cue) } else { None }
    }

    pub(crate) fn is_slot(&self) -> bool {
        self.slot().is_some()
    }

    pub(crate) fn is_word(&self) -> bool {
        self.cue().is_some()
    }

    pub(crate) fn is(&self, cue: Cue) -> bool {
        self.kind == Kind::Word(cue)
    }

    pub(crate) fn text<'t>(&self, text: &'t str) -> &'t str {
        &text[self.start..self.end]
    }
}

/// Questions about a run of tokens.
pub(crate) trait Tokens {
    fn count(&self, test: impl Fn(Kind) -> bool) -> usize;

    /// The kinds of the first `N`. Past the end come breaks.
    fn ahead<const N: usize>(&self) -> [Kind; N];

    /// The kinds of the last `N` that are not fillers, the last of them first.
    fn behind<const N: usize>(&self) -> [Kind; N];

    fn has(&self, cue: Cue) -> bool {
        self.has_kind(Kind::Word(cue))
    }

    fn has_kind(&self, wanted: Kind) -> bool {
        self.count(|kind| kind == wanted) > 0
    }

    fn has_words(&self) -> bool {
        self.count(|kind| matches!(kind, Kind::Word(_))) > 0
    }

    fn slots(&self) -> usize {
        self.count(|kind| matches!(kind, Kind::Slot(_)))
    }

    fn brackets(&self) -> usize {
        self.count(|kind| matches!(kind, Kind::Open(_)))
    }
}

impl Tokens for [Token] {
    fn count(&self, test: impl Fn(Kind) -> bool) -> usize {
        self.iter().filter(|token| test(token.kind)).count()
    }

    fn ahead<const N: usize>(&self) -> [Kind; N] {
        std::array::from_fn(|index| self.get(index).map_or(Kind::Break, |token| token.kind))
    }

    fn behind<const N: usize>(&self) -> [Kind; N] {
        let mut kinds = self.iter().rev().take(N + 3).filter(|token| !token.is(Cue::Filler));
        std::array::from_fn(|_| kinds.next().map_or(Kind::Break, |token| token.kind))
    }
}
