//! One line of a batch, to the verdict on each answer that it holds.

use std::borrow::Cow;

use hanoi_core::check::{Task, Verdict};
use hanoi_core::notation::ReadError;
use hanoi_core::words::{excerpt, quoted};
use serde_json::Value;

use super::record::{Record, Source};
use super::settings::Settings;
use crate::case::{self, Fields, with_grader};
use crate::input::{Id, Line, fields_of};
use crate::problem::{NotGraded, Problem};
use crate::providers::{self, Choice, Ending, Reply};

const CHOICES_LEFT_OUT: &str =
    "some replies have several choices, and only the first is graded. --all-choices grades each";

const STRICT_IGNORED: &str =
    "the field \"strict\" is ignored. Give --strict and --format, which hold for the whole batch";

/// What a batch makes of one line.
pub(super) struct Graded {
    pub(super) records: Vec<Record>,
    pub(super) warnings: Vec<String>,
}

pub(super) fn grade(line: &Line, file: &str, settings: &Settings) -> Graded {
    let mut source = Source { file, ..Source::default() };
    let parsed = line.as_deref().map_err(String::clone).and_then(|line| Ok((line, fields_of(line)?)));
    let (line, fields) = match parsed {
        Ok(parsed) => parsed,
        Err(error) => {
            let records = vec![Record::new(&source, Err(error.into()), settings)];
            return Graded { records, warnings: Vec::new() };
        }
    };
    let mut warnings: Vec<String> = fields.keys().filter_map(|name| case::near_miss(name)).collect();
    if fields.get("strict") == Some(&true.into()) {
        warnings.push(STRICT_IGNORED.into());
    }
    let reply = providers::read(&fields);
    let id_fields: &[&str] = match (&reply, &settings.puzzles) {
        (Some(_), _) => &providers::ID_FIELDS,
        (None, Some(_)) => &["custom_id", "id"],
        (None, None) => &["id", "custom_id"],
    };
    source.id = Id::find(id_fields, &fields, line);
    source.puzzle =
        settings.puzzles.as_ref().zip(source.id.as_ref()).and_then(|(puzzles, id)| puzzles.get(id));
    source.fields = fields;
    let records = match reply {
        None => {
            let answer = source.fields.remove("answer").and_then(answer_text);
            vec![Record::new(&source, verdict(&source, answer, settings), settings)]
        }
        Some(Err(error)) => vec![Record::new(&source, Err(failed_request(error)), settings)],
        Some(Ok(reply)) => {
            if reply.choices.len() > 1 && !settings.all_choices {
                warnings.push(CHOICES_LEFT_OUT.into());
            }
            grade_choices(reply, source, settings)
        }
    };
    Graded { records, warnings }
}

fn grade_choices(reply: Reply, mut source: Source, settings: &Settings) -> Vec<Record> {
    let Reply { choices, model, output_tokens } = reply;
    source.is_a_providers = true;
    fill(&mut source.fields, "model", model);
    // A provider counts the tokens of all choices together, so those of one among several are not known.
    fill(&mut source.fields, "output_tokens", output_tokens.filter(|_| choices.len() == 1).into());
    let wanted = if settings.all_choices { choices.len() } else { 1 };
    let grade_choice = |(index, Choice { answer, ending })| {
        source.fields.insert("cut_off".into(), matches!(ending, Ending::CutOff).into());
        source.choice = settings.all_choices.then_some(index);
        let result = match ending {
            Ending::Whole | Ending::CutOff => verdict(&source, Some(answer), settings),
            Ending::Stopped(reason) => {
                Err(failed_request(format!("the provider stopped the reply: {}", excerpt(&reason, 200))))
            }
        };
        Record::new(&source, result, settings)
    };
    choices.into_iter().take(wanted).enumerate().map(grade_choice).collect()
}

/// Sets a field, unless the line has its own.
fn fill(fields: &mut Fields, name: &str, value: Value) {
    if fields.get(name).is_none_or(Value::is_null) {
        fields.insert(name.into(), value);
    }
}

fn failed_request(error: String) -> NotGraded {
    NotGraded { error, problem: Problem::FailedRequest }
}

fn answer_text(answer: Value) -> Option<String> {
    match answer {
        Value::Null => None,
        Value::String(text) => Some(text),
        Value::Array(items) if items.iter().all(Value::is_string) => {
            Some(items.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("\n"))
        }
        other => Some(other.to_string()),
    }
}

fn unknown_id(source: &Source) -> NotGraded {
    let mut error = match &source.id {
        Some(id) => format!("no puzzle has the id {}", quoted(&id.text)),
        None => "the line has no id".into(),
    };
    if source.is_a_providers && !["custom_id", "key"].iter().any(|&name| source.fields.contains_key(name)) {
        error += ". Add its puzzle's id to the line as \"custom_id\"";
    }
    NotGraded { error, problem: Problem::UnknownId }
}

fn verdict(source: &Source, answer: Option<String>, settings: &Settings) -> Result<Verdict, NotGraded> {
    let defaults = match source.puzzle {
        Some(puzzle) => Cow::Owned(case::puzzle(puzzle, &settings.defaults)?),
        None if settings.puzzles.is_some() => return Err(unknown_id(source)),
        None => Cow::Borrowed(&settings.defaults),
    };
    let answer = answer.ok_or_else(|| case::NO_ANSWER.to_owned())?;
    let task = Task::new(&case::puzzle(&source.fields, &defaults)?).map_err(|error| match error {
        ReadError::NoDiskCount if source.is_a_providers => {
            "a provider's output has no puzzles. Give their file with --puzzles".into()
        }
        other => other.to_string(),
    })?;
    let (task, budget) = ((settings.configure)(task), (settings.budget)());
    let mut verdict =
        with_grader(|grader| grader.check(&task, &answer, &budget)).map_err(|error| error.to_string())?;
    verdict.cut_off |= source.fields.get("cut_off") == Some(&true.into());
    Ok(verdict)
}
