//! `hanoi check --batch`

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hanoi_api::batch::{Batch, Graded, GradedResult};
use hanoi_core::words::bytes;

use super::Check;
use super::summary::{Facts, Summary};
use crate::failure::{Failure, Outcome, Status};
use crate::{input, output};

const LONGEST_LINE: usize = 64_000_000;

/// Lines are graded in rounds of about this many bytes, in and out, and at most this many lines.
const ROUND_BYTES: usize = 4 << 20;
const ROUND_LINES: usize = 4096;

/// What one thread needs for a puzzle of the most disks, with its verdict.
const BYTES_FOR_A_THREAD: u64 = 40_000_000;

/// A line's bytes; `None` if it was too long to keep.
type Line = Option<Vec<u8>>;

/// What is kept of a verdict until it is written. The verdict itself holds its whole puzzle.
struct Finished {
    json: Vec<u8>,
    facts: Result<Facts, String>,
    warnings: Vec<String>,
}

pub(super) fn run(check: &Check) -> Outcome {
    let batch = Batch { defaults: check.puzzle_text()?, configure: |task| check.reading.configure(task) };
    let limits = check.limits.settled().for_verdicts();
    let threads = limits.threads.min((limits.memory / BYTES_FOR_A_THREAD).max(1) as usize);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::limit)?;
    let grade = |line: &Line| {
        let graded = match line {
            Some(line) => batch.grade(
                String::from_utf8_lossy(line).trim_start_matches('\u{feff}'),
                &limits.share(threads).budget(|_| true),
            ),
            None => too_long(),
        };
        let json = if check.summary { Vec::new() } else { serde_json::to_vec(&graded).unwrap_or_default() };
        Finished { json, facts: Facts::of(graded.result, check.by), warnings: graded.warnings }
    };

    let mut source = BufReader::with_capacity(ROUND_BYTES, input::open(check.path())?);
    let (mut summary, mut warned, mut lines) = (Summary::new(check.by), HashSet::new(), Vec::new());
    while !output::reader_has_gone() {
        if lines.is_empty() {
            lines = read_round(&mut source).map_err(|error| input::unreadable(check.path(), &error))?;
        }
        if lines.is_empty() {
            break;
        }
        if summary.is_empty() && is_binary(&lines) {
            return Err(Failure::bad_input(format!(
                "{} is not text. Give JSON Lines; if it is compressed, unpack it first",
                input::name(check.path())
            )));
        }
        let finished = grade_some(&pool, &lines, grade);
        lines.drain(..finished.len());
        if !check.summary {
            output::buffered(|out| {
                finished.iter().try_for_each(|one| out.write_all(&one.json).and_then(|()| writeln!(out)))
            })?;
        }
        for Finished { facts, warnings, .. } in finished {
            summary.add(facts);
            for warning in warnings.into_iter().filter(|warning| warned.insert(warning.clone())) {
                output::note(format_args!("hanoi: {warning}"));
            }
        }
    }
    match (check.summary, check.puzzle.json) {
        (true, true) => output::print_json(&summary.json())?,
        (true, false) => output::print(summary.text())?,
        _ => {}
    }
    Ok(if summary.bad_lines > 0 { Status::BadInput } else { Status::Success })
}

fn too_long() -> Graded {
    let most = bytes(LONGEST_LINE as f64);
    let error = format!("the line is longer than {most}, the most that is read. Check that answer by itself");
    Graded { id: None, result: GradedResult::Error { error }, warnings: Vec::new() }
}

fn is_binary(lines: &[Line]) -> bool {
    lines.iter().flatten().any(|line| line.contains(&0))
        && !lines.iter().flatten().any(|line| line.starts_with(b"{"))
}

/// Grades the first of `lines` on every thread, until their verdicts fill a round. A short line may have a
/// long verdict, so the lines alone do not bound the memory.
fn grade_some(
    pool: &rayon::ThreadPool,
    lines: &[Line],
    grade: impl Fn(&Line) -> Finished + Sync,
) -> Vec<Finished> {
    let (next, size) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let take_one = || {
        let index = (size.load(Relaxed) < ROUND_BYTES).then(|| next.fetch_add(1, Relaxed))?;
        let finished = grade(lines.get(index)?);
        size.fetch_add(finished.json.len() + finished.facts.as_ref().map_or(0, Facts::bytes), Relaxed);
        Some((index, finished))
    };
    let shares = pool.broadcast(|_| std::iter::from_fn(take_one).collect::<Vec<_>>());
    let mut finished: Vec<_> = shares.into_iter().flatten().collect();
    finished.sort_by_key(|&(index, _)| index);
    finished.into_iter().map(|(_, one)| one).collect()
}

/// The next lines that are not blank: as many as have arrived, so that a program can send one and wait.
fn read_round(source: &mut BufReader<impl Read>) -> io::Result<Vec<Line>> {
    let (mut lines, mut size) = (Vec::new(), 0);
    while lines.is_empty() || !source.buffer().is_empty() && size < ROUND_BYTES && lines.len() < ROUND_LINES {
        let mut line = Vec::new();
        if source.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        size += line.len();
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") && !line.contains(&0) {
            source.skip_until(b'\n')?;
            lines.push(None);
        } else if !line.trim_ascii().is_empty() {
            lines.push(Some(line));
        }
    }
    Ok(lines)
}
