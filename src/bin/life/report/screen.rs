//! What only a screen shows: a report before it is complete, and the replay.

use super::{Report, replay, verdict_name};
use crate::judge::Verdict;
use crate::words::boards::about;
use crate::words::say;

/// The headline, and what is still being worked out.
pub fn in_progress(file: &str, boards: usize, verdict: Option<Verdict>) -> String {
    let correct_on = say!("correct-on", file = file, n = boards);
    let (headline, work) = match verdict {
        None => (correct_on, say!("measuring-space")),
        Some(verdict @ Verdict::Accepted) => {
            (about(&verdict_name(verdict), &correct_on), say!("measuring-space"))
        }
        Some(verdict) => (about(&verdict_name(verdict), file), say!("finding-the-cause")),
    };
    format!("{headline}\n\n{work}")
}

impl Report {
    /// What the code did for the first cell that goes wrong.
    pub fn replay(&self) -> Option<String> {
        let origin = self.diagnosis.finding.as_ref()?.origin.as_ref()?;
        let replay = self.diagnosis.replay.as_ref().filter(|_| self.task().has_board())?;
        let events = replay::cell_text(replay, origin.cell, self.values());
        let parts: Vec<String> = [events].into_iter().chain(self.marked_lines()).collect();
        Some(parts.join("\n\n"))
    }
}
