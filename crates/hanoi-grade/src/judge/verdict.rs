//! Decides which mark stands: that of one of the methods, or that of the whole program.

use hanoi_core::message;

use super::mark::{Mark, Weight};
use super::own_program::{FIRST_SIZE, OwnProgram, has_ended};
use super::shape::{self, Candidate, Pegs, Way};
use super::trial::Trial;
use super::{diagnosis, mishap, requirements};
use crate::assignment::{Assignment, Signature};
use crate::finding::Finding;
use crate::outline::{Function, Kind, Program};
use crate::run::{Ending, Obstacle, Runner};

/// Tests a program's method with a runner, and checks what else the assignment asks for.
pub fn mark(program: &Program, runner: &dyn Runner, assignment: &Assignment) -> Mark {
    let judge = Judge { program, runner, assignment, own: OwnProgram::new(program, runner, assignment) };
    let mark = match assignment.signature {
        Some(signature) => judge.with_signature(signature),
        None => judge.with_any_shape(),
    };
    // The compiler has taken something that our parser could not, and the method may be in it.
    let is_hidden = mark.finding == Finding::NoMethod && mark.method.is_none() && program.has_unparsed_text();
    let mark = if is_hidden { Mark::new(Finding::NotRun, message!("grade-no-solver")) } else { mark };
    let mut mark = requirements::checked(mark, program, &judge.own, assignment);
    // What was left out might have cleared the student.
    if let Some(why) = runner.left_out().filter(|_| !mark.passed()) {
        mark.sentences.retain(|sentence| *sentence != why);
        return mark.doubted(why);
    }
    mark
}

struct Judge<'a> {
    program: &'a Program,
    runner: &'a dyn Runner,
    assignment: &'a Assignment,
    own: OwnProgram<'a>,
}

/// Whether no other function, and no other way to call this one, need be tried.
fn is_settled(mark: &Mark) -> bool {
    mark.weight >= Weight::RightMoves || mark.finding == Finding::DoesNotCompile
}

fn made_moves(mark: &Mark) -> bool {
    mark.cases.iter().any(|case| !case.moves().is_empty())
}

/// The first of the marks that weigh most. After a right one, a hang or a compiler's error, the rest are never
/// worked out.
fn weightiest(marks: impl IntoIterator<Item = Mark>) -> Option<Mark> {
    let mut best: Option<Mark> = None;
    for mark in marks {
        let is_last = matches!(mark.finding, Finding::Right | Finding::Timeout | Finding::DoesNotCompile);
        if best.as_ref().is_none_or(|best| mark.weight > best.weight) {
            best = Some(mark);
        }
        if is_last {
            break;
        }
    }
    best
}

impl Judge<'_> {
    fn with_signature(&self, signature: Signature) -> Mark {
        if let Some(mark) = self.of_methods(signature.pegs_taken) {
            return mark;
        }
        // A program that does not compile is told so first.
        if let Err(obstacle @ (Obstacle::DoesNotCompile { .. } | Obstacle::CannotRun { .. })) =
            self.own.given(FIRST_SIZE)
        {
            return mishap::of_obstacle(self.program, obstacle);
        }
        let has_its_shape = |function: &&Function| {
            let parameters = &function.header.parameters;
            let is_beyond_us =
                !function.header.is_reachable || parameters.iter().any(|one| one.kind == Kind::Other);
            signature.pegs_taken == 3 && (parameters.len() > 4 || parameters.len() == 4 && is_beyond_us)
        };
        match self.program.solvers().find(has_its_shape) {
            Some(function) => self.cannot_call(function),
            None => Mark::new(
                Finding::NoMethod,
                message!("grade-no-method-like", signature = signature.to_string()),
            ),
        }
    }

    fn with_any_shape(&self) -> Mark {
        let name = self.assignment.method.as_deref();
        let is_named = |candidate: &Candidate| {
            name.is_some_and(|name| shape::has_name(&self.program.functions[candidate.function], name))
        };
        let has_named =
            |pegs: &usize| shape::candidates(self.program, *pegs, self.assignment).iter().any(is_named);
        let named_shapes: Vec<usize> = [3, 2, 0].into_iter().filter(has_named).collect();
        if let Some(mark) = weightiest(named_shapes.into_iter().filter_map(|pegs| self.of_methods(pegs))) {
            return mark;
        }

        let textbook = match self.of_methods(3) {
            Some(mark) if is_settled(&mark) || mark.finding != Finding::NotRun && made_moves(&mark) => {
                return mark;
            }
            other => other,
        };
        let mut whole = self.own.mark();
        if whole.finding != Finding::NotRun && !whole.cases.is_empty() {
            whole.sentences.insert(0, message!("grade-whole-program"));
        }
        if is_settled(&whole) {
            return whole;
        }
        let methods = weightiest(
            textbook.into_iter().chain([2, 0].into_iter().filter_map(|pegs| self.of_methods(pegs))),
        );
        // With no solver in sight, what the program prints tells the teacher more than a silent helper does.
        let only_main_shows = self.program.solvers().next().is_none()
            && self.own.given(FIRST_SIZE).is_ok_and(|run| run.printed.lines().count() > FIRST_SIZE);
        match methods.filter(|mark| !only_main_shows || mark.finding != Finding::NotRun || made_moves(mark)) {
            Some(mark) if mark.weight > Weight::Misfit && mark.weight >= whole.weight => mark,
            _ if whole.weight > Weight::Misfit => whole,
            Some(mark) => mark.and(whole.sentences),
            None if self.is_blank() => Mark::new(Finding::NoMethod, message!("grade-no-method")),
            None => match self.program.solvers().next() {
                Some(function) => {
                    Mark { quoted: whole.quoted, ..self.cannot_call(function).and(whole.sentences) }
                }
                None => whole.doubted(message!("grade-no-solver")),
            },
        }
    }

    /// Whether there is nothing in the program that could solve the puzzle, in any way.
    fn is_blank(&self) -> bool {
        let functions = &self.program.functions;
        let is_empty =
            functions.iter().all(|function| function.body.is_idle || function.header.name == "main")
                && self
                    .own
                    .given(FIRST_SIZE)
                    .ok()
                    .is_none_or(|run| run.printed.trim().is_empty() && has_ended(&run));
        !self.program.can_repeat()
            && (is_empty || self.assignment.must_recurse || self.assignment.method.is_some())
    }

    fn cannot_call(&self, function: &Function) -> Mark {
        let mark = Mark::new(Finding::NotRun, message!("grade-cannot-call", method = function.spelled()));
        Mark { method: Some(function.spelled()), ..mark.at(self.program.place(function.file, function.line)) }
    }

    /// The mark of the best method that takes this many pegs.
    fn of_methods(&self, pegs_taken: usize) -> Option<Mark> {
        let candidates = shape::candidates(self.program, pegs_taken, self.assignment);
        weightiest(candidates.iter().filter_map(|candidate| self.of_method(candidate)))
    }

    fn of_method(&self, Candidate { function, ways }: &Candidate) -> Option<Mark> {
        let mut marks = Vec::new();
        for way in ways {
            let mark = match Trial::run(self.program, self.runner, self.assignment, *function, way) {
                Ok(trial) => diagnosis::mark(&trial),
                Err(obstacle) => {
                    let method = Some(self.program.functions[*function].spelled());
                    return weightiest(
                        marks
                            .into_iter()
                            .map(|(mark, _)| mark)
                            .chain([Mark { method, ..mishap::of_obstacle(self.program, obstacle) }]),
                    );
                }
            };
            let is_last = matches!(mark.finding, Finding::Right | Finding::Timeout | Finding::NoMethod);
            marks.push((mark, way));
            if is_last {
                break;
            }
        }
        let (mark, way) = marks.into_iter().rev().max_by_key(|(mark, _)| mark.weight)?;
        let is_failing = !is_settled(&mark) && mark.finding != Finding::NotRun;
        Some(if is_failing { self.witnessed(mark, *function, way) } else { mark })
    }

    /// A failing mark as it is, if the fault is surely the student's and not in how we called the function.
    fn witnessed(&self, mark: Mark, function: usize, way: &Way) -> Mark {
        let (assignment, own_name, pegs) = (self.assignment, &self.program.functions[function], way.pegs);
        let was_asked_for = assignment.signature.is_some()
            || assignment.method.as_deref().is_some_and(|name| shape::has_name(own_name, name));
        let loops_through_moves =
            own_name.body.has_loop && mark.cases.iter().any(|case| case.moves().len() > 1);
        let is_all_there_is = mark.finding == Finding::NoMethod
            && self.program.functions.iter().all(|one| !one.is_recursive && !one.body.has_loop);
        if !(was_asked_for
            || loops_through_moves
            || is_all_there_is
            || shape::leads_to_a_solver(self.program, function))
        {
            return mark
                .doubted(message!("grade-may-be-a-helper", method = own_name.spelled()))
                .weighing(Weight::Misfit);
        }
        let works_out_its_spare = pegs == Pegs::Letters && way.pegs_taken() == 2 && made_moves(&mark);
        if works_out_its_spare && mark.weight < Weight::TwoSlips && shape::own_letters(self.program).is_none()
        {
            return mark.doubted(message!("grade-may-name-pegs"));
        }
        if mark.finding == Finding::Crash {
            return self.witnessed_crash(mark, function, way);
        }
        let is_firm = mark.weight >= Weight::TwoSlips
            || mark.weight == Weight::Mishap && pegs != Pegs::Own
            || pegs == Pegs::Letters && mark.cases.iter().any(|case| case.is_right() && case.disks() > 1);
        if assignment.signature.is_some() && (made_moves(&mark) || is_firm) {
            return mark;
        }
        if !is_firm && self.may_want_objects(function, way) {
            return mark.doubted(message!("grade-cannot-call", method = own_name.spelled()));
        }
        match self.own.solves() {
            Some(_) if is_firm && self.own.mark().weight < Weight::RightMoves => mark,
            Some(disks) => mark.doubted(message!("grade-own-program-solves", disks = disks)),
            None => mark,
        }
    }

    /// Where parameters have no types, one that we gave a number or a letter may be meant for a list or an object.
    fn may_want_objects(&self, function: usize, way: &Way) -> bool {
        self.program.language.is_script()
            && !matches!(way.pegs, Pegs::Piles { .. })
            && shape::opens_a_parameter(self.program, function)
    }

    /// A method may lean on what its program sets up: a counter, a list, or pegs that hold just five disks.
    fn witnessed_crash(&self, mark: Mark, function: usize, way: &Way) -> Mark {
        let has_worked = mark.cases.iter().any(|case| case.is_right() && case.disks() >= FIRST_SIZE);
        let may_lack_something = has_worked || self.may_want_objects(function, way);
        let run = self.own.given(FIRST_SIZE);
        let does_nothing = match &run {
            Ok(run) => has_ended(run) && run.events.is_empty() && run.printed.trim().is_empty(),
            Err(obstacle) => matches!(obstacle, Obstacle::NoMain),
        };
        let crashes_alike = run.is_ok_and(|run| match &run.ending {
            Ending::Crash { place: Some(place), .. } => mark.place.as_ref() == Some(place),
            Ending::Crash { place: None, .. } => !run.events.is_empty(),
            _ => false,
        });
        let has_moved_wrongly = matches!(way.pegs, Pegs::Piles { .. })
            && mark.cases.iter().any(|case| case.verdict.illegal.is_some());
        if crashes_alike || has_moved_wrongly || does_nothing && !may_lack_something {
            return mark;
        }
        let why = match self.own.solves() {
            Some(disks) => message!("grade-own-program-solves", disks = disks),
            None => message!("grade-crash-unclear"),
        };
        mark.doubted(why)
    }
}
