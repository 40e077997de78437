//! A Python solution that is not run: its calls come from a file in `tests/fixtures/traces`.
//!
//! The first line of that file has the boards that the calls left. The others are the tracer's records.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::{env, fs};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::{Value as Json, json};

use crate::diagnosis::evidence::probes;
use crate::judge::space::Gauge;
use crate::judge::{Call, Halt, Input, Outcome, Purpose, Stop, Subject, Task, Trace};
use crate::learner::languages::{self, Profile};
use crate::learner::runner::{DEFAULT_TIME_LIMIT, Program, recording};
use crate::learner::submission::{Submission, Wanted};
use crate::outline::Outline;
use crate::trace::{Record, Value};

pub struct Recorded {
    outline: Outline,
    text: String,
}

fn path_of(name: &str) -> PathBuf {
    let name = name.to_lowercase();
    format!("{}/tests/fixtures/traces/{name}.gz", env!("CARGO_MANIFEST_DIR")).into()
}

impl Recorded {
    pub fn load(name: &str, source: &str) -> Self {
        let mut text = String::new();
        GzDecoder::new(&fs::read(path_of(name)).unwrap()[..]).read_to_string(&mut text).unwrap();
        Self::new(source, text)
    }

    /// Traces the source on a board and on the probes. With `UPDATE_DOCS`, it also saves that.
    pub fn record(name: &str, source: &str, board: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("solution.py");
        fs::write(&path, source).unwrap();
        let submission = Submission::of_file(&path, &Wanted { task: None, entry: None }).unwrap();
        let program = Program::of(&submission, Profile::Checked, DEFAULT_TIME_LIMIT * 10).unwrap();
        let inputs = [vec![Input::Board(board.parse().unwrap())], probes(Task::Classic)].concat();
        let traces = program.trace(&inputs).unwrap();

        let outcomes = traces.iter().map(|trace| json!(trace.outcome.board()));
        let records = traces.iter().flat_map(|trace| &trace.records).map(record_json);
        let lines = [outcomes.collect()].into_iter().chain(records);
        let text: String = lines.map(|line: Json| line.to_string() + "\n").collect();
        if env::var_os("UPDATE_DOCS").is_some() {
            let file = fs::File::create(path_of(name)).unwrap();
            GzEncoder::new(file, Compression::best()).write_all(text.as_bytes()).unwrap();
        }
        Self::new(source, text)
    }

    fn new(source: &str, text: String) -> Self {
        let python = languages::ALL.iter().find(|language| language.id == "python").unwrap();
        Self { outline: python.grammar.outline(source).unwrap(), text }
    }
}

impl Subject for Recorded {
    fn task(&self) -> Task {
        Task::Classic
    }

    fn run(&self, inputs: &[Input], _: Purpose, _: Stop) -> Result<Vec<Call>, Halt> {
        let call = |trace: Trace| Call { outcome: trace.outcome, printed: String::new() };
        Ok(self.trace(inputs)?.into_iter().map(call).collect())
    }

    fn trace(&self, _: &[Input]) -> Result<Vec<Trace>, Halt> {
        let (outcomes, records) = self.text.split_once('\n').unwrap();
        let outcomes: Vec<_> = serde_json::from_str(outcomes).unwrap();
        let outcome = |board: Option<_>| match board {
            Some(board) => Outcome::Returned { board, result: None, measure: None },
            None => Outcome::Crashed { line: None, message: String::new(), bad_index: true },
        };
        let calls = outcomes.into_iter().map(outcome).zip(recording::calls(records, &self.outline));
        Ok(calls.map(|(outcome, records)| Trace { outcome, records }).collect())
    }

    fn outline(&self) -> &Outline {
        &self.outline
    }

    fn gauge(&self) -> Gauge {
        Gauge::TRACED
    }
}

fn record_json(record: &Record) -> Json {
    let all = |values: &[Value]| values.iter().map(value_json).collect::<Vec<_>>();
    match record {
        Record::Call { board } => json!(["call", board]),
        Record::Row { row, id, cells } => json!(["row", row, id, all(cells)]),
        Record::Hook { site, values } => [vec![json!(site)], all(values)].concat().into(),
    }
}

fn value_json(value: &Value) -> Json {
    match value {
        Value::List(list) => {
            let items: Json = list.items.iter().map(value_json).collect();
            json!({"id": list.id, "len": list.len, "items": items, "tuple": list.is_tuple})
        }
        Value::Range { from, to } => json!({"from": from, "to": to}),
        Value::Unknown => json!({}),
        plain => plain.json(),
    }
}
