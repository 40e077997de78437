//! The names that only a replay can give, and those that it shows to be false.

use super::story::{Story, mended_late};
use super::writing::misdecoded;
use super::{Cell, Study, Tape};
use crate::judge::Task;
use crate::judge::diagnosis::Mistake::{self, *};
use crate::judge::diagnosis::{Side, Unchanged};
use crate::learner::source::{Kind, Listing};

/// Corrects the `mistakes` that were named from behaviour alone.
pub fn correct(study: &Study, listing: &Listing, mistakes: &mut Vec<Mistake>) {
    let Study { probe, writing, .. } = study;
    if !probe.cells().any(|cell| probe.is_wrong(cell)) {
        return;
    }
    let is_about_shape =
        |it: &Mistake| matches!(it, KeepsState | AssumesSquare { .. } | OutOfBounds);
    let sides = skipped_sides(probe);
    if let Some(name) = &writing.shared_rows {
        mistakes.retain(|it| !matches!(it, AssumesSquare { .. }));
        mistakes
            .retain(|it| is_about_shape(it) || matches!(it, BoardUnchanged(_) | NotDecoded { .. }));
        mistakes.push(SharedRows { name: Some(name.to_string()) });
        return;
    }
    if probe.events.iter().any(|event| !event.on_board) {
        mistakes.retain(|it| !matches!(it, SharedRows { .. }));
    }

    if writing.marks_are_right {
        let is_unchanged = mistakes.iter().any(|it| matches!(it, BoardUnchanged(_)));
        mistakes.retain(|it| is_about_shape(it) || matches!(it, NotDecoded { .. }));
        let markers = misdecoded(probe);
        if !markers.is_empty() {
            mistakes.push(WrongDecode { markers, restores: is_unchanged });
        }
    } else if writing.answer.is_some() {
        mistakes.retain(|it| {
            is_about_shape(it) || matches!(it, BoardUnchanged(_) | SkipsBorder { .. })
        });
    } else if writing.decides_too_early
        || (mistakes.iter().any(|it| matches!(it, WrongRule { .. }))
            && study.reading.tests_while_counting(probe))
    {
        mistakes
            .retain(|it| is_about_shape(it) || matches!(it, NotDecoded { .. } | BoardUnchanged(_)));
        mistakes.push(DecidesTooEarly);
    } else if probe.cells().any(|cell| probe.is_wrong(cell) && mended_late(probe, cell).is_some()) {
        mistakes.retain(|it| !matches!(it, WrongRule { .. }));
    } else if let Some(mistake) = study.reading.mistake(probe) {
        // The reads explain every cell, so the rule is right and no value is misread.
        mistakes
            .retain(|it| !matches!(it, WrongRule { .. } | MissingMask { .. } | BoardUnchanged(_)));
        // On a board that wraps, bounds that cut off the far edge have a clue of their own.
        let is_clue = probe.task == Task::Wrap && matches!(mistake, EdgeMiscount { .. });
        if mistakes.iter().all(is_about_shape) && !is_clue {
            mistakes.push(mistake);
        }
    }

    if !sides.is_empty() && !mistakes.iter().any(|it| matches!(it, SkipsBorder { .. })) {
        mistakes.retain(|it| !matches!(it, EdgeMiscount { .. } | ThinBoard { .. }));
        mistakes.push(SkipsSides { sides });
    }

    for mistake in mistakes {
        match mistake {
            BoardUnchanged(how @ Unchanged::Somehow) => *how = why_unchanged(study),
            ReadsUpdatedCells { .. } => *mistake = misreading(study, listing, [1, 0, 1]),
            MissingMask { counts_as, .. } => *mistake = misreading(study, listing, *counts_as),
            _ => {}
        }
    }
}

/// The sides whose outermost cells get no turn and go wrong, if every other cell gets its turn.
fn skipped_sides(probe: &Tape) -> Vec<Side> {
    let (rows, cols) = (probe.input.rows(), probe.input.cols());
    let lies_at = |(i, j): Cell, side: Side| match side {
        Side::Top => i == 0,
        Side::Bottom => i == rows - 1,
        Side::Left => j == 0,
        Side::Right => j == cols - 1,
    };
    let is_visited = |cell: &Cell| probe.visits.contains_key(cell);
    let mut sides = Side::ALL.to_vec();
    sides.retain(|&side| {
        let mut cells = probe.cells().filter(|&cell| lies_at(cell, side));
        !cells.clone().any(|cell| is_visited(&cell)) && cells.any(|cell| probe.is_wrong(cell))
    });
    let is_explained = |cell: Cell| is_visited(&cell) || sides.iter().any(|&it| lies_at(cell, it));
    if probe.knows_every_visit && probe.cells().all(is_explained) { sides } else { Vec::new() }
}

fn why_unchanged(study: &Study) -> Unchanged {
    let Study { probe, .. } = study;
    let mut writes = probe.cells().flat_map(|cell| probe.writes(cell));
    if probe.cells().any(|it| probe.board_writes(it).any(|write| probe.is_altered(write))) {
        Unchanged::Undone
    } else if let Some(write) = writes.find(|it| !it.event.on_board && probe.is_altered(it)) {
        Unchanged::WritesElsewhere(write.event.name.to_string())
    } else {
        Unchanged::Somehow
    }
}

/// Whether neighbours are miscounted for what was written into them, or for how they are read.
fn misreading(study: &Study, listing: &Listing, counts_as: [i32; 3]) -> Mistake {
    let Study { probe, writing, .. } = study;
    let reads: Vec<_> = probe.cells().flat_map(|cell| probe.reads_around(cell)).collect();
    let lost: Vec<_> = reads.iter().filter(|read| writing.is_lost(probe, read)).collect();
    if let Some(read) = lost.iter().find(|read| read.event.state().is_some()) {
        let written_as = probe.altered_by(read).map(|write| &write.event.name);
        let is_alias =
            written_as != Some(&read.event.name) && is_made_once(listing, &read.event.name);
        return ReadsUpdatedCells { false_copy: is_alias.then(|| read.event.name.to_string()) };
    }
    if reads.iter().any(|read| probe.is_altered(read)) || counts_as != [1, 0, 1] {
        return MissingMask { counts_as, is_erased: !lost.is_empty() };
    }
    ReadsUpdatedCells { false_copy: None }
}

/// Whether a variable is set outside any loop, as a copy is and a parameter is not.
fn is_made_once(listing: &Listing, name: &str) -> bool {
    listing.statements.iter().any(|statement| {
        let parent = statement.parent.map(|parent| listing.statements[parent].kind);
        parent == Some(Kind::Function) && statement.defines.iter().any(|it| it == name)
    })
}

/// Whether a cell's story is a case of the mistake.
pub fn bears_out(story: &Story, tape: &Tape, mistake: &Mistake) -> bool {
    match (mistake, story) {
        (DecidesTooEarly, Story::TooEarly(_))
        | (SharedRows { .. }, Story::SharedRows { .. })
        | (SkipsSides { .. }, Story::NeverVisited)
        | (WrongDecode { .. }, Story::Undone { .. })
        | (WrongNeighbours { .. } | EdgeMiscount { .. }, Story::WrongCells(_))
        | (ReadsUpdatedCells { .. } | MissingMask { .. }, Story::Changed { .. }) => true,
        (WrongDecode { .. }, Story::Unfinished(_)) => {
            tape.actual.iter().flatten().all(|cell| crate::judge::outcome::state(cell).is_some())
        }
        _ => false,
    }
}
