//! One call of a learner's code, as the data that `page/recording.js` plays.

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use crate::judge::outcome::Cells;
use crate::judge::replay::{Cell, Replay};
use crate::learner::submission;
use crate::report::replay::event_json;
use crate::words::say;

/// Enough for LeetCode's largest board. Each cell brings about a dozen events into the page.
pub const MOST_CELLS: usize = 1_000;

pub fn json(path: &Path, result: &Cells, replay: Option<&Replay>) -> Result<Value> {
    let text = submission::read(path)
        .with_context(|| say!("cannot-read", file = path.display().to_string()))?;
    Ok(json!({
        // The page may be passed on, so it does not tell where the file is kept.
        "file": path.file_name().unwrap_or_default().to_string_lossy(),
        "source": text.lines().collect::<Vec<_>>(),
        "result": result,
        "events": replay.map(events),
    }))
}

/// Every event, with the cell that it stands for and the cell in whose turn it happens.
fn events(replay: &Replay) -> Vec<Value> {
    let to_json = |(row, col): Cell| json!({"row": row, "col": col});
    let mut events = Vec::new();
    for (event, place) in replay.events().iter().zip(replay.places()) {
        let mut event = event_json(event);
        event["cell"] = place.cell.map(to_json).into();
        event["turn"] = place.turn.map(to_json).into();
        events.push(event);
    }
    events
}
