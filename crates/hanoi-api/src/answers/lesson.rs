//! The guide, the code, the stack and the tree, all at one moment.

use hanoi_core::Count;
use hanoi_core::notation::{NamedPuzzle, PegNames};
use hanoi_core::teach::{Call, Guide, Level, Stage};

use crate::message::Problem;

/// The guide is followed from its first move for each moment, so its route must be short.
const MOST_DISKS: usize = 12;

/// A taller tower's tree is unfolded only along the calls that are under way.
const MOST_DISKS_UNFOLDED: u32 = 4;

view! {
    CallView {
        /// `hanoi(3, A, C, B)`
        code: String,
        /// "done", "waiting", "running" or "to come".
        state: String,
        /// What it is doing, or the moves that it stands for.
        note: String,
        calls: Vec<CallView>,
    }
}

view! {
    Recursion {
        /// The line being run: "call", "first_call", "move" or "second_call".
        line: Option<String>,
        /// The lines that ran between the last move and this one.
        trail: Vec<String>,
        /// The calls entered since the last move, and how many come before the next.
        entered: usize,
        calls_ahead: usize,
        /// Whether the last move has been made.
        is_over: bool,
        stack: Vec<CallView>,
        tree: CallView,
    }
}

view! {
    Lesson {
        steps: Vec<String>,
        /// The index of the step being followed.
        current_step: usize,
        /// Null where the start is no tower, and the textbook recursion does not apply.
        recursion: Option<Recursion>,
    }
}

type Stack = Vec<(Call, Stage)>;

pub(crate) fn lesson(
    NamedPuzzle { puzzle, names, .. }: &NamedPuzzle,
    level: Level,
    step: &Count,
    entered: usize,
) -> Result<Lesson, Problem> {
    let guide = Guide::new(level, puzzle, names)?;
    if puzzle.disks() > MOST_DISKS {
        return Err(Problem::limit(format!(
            "a lesson has at most {MOST_DISKS} disks. Three or four show the idea best"
        )));
    }
    let played = step.to_u64().unwrap_or(u64::MAX) as usize;
    let turn = played.checked_sub(1).and_then(|index| guide.follow(puzzle).nth(index)).transpose()?;
    let mut current_step = turn.map_or(0, |turn| turn.step);
    let steps = guide.steps.iter().map(|step| step.text.clone()).collect();
    let Ok(first) = Call::first(puzzle) else { return Ok(Lesson { steps, current_step, recursion: None }) };

    let (mut stack, ahead) =
        (first.stack_at(step).unwrap_or_default(), first.stack_at(&(step + &1.into())).unwrap_or_default());
    let first_new = |stack: &Stack, moves: &Count| {
        stack.iter().position(|(call, _)| call.moves_before == *moves).unwrap_or(stack.len())
    };
    let calls_ahead = ahead.len() - first_new(&ahead, step);
    let entered = entered.min(calls_ahead);
    let line_that_called = |stack: &Stack, index: usize| index.checked_sub(1).map(|caller| stack[caller].1);

    let (line, trail) = if entered > 0 {
        stack = ahead[..first_new(&ahead, step) + entered].to_vec();
        let stage = line_that_called(&stack, stack.len() - 1);
        current_step = stage.and_then(|stage| guide.step_for(stage)).unwrap_or(current_step);
        (Some(line_name(stage)), Vec::new())
    } else {
        let new = first_new(&stack, &step.checked_sub(&1.into()).unwrap_or_default())..stack.len();
        (
            stack.last().map(|_| line_name(Some(Stage::Move))),
            new.map(|index| line_name(line_that_called(&stack, index))).collect(),
        )
    };
    let moment = Moment {
        stack: &stack,
        step,
        is_entering: entered > 0,
        unfolds_all: first.n <= MOST_DISKS_UNFOLDED,
        names,
    };
    let frames = stack.iter().map(|(call, _)| moment.view(call)).collect();
    Ok(Lesson {
        steps,
        current_step,
        recursion: Some(Recursion {
            line,
            trail,
            entered,
            calls_ahead,
            is_over: ahead.is_empty(),
            stack: frames,
            tree: moment.tree(&first),
        }),
    })
}

fn line_name(stage: Option<Stage>) -> String {
    match stage {
        None => "call",
        Some(Stage::FirstCall) => "first_call",
        Some(Stage::Move) => "move",
        Some(Stage::SecondCall) => "second_call",
    }
    .into()
}

struct Moment<'a> {
    stack: &'a Stack,
    step: &'a Count,
    /// Whether the innermost call has only just begun.
    is_entering: bool,
    unfolds_all: bool,
    names: &'a PegNames,
}

impl Moment<'_> {
    fn view(&self, call: &Call) -> CallView {
        let (first, last) = (&call.moves_before + &1.into(), call.moves_after());
        let span = if first == last { format!("move {first}") } else { format!("moves {first} to {last}") };
        let (state, note) = match self.stack.iter().position(|(other, _)| other == call) {
            None => (if last <= *self.step { "done" } else { "to come" }, span),
            Some(index) if index + 1 < self.stack.len() => (
                "waiting",
                format!(
                    "waits for its {} call",
                    if self.stack[index].1 == Stage::FirstCall { "first" } else { "second" }
                ),
            ),
            Some(_) if self.is_entering => ("running", "has just begun".into()),
            Some(_) => (
                "running",
                format!(
                    "moves disk {} from {} to {}",
                    call.n,
                    self.names.name(call.start),
                    self.names.name(call.finish)
                ),
            ),
        };
        CallView { code: call.code(self.names), state: state.into(), note, calls: Vec::new() }
    }

    fn tree(&self, call: &Call) -> CallView {
        let is_unfolded = self.unfolds_all
            || self.stack.is_empty() && call.moves_before == Count::ZERO
            || self.stack.iter().any(|(other, _)| other == call);
        let calls = call
            .calls()
            .filter(|_| is_unfolded)
            .into_iter()
            .flatten()
            .map(|inner| self.tree(&inner))
            .collect();
        CallView { calls, ..self.view(call) }
    }
}
