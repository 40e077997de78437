//! A trace in the terminal.

use std::collections::BTreeMap;

use super::trace::{Method, Step, Trace};
use crate::output::{BAD, BOLD, count};
use crate::rule;

/// A board with more cells than this gets a summary.
const MOST_STEPS: usize = 36;
/// A board with a longer side than this is not drawn.
const LONGEST_DRAWN_SIDE: usize = 25;

pub fn whole(trace: &Trace) -> String {
    let (rows, cols) = (trace.start.rows(), trace.start.cols());
    let mut parts = vec![introduction(trace)];
    if rows * cols == 0 {
        return format!("{}\n\nThis board has no cells, so it stays as it is.", parts[0]);
    }
    let draw = |title: &str, cells: &[Vec<i32>], show: &dyn Fn(i32) -> String| {
        let row = |row: &Vec<i32>| {
            row.iter().map(|&cell| format!("{:>3}", show(cell))).collect::<String>()
        };
        let rows: Vec<String> = cells.iter().map(row).collect();
        format!("{BOLD}{title}{BOLD:#}\n{}", rows.join("\n"))
    };
    let is_drawn = rows.max(cols) <= LONGEST_DRAWN_SIDE;
    let plain = |cell: i32| cell.to_string();
    parts.extend(is_drawn.then(|| draw("The board", trace.start.cells(), &plain)));

    let misread = trace.first_misread();
    if rows * cols <= MOST_STEPS {
        parts.push(format!("{BOLD}First pass{BOLD:#}\n{}", heading()));
        parts.extend(
            trace.steps().map(|step| window(trace, step) + &misread_note(trace, step, misread)),
        );
    } else {
        parts.push(summary(trace));
        parts.extend(misread.map(|step| window(trace, step) + &misread_note(trace, step, misread)));
    }

    if is_drawn {
        let (between, finish) = match trace.method {
            Method::WindowSum | Method::NeighbourBitmask => {
                (Some("After the first pass, in binary"), "Second pass: cell >>= 1")
            }
            Method::Sentinel => (Some("After the first pass"), "Second pass: cell > 0"),
            Method::CopyBuffer => (None, "The second board, copied back"),
            Method::Naive => (None, "The result"),
        };
        parts.extend(
            between.map(|title| draw(title, &trace.stored, &|cell| trace.method.show(cell))),
        );
        parts.push(draw(finish, trace.result.cells(), &plain));
    }
    if trace.method == Method::Naive {
        let right = rule::next(&trace.start);
        parts.push(match (right == trace.result, is_drawn) {
            (true, _) => {
                "That happens to be right here. Try: life explain '[[1,1,1]]' --naive".to_owned()
            }
            (false, true) => draw("That is wrong. It should be", right.cells(), &plain),
            (false, false) => "The result is wrong.".to_owned(),
        });
    }
    parts.join("\n\n")
}

pub fn one_cell(trace: &Trace, step: Step) -> String {
    let Step { row, col, .. } = step;
    let terms: Vec<String> = step
        .window()
        .iter()
        .flatten()
        .filter_map(|&(r, c)| trace.read(step, r, c))
        .map(|read| read.to_string())
        .collect();
    let sum = if terms.len() < 2 {
        format!("The sum is {}.", step.sum)
    } else {
        format!("The sum is {} = {}.", terms.join(" + "), step.sum)
    };
    format!(
        "{}\n\n{}\n{}{}\n\n{sum}\nCell ({row},{col}) is {}.",
        introduction(trace),
        heading(),
        window(trace, step),
        misread_note(trace, step, trace.first_misread()),
        rule::describe_cell(&trace.start, row, col),
    )
}

fn introduction(trace: &Trace) -> String {
    let idea = match trace.method {
        Method::WindowSum => {
            "Bit 0 of a cell is its present and bit 1 its future. The sum includes the cell."
        }
        Method::NeighbourBitmask => {
            "Bit 0 of a cell is its present and bit 1 its future. The sum leaves the cell out."
        }
        Method::Sentinel => {
            "A cell that dies is marked -1 and one that is born 2. Both 1 and -1 count as live."
        }
        Method::CopyBuffer => "The board is only read. Each answer goes into a second board.",
        Method::Naive => {
            "Each answer overwrites its cell at once. A `!` marks a neighbour that has changed."
        }
    };
    let (name, rows, cols) = (trace.method.name(), trace.start.rows(), trace.start.cols());
    format!("{BOLD}{name}{BOLD:#} on {} and {}\n{idea}", count(rows, "row"), count(cols, "column"))
}

fn heading() -> String {
    format!("{:8}{:15}{:12}(a dot is outside the board, or not read)", "cell", "holds", "reads")
}

/// Three lines: the window as it is stored, what is read from it, and what follows.
fn window(trace: &Trace, step: Step) -> String {
    let (Step { row, col, sum, before, after }, method) = (step, trace.method);
    let span = |index: usize, length: usize| {
        format!("{}..={}", index.saturating_sub(1), (index + 1).min(length - 1))
    };
    let lives = trace.result.is_live(row, col);
    let condition = match method {
        Method::WindowSum => format!("{sum} == 3 || {sum} - {before} == 3"),
        Method::NeighbourBitmask => format!("{sum} == 3 || ({} && {sum} == 2)", before == 1),
        _ if before == 1 => format!("live: {sum} == 2 || {sum} == 3"),
        _ => format!("dead: {sum} == 3"),
    };
    let target = if method == Method::CopyBuffer { " in the second board" } else { "" };
    let remarks = [
        format!(
            "rows {}, columns {}: sum = {sum}",
            span(row, trace.start.rows()),
            span(col, trace.start.cols())
        ),
        format!("{condition} is {lives}"),
        format!(
            "{}: {} -> {}{target}",
            trace.rule(step).name(),
            method.show(before),
            method.show(after)
        ),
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

fn misread_note(trace: &Trace, step: Step, first: Option<Step>) -> String {
    let changed = step.window().into_iter().flatten().find(|&(r, c)| trace.misreads(step, r, c));
    let Some((r, c)) = changed.filter(|_| first == Some(step)) else { return String::new() };
    let (was, is) = (trace.start.cells()[r][c], trace.stored[r][c]);
    format!(
        "\n{BAD}^ The first cell to read a changed neighbour: ({r},{c}) was {was} and is {is} already.{BAD:#}"
    )
}

fn summary(trace: &Trace) -> String {
    let mut totals = BTreeMap::new();
    for step in trace.steps() {
        *totals.entry(trace.rule(step).name()).or_insert(0) += 1;
    }
    let lines: Vec<String> = totals
        .iter()
        .map(|(rule, cells)| format!("  {rule:<17}{}", count(cells, "cell")))
        .collect();
    let (row, col) = trace
        .steps()
        .find(|step| step.after != step.before)
        .map_or((0, 0), |step| (step.row, step.col));
    format!(
        "{BOLD}First pass, in short{BOLD:#}\n{}\nTo see one cell in full, add for example: --cell {row},{col}",
        lines.join("\n")
    )
}
