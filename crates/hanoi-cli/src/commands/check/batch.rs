//! `hanoi check --batch`

use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgGroup, Args};
use hanoi_core::notation::PuzzleText;
use hanoi_eval::batch::{BYTES_FOR_A_THREAD, Batch, Output, Settings};
use hanoi_eval::input::{Lines, Puzzles};
use hanoi_eval::report::Report;
use hanoi_eval::summary;

use crate::failure::{Failure, Outcome, Status};
use crate::machine::Settled;
use crate::options::{ReadingOptions, in_option};
use crate::{input, output};

const OPTIMAL_IGNORED: &str = "--require-optimal changes nothing in a batch. Accuracy counts every solved answer, \
    and the shortest ones have the verdict optimal";

#[derive(Args)]
#[command(next_help_heading = "With --batch", group(ArgGroup::new("grouped").multiple(true).args(["summary", "plot"])))]
#[group(requires = "batch")]
pub(super) struct Evaluation {
    /// Take each puzzle from this file by its id. The batch may then be the output of OpenAI, Anthropic or Gemini.
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,

    /// Grade each of a reply's choices, and not only the first
    #[arg(long)]
    all_choices: bool,

    /// Copy these fields of each line into its verdict
    #[arg(long, value_name = "FIELD,...", value_delimiter = ',')]
    keep: Vec<String>,

    /// Print a table of the verdicts instead
    #[arg(long)]
    summary: bool,

    /// Group by disks, length (of the shortest route), file, or any fields of the lines [default: disks]
    #[arg(long, value_name = "FIELD,...", requires = "grouped")]
    by: Option<String>,

    /// Add pass@K to the summary: the chance that one of K samples solves a puzzle. An id may then repeat.
    #[arg(long, value_name = "K,...", value_delimiter = ',', requires = "summary", value_parser = samples)]
    pass_at: Vec<u64>,

    /// Print the summary as CSV
    #[arg(long, requires = "summary", conflicts_with = "json")]
    csv: bool,

    /// Draw the accuracy of each group, with its interval
    #[arg(long, value_name = "FILE.svg", value_parser = PathBufValueParser::new().try_map(svg_path))]
    plot: Option<PathBuf>,
}

fn svg_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    match path.extension() {
        Some(ending) if !ending.eq_ignore_ascii_case("svg") => Err("a plot is SVG, so end its name in .svg"),
        _ => Ok(path),
    }
}

fn samples(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().ok().filter(|&k| k > 0).ok_or("give numbers of samples from 1 up, such as 1,5")
}

fn open(path: &Path) -> Result<Lines, Failure> {
    Lines::open(input::open(path)?, input::name(path)).map_err(Failure::bad_input)
}

fn warn(warnings: Vec<String>) {
    warnings.iter().for_each(|warning| output::note(format_args!("hanoi: {warning}")));
}

fn print(Output { verdicts, warnings }: Output) -> Result<(), Failure> {
    output::stream(|out| out.write_all(&verdicts))?;
    warn(warnings);
    Ok(())
}

/// Gives whether the file had any line.
fn grade_file(batch: &mut Batch, path: &Path) -> Result<bool, Failure> {
    let (mut file, mut has_lines) = (open(path)?, false);
    while let Some(round) = batch.next_round(&mut file).map_err(Failure::bad_input)? {
        has_lines = true;
        print(round)?;
        if output::reader_has_gone() {
            break;
        }
    }
    Ok(has_lines)
}

impl Evaluation {
    pub(super) fn run<'a>(
        &self,
        paths: impl Iterator<Item = &'a Path>,
        defaults: PuzzleText,
        reading: &ReadingOptions,
        limits: Settled,
        as_json: bool,
    ) -> Outcome {
        if reading.require_optimal {
            warn(vec![OPTIMAL_IGNORED.into()]);
        }
        let limits = limits.for_verdicts();
        let threads = limits.threads.min((limits.memory / BYTES_FOR_A_THREAD).max(1) as usize);
        let read_puzzles = |path| Puzzles::read(open(path)?).map_err(Failure::bad_input);
        let settings = Settings {
            by: summary::grouping(self.by.as_deref().unwrap_or("disks"))
                .map_err(|why| in_option("--by", why))?,
            defaults,
            puzzles: self.puzzles.as_deref().map(read_puzzles).transpose()?,
            configure: &|task| reading.configure(task),
            budget: &|| limits.share(threads).unwatched_budget(),
            all_choices: self.all_choices,
            writes_verdicts: !self.summary,
            keep: self.keep.clone(),
            pass_at: self.pass_at.clone(),
        };
        let mut batch = Batch::new(settings, threads).map_err(Failure::limit)?;
        for path in paths.take_while(|_| !output::reader_has_gone()) {
            if !grade_file(&mut batch, path)? {
                warn(vec![format!("{} has no answers.", input::name(path))]);
            }
        }
        let (unanswered, report) = batch.finish();
        if report.is_empty() {
            return Err(Failure::bad_input("the batch is empty, so nothing was graded"));
        }
        print(unanswered)?;
        self.write(&report, as_json)?;
        Ok(if report.not_graded() > 0 { Status::BadInput } else { Status::Success })
    }

    fn write(&self, report: &Report, as_json: bool) -> Result<(), Failure> {
        if self.summary && as_json {
            output::print_json(&report.json())?;
        } else if self.csv {
            output::buffered(|out| out.write_all(&report.csv()?))?;
            report.omissions().for_each(output::note);
        } else if self.summary {
            output::print(report.text())?;
        }
        warn(report.warnings());
        let Some(path) = &self.plot else { return Ok(()) };
        let svg = report.plot().map_err(|why| in_option("--plot", why))?;
        std::fs::write(path, svg).map_err(|error| input::unwritable(path, &error))
    }
}
