//! Several files at once: a line for each, and how often each mistake came up.

use std::collections::BTreeMap;
use std::path::Path;

use serde_json::{Value, json};

use super::layout::excerpt;
use super::table::Table;
use super::{Report, verdict_name};
use crate::judge::{Task, Verdict};
use crate::words::boards::error_text;
use crate::words::{name_of, say};

/// What is kept of one file's report.
pub struct Line {
    cells: [String; 4],
    task: Option<Task>,
    mistakes: Vec<&'static str>,
    pub verdict: Option<Verdict>,
    pub json: Value,
}

impl Line {
    pub fn of(report: &Report) -> Self {
        let verdict = report.verdict();
        let mistakes = report.mistakes();
        let mut notes = mistakes.join(", ");
        if let Some(name) =
            report.submission.entry().filter(|_| report.submission.entries.len() > 1)
        {
            notes += &format!(
                " {}",
                say!("summary-entry", name = name, n = report.submission.entries.len())
            );
        }
        let space = Some(report.judgement.growth()).filter(|_| report.judgement.has_passed());
        let cells = [
            report.submission.name.clone(),
            verdict_name(verdict),
            space.unwrap_or("").to_owned(),
            notes,
        ];
        Self {
            cells,
            task: Some(report.task()),
            mistakes,
            verdict: Some(verdict),
            json: report.json(),
        }
    }

    /// For a file that could not be judged.
    pub fn of_error(path: &Path, error: &anyhow::Error) -> Self {
        let error = error_text(error);
        let json = json!({
            "file": path.to_string_lossy(), "task": null, "entry": null, "verdict": null, "error": error, "boards": 0,
            "failure": null, "mistakes": [], "space": "unknown", "space_line": null, "report": error,
        });
        let cause = error.lines().next().unwrap_or_default().to_owned();
        let cells = [name_of(path), say!("summary-error"), String::new(), cause];
        Self { cells, task: None, mistakes: Vec::new(), verdict: None, json }
    }
}

pub fn text(lines: &[Line]) -> String {
    let mut rows = Vec::new();
    let mut totals = BTreeMap::new();
    let mut tasks = lines.iter().filter_map(|line| line.task);
    let first_task = tasks.next();
    let has_several_tasks = tasks.any(|task| Some(task) != first_task);
    for Line { cells: [file, verdict, space, notes], task, mistakes, .. } in lines {
        let task = task.filter(|_| has_several_tasks).map_or("", Task::id);
        rows.push([
            file.clone(),
            task.to_owned(),
            verdict.clone(),
            space.clone(),
            excerpt(notes.trim(), 1, ""),
        ]);
        mistakes.iter().for_each(|&id| *totals.entry(id).or_insert(0) += 1);
    }
    let accepted = lines.iter().filter(|line| line.verdict == Some(Verdict::Accepted)).count();
    let total = say!("summary-total", accepted = accepted, n = lines.len());
    let mut parts = vec![Table::default().text(&rows), total];

    let mut totals = Vec::from_iter(totals);
    totals.sort_by_key(|&(_, files)| std::cmp::Reverse(files));
    parts.extend((!totals.is_empty()).then(|| say!("summary-mistakes")));
    parts.extend(totals.iter().map(|(id, files)| format!("{files:5}  {id}")));
    parts.join("\n")
}
