//! A pattern as runs of live cells, so that its size can be checked before it is laid out.

use super::{ReadError, check_size, limits};
use crate::{Board, Plane};

#[derive(Debug, Default)]
pub(super) struct Runs {
    pub rows: u32,
    pub cols: u32,
    runs: Vec<Run>,
}

#[derive(Debug)]
struct Run {
    row: u32,
    start: u32,
    end: u32,
}

impl Runs {
    /// Adds the cells `start..end` of `row`, which is below `u32::MAX`, growing the box to fit.
    pub fn push(&mut self, row: u32, start: u32, end: u32, live: bool) {
        self.rows = self.rows.max(row + 1);
        self.cols = self.cols.max(end);
        match self.runs.last_mut() {
            Some(last) if live && (last.row, last.end) == (row, start) => last.end = end,
            _ if live => self.runs.push(Run { row, start, end }),
            _ => {}
        }
    }

    pub fn to_board(&self) -> Result<Board, ReadError> {
        check_size(self.rows.into(), self.cols.into())?;
        let mut board = Board::from_fn(self.rows as usize, self.cols as usize, |_, _| false);
        for run in &self.runs {
            board.cells_mut()[run.row as usize][run.start as usize..run.end as usize].fill(1);
        }
        Ok(board)
    }

    pub fn to_plane(&self) -> Result<Plane, ReadError> {
        limits::check_population(self.runs.iter().map(|run| u64::from(run.end - run.start)).sum())?;
        Ok(Plane::new(
            self.runs
                .iter()
                .flat_map(|run| (run.start..run.end).map(|col| (run.row.into(), col.into()))),
        ))
    }
}
