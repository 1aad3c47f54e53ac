//! The last stage: a class's marks, for people and for other programs. Students' names and output stay text in each.

mod explanation;
mod feedback;
mod gradebook;
mod machine_readable;
mod page;
mod table;

use hanoi_core::message;
use hanoi_core::words::Message;

pub use feedback::write_feedback;
pub use gradebook::{Gradebook, GradebookError, Marked};
pub use machine_readable::{csv, gradescope, json, junit};
pub use table::text;

/// What a teacher is told before the tracer grades a class.
pub fn not_compiled() -> Message {
    message!("grade-not-compiled")
}

/// What a teacher is told of a file that they did not name.
pub fn wrote(file: &str) -> Message {
    message!("grade-wrote", file = file)
}
