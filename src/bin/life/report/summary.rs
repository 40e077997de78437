//! Several files at once: a line for each, and how often each mistake came up.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::layout::excerpt;
use super::table::Table;
use super::{Report, verdict_name};
use crate::judge::Verdict;
use crate::words::boards::error_text;
use crate::words::say;

/// What is kept of one file's report.
pub struct Line {
    cells: [String; 4],
    mistakes: Vec<&'static str>,
    pub verdict: Option<Verdict>,
    pub json: Value,
}

impl Line {
    pub fn of(report: &Report) -> Self {
        let (verdict, mistakes) = (report.verdict(), report.mistakes());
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
        let cells = [report.file(), verdict_name(verdict), space.unwrap_or("").to_owned(), notes];
        Self { cells, mistakes, verdict: Some(verdict), json: report.json() }
    }

    /// For a file that could not be judged.
    pub fn of_error(file: String, error: &anyhow::Error) -> Self {
        let error = error_text(error);
        let json = json!({
            "file": file, "task": null, "entry": null, "verdict": null, "error": error, "boards": 0,
            "failure": null, "mistakes": [], "space": "unknown", "report": error,
        });
        let cause = error.lines().next().unwrap_or_default().to_owned();
        let cells = [file, say!("summary-error"), String::new(), cause];
        Self { cells, mistakes: Vec::new(), verdict: None, json }
    }
}

pub fn text(lines: &[Line]) -> String {
    let mut rows = Vec::new();
    let mut totals = BTreeMap::new();
    for Line { cells: [file, verdict, space, notes], mistakes, .. } in lines {
        let (file, notes) = (excerpt(file, 1, ""), excerpt(notes.trim(), 1, ""));
        rows.push([file, verdict.clone(), space.clone(), notes]);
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
