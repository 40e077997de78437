//! The parts of a report that a screen shows only when asked.

use super::{Report, replay};
use crate::judge::Ending;

impl Report {
    /// What the code did for the first cell that goes wrong.
    pub fn replay(&self) -> Option<String> {
        let Ending::Failed(failure) = &self.judgement.ending else { return None };
        let origin = failure.finding.as_ref()?.origin.as_ref()?;
        let replay = failure.replay.as_ref().filter(|_| self.task().has_board())?;
        let events = replay::cell_text(replay, origin.cell, self.values());
        let parts: Vec<String> = [events].into_iter().chain(self.marked_lines(failure)).collect();
        Some(parts.join("\n\n"))
    }
}
