//! The lines that a cell's story points to. The lower a line's cost, the more it is worth quoting.

use super::reading::odd_lines;
use super::story::Story;
use super::tape::{Tape, Touch};
use super::trace::Op;
use super::{Cell, Study};
use crate::learner::source::{Kind, Listing};

pub type Suspects = Vec<(u32, u32)>;

/// The cost of a line that the story is about, of one that bears on it, and of one that might.
const CENTRAL: u32 = 0;
const RELATED: u32 = 10;
const REMOTE: u32 = 22;

pub fn find(study: &Study, listing: &Listing, tape: &Tape, cell: Cell, story: &Story) -> Suspects {
    let probe = &study.probe;
    let writes = || probe.cells().flat_map(|it| probe.writes(it));
    let first_writes = lines(writes().filter(|it| !probe.is_after_first_pass(it)));
    let late_writes = lines(writes().filter(|it| probe.is_after_first_pass(it)));
    let own_writes = lines(tape.writes(cell));
    let mut reads = lines(tape.reads_around(cell));
    if reads.is_empty() {
        reads = lines(probe.cells().flat_map(|it| probe.reads_around(it)));
    }
    let own_reads = lines(tape.reads(cell).filter(|read| read.cell == cell));
    let late_reads = lines(tape.touches.iter().filter(|it| tape.is_after_first_pass(it)));
    let cell_loop = Vec::from_iter(study.cell_loop.as_ref().map(|it| *it.lines.start()));

    // Where a variable is made or passed in, and not where its cells are written.
    let written = lines(
        probe.touches.iter().filter(|it| it.event.op == Op::Write && !it.event.name.is_empty()),
    );
    let origin = |name: &str| {
        let mut found = Vec::new();
        for statement in &listing.statements {
            let names =
                if statement.kind == Kind::Function { &statement.uses } else { &statement.defines };
            if names.iter().any(|it| it == name) {
                found.extend(statement.lines.first().filter(|line| !written.contains(line)));
            }
        }
        found
    };
    let later = Vec::from_iter(probe.later_lines.iter().copied());

    let [central, related, remote] = match story {
        Story::Right => [[reads, own_writes].concat(), vec![], vec![]],
        Story::WrongCells(wrong) => {
            let missed: Vec<_> = wrong.missed.iter().map(|&it| tape.offset(cell, it)).collect();
            let mut central = Vec::from_iter(odd_lines(probe));
            for other in probe.cells() {
                let is_missed = |read: &&Touch| missed.contains(&probe.offset(other, read.cell));
                central.extend(lines(probe.reads_around(other).filter(is_missed)));
            }
            central.extend(lines(
                tape.reads_around(cell).filter(|it| tape.distance(cell, it.cell) > 1),
            ));
            if central.is_empty() {
                central = if reads.is_empty() { own_reads.clone() } else { reads.clone() };
            }
            let tables = listing.statements.iter().filter(|statement| statement.is_table);
            central.extend(tables.flat_map(|table| table.lines.iter().take(4)));
            [central, reads, own_reads]
        }
        Story::Changed { neighbour, by, .. } => {
            let (mut central, mut aliases) = (vec![by.line], Vec::new());
            for read in tape.reads_around(cell).filter(|read| read.cell == *neighbour) {
                central.push(read.event.line);
                if tape.altered_by(read).is_some_and(|write| write.event.name != read.event.name) {
                    aliases.extend(origin(&read.event.name));
                }
            }
            [central, aliases, first_writes]
        }
        Story::WrongCopy { name, .. } | Story::SharedRows { name } => {
            let uses = probe.touches.iter().filter(|it| it.event.name == *name);
            [origin(name), lines(uses.clone().filter(|it| it.event.op == Op::Write)), lines(uses)]
        }
        Story::TooEarly(write) => [[vec![write.line], reads].concat(), first_writes, vec![]],
        Story::WrongDecision(_) => {
            // The lines that do the right thing for other cells of the same fate.
            let fate = |tape: &Tape, cell| (tape.was_live(cell), tape.should_live(cell));
            let alike = probe.cells().filter(|&it| fate(probe, it) == fate(tape, cell));
            let mut decisions = lines(alike.flat_map(|it| probe.writes(it).take(1)));
            decisions.extend(lines(tape.writes(cell).take(1)));
            let counting = Vec::from_iter(reads.first().copied());
            let related = [counting, own_reads, first_writes].concat();
            [decisions, related, [reads, own_writes, late_writes].concat()]
        }
        Story::Undone { .. } | Story::NotANumber(_) => [own_writes, late_writes, first_writes],
        Story::Unfinished(_) => {
            let late = [late_writes, late_reads, later].concat();
            if late.is_empty() {
                [first_writes, cell_loop, vec![]]
            } else {
                [late, own_writes, first_writes]
            }
        }
        Story::NeverArrived { name } => {
            let late = [late_writes, late_reads, origin("board")].concat();
            [late, [origin(name), own_writes].concat(), later]
        }
        Story::NothingArrives => {
            let own = tape.writes(cell).flat_map(|write| origin(&write.event.name)).collect();
            [[origin("board"), own].concat(), [own_writes, later].concat(), own_reads]
        }
        Story::NeverVisited => [cell_loop, vec![], own_writes],
        Story::Unclear(_) => {
            let busiest = probe.busiest_lines.iter().copied().take(4).collect();
            [[own_writes, busiest].concat(), lines(probe.touches.iter()), cell_loop]
        }
    };
    let mut suspects = Suspects::new();
    for (lines, cost) in [(central, CENTRAL), (related, RELATED), (remote, REMOTE)] {
        suspects.extend(lines.into_iter().map(|line| (line, cost)));
    }
    suspects
}

fn lines<'a>(touches: impl Iterator<Item = &'a Touch>) -> Vec<u32> {
    let mut lines: Vec<u32> = touches.map(|touch| touch.event.line).collect();
    lines.sort_unstable();
    lines.dedup();
    lines
}
