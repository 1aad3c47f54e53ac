//! `hanoi check --batch --summary`

use std::collections::BTreeMap;

use clap::ValueEnum;
use hanoi_api::batch::GradedResult;
use hanoi_core::Count;
use hanoi_core::check::Outcome;
use hanoi_core::words::{counted, with_commas};
use serde_json::{Map, Value, json};

use crate::table::columns;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Grouping {
    Disks,
    Length,
}

/// What a summary needs of one verdict.
pub(super) struct Facts {
    group: Option<Count>,
    outcome: Outcome,
    fault: Option<u64>,
}

impl Facts {
    pub(super) fn of(result: GradedResult, grouping: Grouping) -> Result<Self, String> {
        let verdict = match result {
            GradedResult::Verdict(verdict) => verdict,
            GradedResult::Error { error } => return Err(error),
        };
        let group = match grouping {
            Grouping::Disks => Some((verdict.puzzle.disks() as u64).into()),
            Grouping::Length => verdict.shortest,
        };
        Ok(Self { group, outcome: verdict.outcome, fault: verdict.illegal.map(|fault| fault.number) })
    }

    pub(super) fn bytes(&self) -> usize {
        self.group.as_ref().map_or(0, |count| count.to_le_bytes().len())
    }
}

#[derive(Default)]
struct Tally {
    answers: u64,
    outcomes: BTreeMap<Outcome, u64>,
    /// How many lists break their first rule at each move.
    faults: BTreeMap<u64, u64>,
}

impl Tally {
    fn count(&self, outcome: Outcome) -> u64 {
        self.outcomes.get(&outcome).copied().unwrap_or(0)
    }

    fn accuracy(&self) -> f64 {
        (self.count(Outcome::Optimal) + self.count(Outcome::Solved)) as f64 / self.answers.max(1) as f64
    }

    /// The earliest, the median and the latest move at which a first fault falls.
    fn first_faults(&self) -> Option<[u64; 3]> {
        let mut up_to_middle = self.count(Outcome::Illegal).div_ceil(2);
        let median = self.faults.iter().find(|&(_, &lists)| {
            up_to_middle = up_to_middle.saturating_sub(lists);
            up_to_middle == 0
        });
        Some([*self.faults.first_key_value()?.0, *median?.0, *self.faults.last_key_value()?.0])
    }

    fn row(&self, label: String) -> Vec<String> {
        let faults = self
            .first_faults()
            .map_or("-".into(), |[first, median, last]| format!("{median} ({first} to {last})"));
        let lead = [label, with_commas(self.answers), format!("{:.1}%", 100.0 * self.accuracy())];
        lead.into_iter()
            .chain(Outcome::ALL.iter().map(|&outcome| with_commas(self.count(outcome))))
            .chain([faults])
            .collect()
    }

    fn json(&self) -> Value {
        let verdicts: Map<String, Value> =
            Outcome::ALL.iter().map(|&outcome| (outcome.to_string(), self.count(outcome).into())).collect();
        let faults = self.first_faults().map(
            |[earliest, median, latest]| json!({"earliest": earliest, "median": median, "latest": latest}),
        );
        json!({"answers": self.answers, "accuracy": self.accuracy(), "verdicts": verdicts, "first_fault": faults})
    }
}

pub(super) struct Summary {
    grouping: Grouping,
    /// `None` holds the puzzles whose length is not known.
    groups: BTreeMap<Option<Count>, Tally>,
    total: Tally,
    pub(super) bad_lines: u64,
    first_error: Option<String>,
}

impl Summary {
    pub(super) fn new(grouping: Grouping) -> Self {
        Self { grouping, groups: BTreeMap::new(), total: Tally::default(), bad_lines: 0, first_error: None }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.total.answers + self.bad_lines == 0
    }

    pub(super) fn add(&mut self, facts: Result<Facts, String>) {
        let Facts { group, outcome, fault } = match facts {
            Ok(facts) => facts,
            Err(error) => {
                self.bad_lines += 1;
                self.first_error.get_or_insert_with(|| format!("case {}: {error}", self.total.answers + 1));
                return;
            }
        };
        for tally in [self.groups.entry(group).or_default(), &mut self.total] {
            tally.answers += 1;
            *tally.outcomes.entry(outcome).or_default() += 1;
            if let Some(number) = fault {
                *tally.faults.entry(number).or_default() += 1;
            }
        }
    }

    fn key_name(&self) -> &'static str {
        if self.grouping == Grouping::Disks { "disks" } else { "length" }
    }

    pub(super) fn text(&self) -> String {
        let outcomes = Outcome::ALL.iter().map(Outcome::to_string);
        let headings = [self.key_name(), "answers", "accuracy"].map(String::from).into_iter().chain(outcomes);
        let mut rows = vec![headings.chain(["<first fault: median (range)".into()]).collect()];
        rows.extend(
            self.groups
                .iter()
                .map(|(key, tally)| tally.row(key.as_ref().map_or("unknown".into(), with_commas))),
        );
        rows.push(self.total.row("all".into()));
        let bad = self.first_error.iter().map(|error| {
            format!("\n\n{} could not be graded. The first is {error}.", counted(self.bad_lines, "line"))
        });
        columns(&rows) + &bad.collect::<String>()
    }

    pub(super) fn json(&self) -> Value {
        let group = |(key, tally): (&Option<Count>, &Tally)| {
            let mut group = tally.json();
            group[self.key_name()] = if self.grouping == Grouping::Disks {
                json!(key.as_ref().and_then(Count::to_u64))
            } else {
                json!(key)
            };
            group
        };
        json!({"groups": self.groups.iter().map(group).collect::<Vec<_>>(), "all": self.total.json(), "bad_lines": self.bad_lines})
    }
}
