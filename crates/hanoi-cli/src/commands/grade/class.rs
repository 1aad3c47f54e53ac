//! `hanoi grade PATH`

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::Args;
use hanoi_core::notation::PuzzleText;
use hanoi_core::words::{Locale, Message};
use hanoi_core::{Peg, Puzzle};
use hanoi_grade::assignment::{Assignment, MOST_DISKS, Reading, Signature};
use hanoi_grade::class::Class;
use hanoi_grade::intake::{self, Intake, IntakeError};
use hanoi_grade::report::{self, Gradebook};
use hanoi_grade::run::Limits;
use hanoi_grade::run::native::Compilers;
use indicatif::{ProgressBar, ProgressStyle};

use super::sizes::sizes;
use crate::failure::{Failure, Outcome, Status};
use crate::{input, options, output};

const LONGEST_ASSIGNMENT: usize = 100_000;

#[derive(Args)]
#[command(next_help_heading = "Grading source files")]
#[group(conflicts_with = "program")]
pub(super) struct ClassOptions {
    /// The assignment's points and terms, as TOML. An option outranks its field
    #[arg(long, value_name = "FILE")]
    assignment: Option<PathBuf>,

    /// The method's parameters: n,start,finish,using or n,start,finish in their order, or n [default: any that work]
    #[arg(long, value_name = "ROLES")]
    signature: Option<Signature>,

    /// The method must call itself
    #[arg(long)]
    recursive: bool,

    /// The name that the method must have
    #[arg(long, value_name = "NAME")]
    method: Option<String>,

    /// Grade nothing, and print a link to the page at this address, where students check their own code
    #[arg(
        long,
        value_name = "URL",
        value_parser = page_address,
        conflicts_with_all = ["single", "gradebook", "csv", "feedback", "gradescope", "junit"]
    )]
    pub(super) link: Option<String>,

    /// Take all the files for one submission
    #[arg(long)]
    single: bool,

    /// Run the code in hanoi's own tracer, which needs nothing installed. What it cannot run gets no mark
    #[arg(long, conflicts_with_all = ["timeout", "max_output"])]
    no_compiler: bool,

    /// Fill the marks into a copy of your Canvas export or Moodle worksheet, as EXPORT-marked.csv
    #[arg(long, value_name = "EXPORT.csv")]
    gradebook: Option<PathBuf>,

    /// Write the marks as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Write a page for each student into a folder, or into a zip that Canvas or Moodle takes back
    #[arg(long, value_name = "DIR|FILE.zip")]
    feedback: Option<PathBuf>,

    /// Write Gradescope's results.json
    #[arg(long, value_name = "FILE")]
    gradescope: Option<PathBuf>,

    /// Write JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

impl ClassOptions {
    pub(super) fn grade(
        &self,
        paths: &[PathBuf],
        puzzle: &PuzzleText,
        reading: Reading,
        limits: Limits,
        locale: &Locale,
        wants_json: bool,
    ) -> Outcome {
        let mut assignment = self.assignment(puzzle, reading)?;
        let gradebook =
            self.gradebook.as_deref().map(|path| read_gradebook(path, &assignment)).transpose()?;
        if assignment.scores.is_empty() && assignment.deductions.is_empty() {
            assignment.points = assignment.points.or(gradebook.as_ref().and_then(Gradebook::most_points));
        }
        let class = self.mark(paths, assignment, limits, locale)?;

        // The marks are printed first, and every report is tried, so that one that cannot be written loses nothing.
        if wants_json {
            output::print_json(&report::json(&class, locale))?;
        } else {
            output::print(report::text(&class, locale))?;
        }
        self.write_reports(&class, gradebook.as_ref(), locale)?;
        Ok(Status::passed_if(class.passed()))
    }

    pub(super) fn print_link(
        &self,
        page: &str,
        puzzle: &PuzzleText,
        reading: Reading,
        wants_json: bool,
    ) -> Outcome {
        let link = format!("{page}#view=check&lab={}", self.assignment(puzzle, reading)?.packed());
        if wants_json {
            output::print_json(&serde_json::json!({"link": link}))?;
        } else {
            output::print(link)?;
        }
        Ok(Status::Success)
    }

    fn assignment(&self, text: &PuzzleText, reading: Reading) -> Result<Assignment, Failure> {
        let stated = match &self.assignment {
            Some(path) => Assignment::from_toml(&input::text(path, LONGEST_ASSIGNMENT)?)
                .map_err(|error| in_file(path, error))?,
            None => Assignment::default(),
        };
        let sizes = sizes(text, stated.sizes.clone())?;
        if *sizes.start() == 0 || *sizes.end() > MOST_DISKS {
            return Err(options::in_option(
                "--disks",
                format!("a method is called for 1 to {MOST_DISKS} disks"),
            ));
        }
        let puzzle = text.clone().disks(sizes.end()).read()?.puzzle;
        let goal = puzzle.goal().tower_peg().filter(|&goal| goal != Peg::A);
        let is_classic =
            puzzle.start() == Puzzle::classic(*sizes.end())?.start() && puzzle.rules().is_classic();
        if goal.is_none() || text.peg_names.is_some() || !is_classic {
            return Err(Failure::bad_input(
                "source files are graded on the classic puzzle, from peg A. For any other, give a program after --",
            ));
        }
        Ok(Assignment {
            signature: self.signature.or(stated.signature),
            must_recurse: self.recursive || stated.must_recurse,
            method: self.method.clone().or(stated.method),
            sizes,
            goal: goal.filter(|_| text.to.is_some()),
            reading,
            ..stated
        })
    }

    fn mark(
        &self,
        paths: &[PathBuf],
        assignment: Assignment,
        limits: Limits,
        locale: &Locale,
    ) -> Result<Class, Failure> {
        let own_files =
            [&self.assignment, &self.gradebook, &self.csv, &self.feedback, &self.gradescope, &self.junit];
        let own_files: Vec<PathBuf> = own_files.into_iter().flatten().cloned().collect();
        let submissions =
            intake::gather(&Intake { paths, is_single: self.single, not_submissions: &own_files }).map_err(
                |error| match error {
                    IntakeError::TooLarge(_) => Failure::limit(error),
                    _ => Failure::bad_input(error),
                },
            )?;
        let compilers = (!self.no_compiler)
            .then(|| Compilers::new(paths, limits))
            .transpose()
            .map_err(|error| Failure::bad_input(format!("cannot make a scratch folder: {error}")))?;
        match &compilers {
            Some(compilers) => compilers.warning().into_iter().for_each(output::note),
            None => output::note(locale.say(&report::not_compiled())),
        }

        let bar = ProgressBar::new(submissions.len() as u64);
        if let Ok(style) = ProgressStyle::with_template("Grading [{bar:24}] {pos} of {len}") {
            bar.set_style(style.progress_chars("=> "));
        }
        bar.tick();
        let class = Class::grade(submissions, assignment, compilers.as_ref(), || bar.inc(1));
        bar.finish_and_clear();
        class.ok_or_else(Failure::interrupted)
    }

    fn write_reports(
        &self,
        class: &Class,
        gradebook: Option<&Gradebook>,
        locale: &Locale,
    ) -> Result<(), Failure> {
        let tell = |notes: &[Message]| notes.iter().for_each(|note| output::note(locale.say(note)));
        let written = [
            write(&self.csv, |path| fs::write(path, report::csv(class, locale)?)),
            write(&self.feedback, |path| {
                report::write_feedback(class, path, gradebook, locale).map(|notes| tell(&notes))
            }),
            write(&self.gradescope, |path| {
                fs::write(path, format!("{:#}\n", report::gradescope(class, locale)))
            }),
            write(&self.junit, |path| fs::write(path, report::junit(class, locale))),
            write(&self.gradebook.as_deref().map(Gradebook::marked_path), |path| {
                let Some(marked) = gradebook.map(|gradebook| gradebook.marked(class)).transpose()? else {
                    return Ok(());
                };
                fs::write(path, marked.bytes)?;
                tell(&[report::wrote(&input::name(path))]);
                tell(&marked.notes);
                Ok(())
            }),
        ];
        written.into_iter().collect()
    }
}

/// An address that is copied from the browser may say where its copier was, and that is dropped.
fn page_address(text: &str) -> Result<String, String> {
    let page = text.trim().split('#').next().unwrap_or_default();
    let has_scheme =
        |scheme: &str| page.to_lowercase().strip_prefix(scheme).is_some_and(|rest| !rest.is_empty());
    if !["https://", "http://", "file://"].into_iter().any(has_scheme) {
        return Err("give the whole address of the page, such as https://example.org/hanoi/".into());
    }
    Ok(page.replace(' ', "%20"))
}

fn in_file(path: &Path, error: impl std::fmt::Display) -> Failure {
    Failure::bad_input(format!("cannot use {}: {error}", input::name(path)))
}

fn read_gradebook(path: &Path, assignment: &Assignment) -> Result<Gradebook, Failure> {
    let bytes = fs::read(path).map_err(|error| input::unreadable(path, &error))?;
    let gradebook =
        Gradebook::read(&bytes, assignment.title.as_deref()).map_err(|error| in_file(path, error))?;
    if gradebook.lacks_a_scale() && assignment.points.is_none() {
        return Err(in_file(
            path,
            "it gives no points for the assignment. Give them as points in the file of --assignment",
        ));
    }
    Ok(gradebook)
}

fn write(path: &Option<PathBuf>, report: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), Failure> {
    let Some(path) = path else { return Ok(()) };
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| report(path));
    written.map_err(|error| input::unwritable(path, &error))
}
