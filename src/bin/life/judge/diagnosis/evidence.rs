//! Whether one board shows a mistake that many boards together revealed.

use super::mistake::Mistake;
use super::model::{Beyond, MIDDLE, Model, RIGHT_WEIGHTS};
use super::observe::Observation;
use super::{Diagnosis, carried};
use crate::judge::outcome::state;

impl Diagnosis {
    pub(super) fn is_shown_by(&self, mistake: &Mistake, seen: &Observation) -> bool {
        let (input, outcome) = (&seen.input, &seen.outcome);
        if seen.is_right() {
            return false;
        }
        let (rows, cols) = (input.rows(), input.cols());
        let pair = self.decoder.decode(seen);
        match mistake {
            Mistake::KeepsState => return true,
            Mistake::BoardUnchanged(_) => return outcome.is(input),
            Mistake::OutOfBounds => return outcome.is_index_error(),
            Mistake::AssumesSquare { wide, tall } => {
                let has_shape = (*wide && cols > rows) || (*tall && rows > cols);
                return has_shape && !self.accounts_for(seen);
            }
            Mistake::ThinBoard { one_row, one_column } => {
                let has_shape = (*one_row && rows == 1) || (*one_column && cols == 1);
                return has_shape && !self.accounts_for(seen);
            }
            Mistake::SharedRows { .. } => return rows > 1 && pair.is_some(),
            Mistake::NotDecoded { .. } => {
                return outcome
                    .board()
                    .into_iter()
                    .flatten()
                    .flatten()
                    .any(|it| state(it).is_none());
            }
            Mistake::CountNotReset { per_row } => {
                return pair.is_some_and(|pair| carried::explains(self.task, &pair, *per_row));
            }
            _ => {}
        }
        let Some((pair, edges)) = pair.zip(self.edges.as_ref()) else { return false };
        let mut cells = pair.places();
        match mended(&edges.model, mistake) {
            Some(mended) => {
                cells.any(|cell| edges.model.explains(&pair, cell) && !mended.explains(&pair, cell))
            }
            None => {
                matches!(mistake, Mistake::EdgeMiscount { .. } | Mistake::SkipsBorder { .. })
                    && cells.any(|cell| !edges.model.explains(&pair, cell))
            }
        }
    }

    /// Whether the call left a board that the mistakes in counting and in the rule explain.
    pub(super) fn accounts_for(&self, seen: &Observation) -> bool {
        let explains = |pair| self.edges.as_ref().is_none_or(|edges| edges.accounts_for(&pair));
        self.decoder.decode(seen).is_some_and(explains)
    }
}

/// The model without one of its mistakes, or `None` if that is not part of a model.
fn mended(model: &Model, mistake: &Mistake) -> Option<Model> {
    let mut model = model.clone();
    match mistake {
        Mistake::ReadsUpdatedCells { .. } | Mistake::MissingMask { .. } => model.misread = None,
        Mistake::WrapsAround { .. } => model.beyond = [Beyond::Dead; 4],
        Mistake::CountsItself { .. } => model.weights[MIDDLE] = 0,
        Mistake::WrongRule { .. } => model.exceptions.clear(),
        Mistake::WrongNeighbours { .. } => {
            let own = model.weights[MIDDLE];
            model.weights = RIGHT_WEIGHTS;
            model.weights[MIDDLE] = own;
        }
        _ => return None,
    }
    Some(model)
}
