//! One call of a learner's code, as the data that `page/recording.js` plays.

use std::path::Path;

use serde_json::{Value, json};

use crate::judge::evidence::Cell;
use crate::judge::finding::Replay;
use crate::report::call::CallReport;
use crate::report::replay::event_json;

/// Enough for LeetCode's largest board. Each cell brings about a dozen events into the page.
pub const MOST_CELLS: usize = 1_000;

pub fn json(path: &Path, call: &CallReport) -> Value {
    json!({
        // The page may be passed on, so it does not tell where the file is kept.
        "file": path.file_name().unwrap_or_default().to_string_lossy(),
        "source": call.submission.file.lines().collect::<Vec<_>>(),
        "result": call.actual,
        "events": call.replay.map(events),
    })
}

/// Every event, with the cell that it stands for and the cell in whose turn it happens.
fn events(replay: &Replay) -> Vec<Value> {
    let to_json = |(row, col): Cell| json!({"row": row, "col": col});
    let mut events = Vec::new();
    for event in &replay.events {
        let mut fields = event_json(event);
        fields["cell"] = to_json(event.cell);
        fields["turn"] = event.turn.map(to_json).into();
        events.push(fields);
    }
    events
}
