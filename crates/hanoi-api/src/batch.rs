//! One case of a batch: a puzzle and an answer, as a JSON object.

use std::borrow::Cow;
use std::cell::Cell;

use hanoi_core::Budget;
use hanoi_core::check::{Grader, Task, Verdict};
use hanoi_core::notation::PuzzleText;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::case;

/// What a batch gives back for one line.
#[derive(Serialize)]
pub struct Graded {
    /// The line's `id`, as it came.
    pub id: Option<Box<RawValue>>,
    /// The verdict, or why there is none.
    #[serde(flatten)]
    pub result: GradedResult,
    /// Warnings of fields that seem to be misnamed.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// A verdict, or why there is none.
#[derive(Serialize)]
#[serde(untagged)]
pub enum GradedResult {
    /// The line was sound.
    Verdict(Box<Verdict>),
    /// The line was bad.
    Error {
        /// What is wrong with it.
        error: String,
    },
}

#[derive(Deserialize)]
struct Id {
    id: Option<Box<RawValue>>,
}

/// What all cases of a batch share.
pub struct Batch<F> {
    /// Fills in what a case leaves out.
    pub defaults: PuzzleText,
    /// Sets how answers are read.
    pub configure: F,
}

/// Runs `work` with this thread's own grader, which lasts as long as the thread.
pub fn with_grader<T>(work: impl FnOnce(&mut Grader) -> T) -> T {
    thread_local!(static GRADER: Cell<Option<Box<Grader>>> = const { Cell::new(None) });
    let mut grader = GRADER.take().unwrap_or_default();
    let result = work(&mut grader);
    GRADER.set(Some(grader));
    result
}

impl<F: Fn(Task) -> Task> Batch<F> {
    /// Grades one line of JSON.
    pub fn grade(&self, line: &str, budget: &Budget) -> Graded {
        let line = without_lone_surrogates(line);
        let (id, warnings, result) = match serde_json::from_str(&line) {
            Ok(Value::Object(fields)) => {
                // A number keeps its own spelling only if it is never parsed.
                let id = serde_json::from_str::<Id>(&line).ok().and_then(|case| case.id);
                let warnings = fields.keys().filter_map(|name| case::near_miss(name)).collect();
                (id, warnings, self.verdict(fields, budget))
            }
            Ok(_) => (None, Vec::new(), Err(not_a_case("it is some other value"))),
            Err(error) => (
                None,
                Vec::new(),
                Err(not_a_case(&error.to_string().replace("at line 1 column", "at column"))),
            ),
        };
        let result = result.map_or_else(
            |error| GradedResult::Error { error },
            |verdict| GradedResult::Verdict(verdict.into()),
        );
        Graded { id, result, warnings }
    }

    fn verdict(&self, mut fields: Map<String, Value>, budget: &Budget) -> Result<Verdict, String> {
        let answer = match fields.remove("answer").unwrap_or_default() {
            Value::Null => return Err(case::NO_ANSWER.into()),
            Value::String(text) => text,
            Value::Array(items) if items.iter().all(Value::is_string) => {
                items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
            }
            other => other.to_string(),
        };
        let task = Task::new(&case::puzzle(&fields, &self.defaults)?).map_err(|error| error.to_string())?;
        with_grader(|grader| grader.check(&(self.configure)(task), &answer, budget))
            .map_err(|error| error.to_string())
    }
}

/// A reply that was cut inside a character ends in half of a surrogate pair, which JSON readers refuse.
fn without_lone_surrogates(json: &str) -> Cow<'_, str> {
    const ESCAPE: usize = "\\ud83d".len();
    let unit_at =
        |index: usize| u16::from_str_radix(json.get(index..index + ESCAPE)?.strip_prefix("\\u")?, 16).ok();
    let (mut mended, mut index) = (Cow::Borrowed(json), 0);
    while let Some(found) =
        json.as_bytes().get(index..).and_then(|rest| rest.iter().position(|&byte| byte == b'\\'))
    {
        index += found;
        index += match (unit_at(index), unit_at(index + ESCAPE)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => 2 * ESCAPE,
            (Some(0xd800..=0xdfff), _) => {
                mended.to_mut().replace_range(index..index + ESCAPE, "\\ufffd");
                ESCAPE
            }
            _ => 2,
        };
    }
    mended
}

fn not_a_case(why: &str) -> String {
    let why = hanoi_core::words::excerpt(why, 120);
    format!(
        "this is not a JSON object: {why}. Write a line such as {{\"disks\": 2, \"answer\": \"A->B, A->C, B->C\"}}"
    )
}
