//! The teacher's own Canvas export or Moodle worksheet, with the marks filled in and every other cell as it was.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use hanoi_core::message;
use hanoi_core::words::{Argument, Message, excerpt, listed, quoted};

use crate::class::{Class, Graded};
use crate::intake::own_reports::MARKED_GRADEBOOK;
use crate::intake::{Submission, System};
use crate::judge::in_hundredths;

const BYTE_ORDER_MARK: &str = "\u{feff}";
const FEWEST_HEADINGS: usize = 4;

/// Why a gradebook cannot be filled in.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct GradebookError(String);

/// A Canvas export or a Moodle worksheet.
#[derive(Clone)]
pub struct Gradebook {
    system: System,
    /// With the headings first.
    rows: Vec<Vec<String>>,
    delimiter: u8,
    has_byte_order_mark: bool,
    has_carriage_returns: bool,
    id_column: usize,
    /// The column for the marks.
    column: usize,
    /// Whether we added that column.
    is_column_new: bool,
    /// The most points, as it is written there.
    most: String,
}

/// A gradebook with the marks in it.
pub struct Marked {
    /// The file.
    pub bytes: Vec<u8>,
    /// What the teacher should know before they upload it.
    pub notes: Vec<Message>,
}

/// A number with either decimal mark.
fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The letters and digits of a name. The systems drop or change all else in a file's name.
fn folded(name: &str) -> String {
    name.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

fn folded_title(submission: &Submission) -> String {
    folded(match &submission.student {
        Some(student) => &student.name,
        None => submission.name.rsplit_once('.').map_or(&submission.name, |(stem, _)| stem),
    })
}

/// The number that ends Moodle's `Participant 123`, in any language.
fn participant(cell: &str) -> Option<&str> {
    let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    (!word.is_empty() && word.len() < cell.len()).then(|| &cell[word.len()..])
}

/// The table and its delimiter. Neither system takes a title above the headings, so one is left out.
fn from_the_headings(text: &str) -> (&str, u8) {
    let cells =
        |line: &str, mark: u8| line.split(mark as char).filter(|cell| !cell.trim().is_empty()).count();
    let mut start = 0;
    for line in text.split_inclusive(['\n', '\r']) {
        let mark = [b'\t', b';', b','].into_iter().max_by_key(|&mark| cells(line, mark)).unwrap_or(b',');
        if cells(line, mark) >= FEWEST_HEADINGS {
            return (&text[start..], mark);
        }
        start += line.len();
    }
    (text, b',')
}

impl Gradebook {
    /// Where the marked copy of a gradebook goes.
    pub fn marked_path(path: &Path) -> PathBuf {
        path.with_file_name(format!(
            "{}{MARKED_GRADEBOOK}",
            path.file_stem().unwrap_or_default().to_string_lossy()
        ))
    }

    /// Reads a file. In a Canvas export, `title` is the assignment's column.
    pub fn read(bytes: &[u8], title: Option<&str>) -> Result<Self, GradebookError> {
        let text = hanoi_text::decode::text(bytes);
        let (text, delimiter) = from_the_headings(&text);
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let rows: Result<Vec<Vec<String>>, _> = reader.deserialize().collect();
        let mut rows = rows.map_err(|error| GradebookError(error.to_string()))?;
        let width = rows.first().map_or(0, Vec::len);
        rows.iter_mut().filter(|row| row.len() < width).for_each(|row| row.resize(width, String::new()));
        let book = Self {
            system: System::Canvas,
            rows,
            delimiter,
            has_byte_order_mark: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()),
            has_carriage_returns: text.split('\n').next().is_some_and(|line| line.ends_with('\r')),
            id_column: 0,
            column: 0,
            is_column_new: false,
            most: String::new(),
        };
        let headings: Vec<&str> = book.rows.iter().take(1).flatten().map(|heading| heading.trim()).collect();
        match headings[..] {
            ["Student", "ID", _, ..] => Self { id_column: 1, ..book }.with_canvas_column(title),
            ["LastName", "FirstName", "ID", _, ..] => Self { id_column: 2, ..book }.with_canvas_column(title),
            _ if book.students().next().is_some() && book.students().all(|row| participant(&book.rows[row][0]).is_some()) => {
                Self { system: System::Moodle, ..book }.with_moodle_column()
            }
            _ => Err(GradebookError(
                "it is neither a Canvas export, which starts with the headings Student and ID, nor a Moodle grading \
                 worksheet, whose rows start like \"Participant 123\""
                    .into(),
            )),
        }
    }

    /// Whether its marks need a scale that it does not give. A column that we add has any scale.
    pub fn lacks_a_scale(&self) -> bool {
        !self.is_column_new && self.most_points().is_none()
    }

    /// The most points that it gives for the assignment.
    pub fn most_points(&self) -> Option<f64> {
        number(&self.most).filter(|&most| most > 0.0)
    }

    fn points_row(&self) -> Option<usize> {
        self.rows.iter().position(|row| folded(&row[0]).contains("pointspossible"))
    }

    /// An assignment's heading is its title and its number, as in `Lab 6 (4821)`.
    fn with_canvas_column(mut self, title: Option<&str>) -> Result<Self, GradebookError> {
        let headings = &self.rows[0];
        let title_of = |column: usize| {
            let (title, id) = headings[column].trim().strip_suffix(')')?.rsplit_once(" (")?;
            id.parse::<u64>().is_ok().then_some(title)
        };
        let is_it = |&column: &usize| match title {
            Some(title) => [title_of(column), Some(&headings[column])]
                .into_iter()
                .flatten()
                .any(|own| own.trim().to_lowercase() == title.trim().to_lowercase()),
            None => title_of(column).is_some(),
        };
        let columns: Vec<usize> = (0..headings.len()).filter(is_it).collect();
        match (&columns[..], title) {
            (&[column], _) => self.column = column,
            // Canvas offers to make an assignment of a heading that it does not know.
            ([], Some(title)) => {
                (self.column, self.is_column_new) = (headings.len(), true);
                self.rows.iter_mut().for_each(|row| row.insert(self.column, String::new()));
                self.rows[0][self.column] = title.into();
            }
            _ => {
                let found = listed(columns.iter().map(|&column| quoted(&headings[column])), "and");
                let found = if found.is_empty() {
                    "it has no assignment's column".into()
                } else {
                    format!("the marks could go in {found}")
                };
                return Err(GradebookError(format!(
                    "{found}. Name the column as the title in the file of --assignment"
                )));
            }
        }
        self.most = self.points_row().map(|row| self.rows[row][self.column].clone()).unwrap_or_default();
        Ok(self)
    }

    /// The headings follow the site's language. In any, the grade stands just before the maximum, which is the
    /// same number in every row.
    fn with_moodle_column(self) -> Result<Self, GradebookError> {
        let cell = |row: usize, column: usize| self.rows[row][column].as_str();
        let is_maximum = |&column: &usize| {
            let first = self.students().next().map_or("", |row| cell(row, column));
            let is_grade = |cell: &str| cell.trim().is_empty() || number(cell).is_some();
            // A spreadsheet drops the decimals, and a student's own number must not pass for it then.
            let follows_a_grade = |row| first.contains(['.', ',']) || is_grade(cell(row, column - 1));
            number(first).is_some()
                && self.students().all(|row| cell(row, column) == first && follows_a_grade(row))
        };
        // Where every student has the same grade already, that column looks like the maximum too.
        let maximum = (2..self.rows[0].len()).rfind(is_maximum).ok_or_else(|| {
            GradebookError("it has no maximum grade. Marks can be filled in only where the assignment is graded in points".into())
        })?;
        let most = self.students().next().map_or("", |row| cell(row, maximum)).into();
        Ok(Self { column: maximum - 1, most, ..self })
    }

    /// The indices of the students' rows.
    fn students(&self) -> impl Iterator<Item = usize> {
        (1..self.rows.len()).filter(|&row| !self.rows[row][self.id_column].trim().is_empty())
    }

    /// What stands in a student's row before the marks: names, logins, and in Moodle their team.
    fn particulars(&self, row: usize) -> &[String] {
        let section = self.rows[0].iter().position(|heading| heading == "Section");
        &self.rows[row][..section.filter(|_| self.system == System::Canvas).unwrap_or(self.column)]
    }

    fn name_in(&self, row: usize) -> String {
        let cells = &self.rows[row];
        let is_hidden = self.system == System::Moodle && self.rows[0][1] == "Status";
        let name = if self.system == System::Canvas {
            cells[..self.id_column].join(", ")
        } else {
            cells[usize::from(!is_hidden)].clone()
        };
        // In a list, "Doe, Ada" would look like two students.
        if name.contains(',') { quoted(&name) } else { excerpt(&name, 50) }
    }

    /// The rows that have a submission's name among their particulars.
    fn rows_by_name(&self, submission: &Submission) -> Vec<usize> {
        let title = folded_title(submission);
        let is_it = |cell: &String| {
            folded(cell) == title || cell.split_once('@').is_some_and(|(login, _)| folded(login) == title)
        };
        self.students().filter(|&row| !title.is_empty() && self.particulars(row).iter().any(is_it)).collect()
    }

    /// In a Moodle worksheet, a team's name stands in a later column than a student's does.
    fn members_of(&self, submission: &Submission) -> Vec<usize> {
        let (rows, title) = (self.rows_by_name(submission), folded_title(submission));
        let is_in_team = |&row: &usize| {
            let mut later = self.particulars(row).iter().skip(2);
            folded(&self.rows[row][1]) != title && later.any(|cell| folded(cell) == title)
        };
        if self.system == System::Moodle && rows.iter().all(is_in_team) { rows } else { Vec::new() }
    }

    /// Whether a name from Moodle's download shares a word with a row's, as a team's name would not. Where names
    /// are hidden, every file is named for "Participant".
    fn is_named_like(&self, row: usize, name: &str) -> bool {
        let words = |name: &str| {
            name.split([' ', '\u{a0}', '-']).map(folded).filter(|word| !word.is_empty()).collect()
        };
        let (own, listed): (BTreeSet<String>, BTreeSet<String>) = (words(name), words(&self.rows[row][1]));
        !own.is_disjoint(&listed) || folded(&self.rows[row][0]).starts_with(&folded(name))
    }

    /// For each submission, the rows of the students who handed it in. A Moodle team has several.
    fn rows_of(&self, class: &Class) -> Vec<Vec<usize>> {
        let submissions = || class.graded.iter().map(|graded| &graded.submission);
        // A team's number is no participant's.
        let has_teams = submissions().any(|submission| !self.members_of(submission).is_empty());
        let id_in = |row: usize| {
            let cell = self.rows[row][self.id_column].trim();
            if self.system == System::Moodle { participant(cell) } else { Some(cell) }
        };
        let rows_of = |submission: &Submission| match &submission.student {
            Some(student) if student.system == self.system && has_teams => self.members_of(submission),
            Some(student) if student.system == self.system => {
                let is_alike =
                    |&row: &usize| self.system == System::Canvas || self.is_named_like(row, &student.name);
                self.students().filter(|&row| id_in(row) == submission.id()).filter(is_alike).collect()
            }
            _ => Some(self.rows_by_name(submission)).filter(|rows| rows.len() == 1).unwrap_or_default(),
        };
        submissions().map(rows_of).collect()
    }

    /// In a Moodle worksheet, the numbers of the participants who handed in each submission.
    pub(super) fn participants(&self, class: &Class) -> Option<Vec<Vec<&str>>> {
        let numbers = |rows: Vec<usize>| {
            rows.into_iter().filter_map(|row| participant(self.rows[row][0].trim())).collect()
        };
        (self.system == System::Moodle).then(|| self.rows_of(class).into_iter().map(numbers).collect())
    }

    /// Fills in the points. A cell stays as it was for `not_run`, for a student who has two submissions, and for
    /// one whom the teacher has excused in Canvas.
    pub fn marked(&self, class: &Class) -> std::io::Result<Marked> {
        let (mut rows, full) = (self.rows.clone(), class.assignment.full_points());
        let most = self.most_points().unwrap_or(full);
        let written = |points: f64| {
            let figure = in_hundredths(points * most / full).to_string();
            if self.most.contains(',') { figure.replace('.', ",") } else { figure }
        };
        if let Some(row) = self.points_row().filter(|_| self.is_column_new) {
            rows[row][self.column] = written(full);
        }
        let matched: Vec<(&Graded, Vec<usize>)> = class.graded.iter().zip(self.rows_of(class)).collect();
        let (mut filled, mut absent, mut by_hand) = (0usize, Vec::new(), Vec::new());
        for row in self.students() {
            let own: Vec<_> = matched
                .iter()
                .filter(|(_, rows)| rows.contains(&row))
                .map(|(graded, _)| graded.mark.points(&class.assignment))
                .collect();
            match own[..] {
                [] => absent.push(self.name_in(row)),
                [Some(points)] if !rows[row][self.column].trim().eq_ignore_ascii_case("EX") => {
                    (rows[row][self.column], filled) = (written(points), filled + 1)
                }
                _ => by_hand.push(self.name_in(row)),
            }
        }
        let is_replaced = |&row: &usize| {
            let [before, after] = [&self.rows, &rows].map(|rows| rows[row][self.column].trim());
            !before.is_empty() && number(before) != number(after)
        };
        let replaced = self.students().filter(is_replaced).map(|row| self.name_in(row)).collect();
        let strangers: Vec<String> = matched
            .iter()
            .filter(|(_, rows)| rows.is_empty())
            .map(|(graded, _)| excerpt(graded.submission.title(), 50))
            .collect();

        let column = excerpt(rows[0][self.column].trim(), 100);
        let named = |names: Vec<String>| (!names.is_empty()).then(|| Argument::all_of(names));
        let notes = [
            Some(message!(
                "grade-gradebook-filled",
                marks = filled,
                column = &column,
                system = self.system.to_string()
            )),
            self.is_column_new.then(|| message!("grade-gradebook-new-column", column = &column)),
            (most != full).then(|| {
                message!("grade-gradebook-scaled", full = full.to_string(), most = most.to_string())
            }),
            named(replaced).map(|names| message!("grade-gradebook-replaced", names = names)),
            named(by_hand).map(|names| message!("grade-gradebook-by-hand", names = names)),
            named(absent).map(|names| message!("grade-gradebook-absent", names = names)),
            named(strangers).map(|names| message!("grade-gradebook-strangers", names = names)),
        ];
        Ok(Marked { bytes: self.written(&rows)?, notes: notes.into_iter().flatten().collect() })
    }

    fn written(&self, rows: &[Vec<String>]) -> std::io::Result<Vec<u8>> {
        let start = if self.has_byte_order_mark { BYTE_ORDER_MARK.into() } else { Vec::new() };
        let end = if self.has_carriage_returns { csv::Terminator::CRLF } else { csv::Terminator::Any(b'\n') };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(end)
            .flexible(true)
            .from_writer(start);
        rows.iter().try_for_each(|row| writer.write_record(row))?;
        writer.into_inner().map_err(|error| error.into_error())
    }
}
