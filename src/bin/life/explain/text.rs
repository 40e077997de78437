//! A trace in the terminal.

use std::collections::BTreeMap;
use std::ops::Range;

use super::walkthrough::{CellWork, Lesson, Walkthrough};
use crate::judge::Task;
use crate::report::layout::pad;
use crate::rule;
use crate::system::output::{BAD, BOLD};
use crate::words::{self, say};

/// A board with more cells than this gets a summary.
const MOST_STEPS: usize = 36;
/// A board with a longer side than this is not drawn.
const LONGEST_DRAWN_SIDE: usize = 25;

pub fn whole(trace: &Walkthrough) -> String {
    let (rows, cols) = (trace.start.rows(), trace.start.cols());
    let mut parts = vec![introduction(trace)];
    if rows * cols == 0 {
        return format!("{}\n\n{}", parts[0], say!("explain-no-cells"));
    }
    let draw = |title: String, cells: &[Vec<i32>], show: &dyn Fn(i32) -> String| {
        let row = |row: &Vec<i32>| {
            row.iter().map(|&cell| format!("{:>3}", show(cell))).collect::<String>()
        };
        let rows: Vec<String> = cells.iter().map(row).collect();
        format!("{BOLD}{title}{BOLD:#}\n{}", rows.join("\n"))
    };
    let is_drawn = rows.max(cols) <= LONGEST_DRAWN_SIDE;
    let plain = |cell: i32| cell.to_string();
    parts.extend(is_drawn.then(|| draw(say!("explain-board"), trace.start.cells(), &plain)));

    let misread = trace.first_misread();
    if rows * cols <= MOST_STEPS {
        parts.push(format!(
            "{BOLD}{}{BOLD:#}\n{}",
            say!("explain-first-pass"),
            say!("explain-heading")
        ));
        for step in trace.steps() {
            if trace.method == Lesson::RowBuffer && step.col == 0 {
                parts.push(buffers(trace, step.row, 0..cols));
            }
            parts.push(window(trace, step) + &misread_note(trace, step, misread));
        }
    } else {
        parts.push(summary(trace));
        parts.extend(misread.map(|step| window(trace, step) + &misread_note(trace, step, misread)));
    }

    if is_drawn {
        let (between, finish) = match trace.method {
            Lesson::WindowSum | Lesson::NeighbourBitmask => (
                Some(say!("explain-between-bits")),
                say!("explain-second-pass", code = "cell >>= 1"),
            ),
            Lesson::Sentinel => {
                (Some(say!("explain-between")), say!("explain-second-pass", code = "cell > 0"))
            }
            Lesson::CopyBuffer => (None, say!("explain-copied-back")),
            Lesson::RowBuffer | Lesson::Naive => (None, say!("explain-result")),
        };
        parts.extend(
            between.map(|title| draw(title, &trace.stored, &|cell| trace.method.show(cell))),
        );
        parts.push(draw(finish, trace.result.cells(), &plain));
    }
    if trace.method == Lesson::Naive {
        let expected = rule::next(&trace.start);
        parts.push(match (expected == trace.result, is_drawn) {
            (true, _) => say!("explain-naive-lucky"),
            (false, true) => draw(say!("explain-naive-should-be"), expected.cells(), &plain),
            (false, false) => say!("explain-naive-wrong"),
        });
    }
    parts.join("\n\n")
}

pub fn one_cell(trace: &Walkthrough, step: CellWork) -> String {
    let CellWork { row, col, .. } = step;
    let terms: Vec<String> = step
        .window()
        .iter()
        .flatten()
        .filter_map(|&(r, c)| trace.read(step, r, c))
        .map(|read| read.to_string())
        .collect();
    let mut opening = introduction(trace);
    let sum = if trace.method == Lesson::RowBuffer {
        let cols = col.saturating_sub(1)..trace.start.cols().min(col + 2);
        opening = format!("{opening}\n\n{}", buffers(trace, row, cols));
        format!("{} = {}", column_terms(trace, step), step.sum)
    } else if terms.len() < 2 {
        step.sum.to_string()
    } else {
        format!("{} = {}", terms.join(" + "), step.sum)
    };
    format!(
        "{opening}\n\n{}\n{}{}\n\n{}\n{}",
        say!("explain-heading"),
        window(trace, step),
        misread_note(trace, step, trace.first_misread()),
        say!("explain-sum", sum = sum),
        words::fate(
            &words::place((row, col)),
            trace.start.is_live(row, col),
            Task::Classic.live_neighbours(&trace.start, (row, col))
        ),
    )
}

fn introduction(trace: &Walkthrough) -> String {
    let idea = match trace.method {
        Lesson::WindowSum => say!("explain-window-sum"),
        Lesson::NeighbourBitmask => say!("explain-neighbour-bitmask"),
        Lesson::Sentinel => say!("explain-sentinel"),
        Lesson::CopyBuffer => say!("explain-copy-buffer"),
        Lesson::RowBuffer => say!("explain-row-buffer"),
        Lesson::Naive => say!("explain-naive"),
    };
    let name = format!("{BOLD}{}{BOLD:#}", trace.method.name());
    let (rows, cols) = (trace.start.rows(), trace.start.cols());
    format!("{}\n{idea}", say!("explain-title", name = name, rows = rows, cols = cols))
}

/// What `row-buffer` adds up before it overwrites `row`, under the names in its source.
fn buffers(trace: &Walkthrough, row: usize, cols: Range<usize>) -> String {
    let line = |name: &str, value_at: &dyn Fn(usize) -> i32| {
        let values: String = cols.clone().map(|c| format!("{:>3}", value_at(c))).collect();
        format!("  {name:<7}{values}")
    };
    let old = |r: usize, c: usize| trace.start.cells().get(r).map_or(0, |cells| cells[c]);
    let title = say!("explain-before-row", row = row, first = cols.start, last = cols.end - 1);
    let lines = [
        format!("{BOLD}{title}{BOLD:#}"),
        line("above", &|c| old(row.wrapping_sub(1), c)),
        line("row", &|c| old(row, c)),
        line("below", &|c| old(row + 1, c)),
        line("columns", &|c| trace.column_sum(row, c)),
    ];
    lines.join("\n")
}

/// How `row-buffer` counts: three column sums, less the cell itself.
fn column_terms(trace: &Walkthrough, step: CellWork) -> String {
    let [left, middle, right] = step.window()[1].map(|(r, c)| trace.column_sum(r, c));
    format!("{left} + {middle} + {right} - {}", step.before)
}

/// Three lines: the window as it is stored, what is read from it, and what follows.
fn window(trace: &Walkthrough, step: CellWork) -> String {
    let (CellWork { row, col, sum, before, after }, method) = (step, trace.method);
    let span = |index: usize, length: usize| {
        format!("{}..={}", index.saturating_sub(1), (index + 1).min(length - 1))
    };
    let lives = trace.result.is_live(row, col);
    let condition = match method {
        Lesson::WindowSum => format!("{sum} == 3 || {sum} - {before} == 3"),
        Lesson::NeighbourBitmask => format!("{sum} == 3 || ({} && {sum} == 2)", before == 1),
        Lesson::RowBuffer => format!("({sum} | {before}) == 3"),
        _ if before == 1 => say!("explain-if-live", sum = sum),
        _ => say!("explain-if-dead", sum = sum),
    };
    let rule = words::rule_name(trace.rule(step));
    let change = say!(
        "explain-change",
        rule = rule,
        before = method.show(before),
        after = method.show(after)
    );
    let remarks = [
        if method == Lesson::RowBuffer {
            say!("explain-columns", terms = column_terms(trace, step), sum = sum)
        } else {
            say!(
                "explain-window",
                rows = span(row, trace.start.rows()),
                cols = span(col, trace.start.cols()),
                sum = sum,
            )
        },
        say!("explain-condition", condition = condition, value = lives.to_string()),
        if method == Lesson::CopyBuffer {
            say!("explain-in-copy", change = change)
        } else {
            change
        },
    ];

    let labels = [format!("({row},{col})"), String::new(), String::new()];
    let margin = labels[0].len().max(7);
    let lines =
        step.window().into_iter().zip(labels).zip(remarks).map(|((places, label), remark)| {
            let held = places.map(|(r, c)| {
                let value =
                    trace.held(step, r, c).map_or(".".to_owned(), |value| method.show(value));
                if (r, c) == (row, col) {
                    format!("{:>4}", format!("[{value}]"))
                } else {
                    format!("{value:>3} ")
                }
            });
            let read = places.map(|(r, c)| {
                let value =
                    trace.read(step, r, c).map_or(".".to_owned(), |value| value.to_string());
                format!("{value}{} ", if trace.misreads(step, r, c) { '!' } else { ' ' })
            });
            format!("{label:margin$}{}    {}   {remark}", held.concat(), read.concat())
        });
    lines.collect::<Vec<_>>().join("\n")
}

fn misread_note(trace: &Walkthrough, step: CellWork, first: Option<CellWork>) -> String {
    let changed = step.window().into_iter().flatten().find(|&(r, c)| trace.misreads(step, r, c));
    let Some((r, c)) = changed.filter(|_| first == Some(step)) else { return String::new() };
    let was = trace.start.cells()[r][c];
    let is = trace.stored[r][c];
    let note = say!("explain-first-misread", cell = words::place((r, c)), was = was, is = is);
    format!("\n{BAD}^ {note}{BAD:#}")
}

fn summary(trace: &Walkthrough) -> String {
    let mut totals = BTreeMap::new();
    for step in trace.steps() {
        *totals.entry(words::rule_name(trace.rule(step))).or_insert(0) += 1;
    }
    let lines: Vec<String> = totals
        .iter()
        .map(|(rule, cells)| format!("  {}{}", pad(rule, 17), say!("cells", n = *cells)))
        .collect();
    let (row, col) = trace
        .steps()
        .find(|step| step.after != step.before)
        .map_or((0, 0), |step| (step.row, step.col));
    let title = say!("explain-in-short");
    let more = say!("explain-one-cell", row = row, col = col);
    format!("{BOLD}{title}{BOLD:#}\n{}\n{more}", lines.join("\n"))
}
