//! What the page can ask.

use hanoi_core::notation::PuzzleText;
use serde::{Deserialize, Serialize};

/// A list of moves is written as two letters for each, such as `ACAB`. A step is a decimal count.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "ask", rename_all = "camelCase")]
pub(crate) enum Question {
    /// The puzzle itself, read and spelled out.
    Puzzle,
    /// One point of `moves`, or of the shortest route if there are none.
    Frame {
        moves: Option<String>,
        step: String,
    },
    /// The move that a player typed or chose, after `moves`.
    Attempt {
        moves: String,
        text: String,
    },
    Hint {
        moves: String,
    },
    Review {
        moves: String,
    },
    Export {
        format: String,
    },
    Map,
    /// The recursion after `step` moves and then `line` more calls.
    Lesson {
        level: String,
        step: String,
        line: u32,
    },
    Handout {
        level: String,
    },
    /// `names` are the list's own names for the pegs.
    Check {
        answer: String,
        names: Option<String>,
        numbering: Numbering,
    },
    /// The figures in the text below the solver.
    Facts,
}

/// Which disk a list calls disk 1.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Numbering {
    Smallest,
    Largest,
    Ignored,
}

#[derive(Deserialize)]
pub(crate) struct Request {
    #[serde(default)]
    pub(crate) puzzle: PuzzleText,
    #[serde(flatten)]
    pub(crate) question: Question,
}
