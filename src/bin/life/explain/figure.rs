//! A trace as an SVG figure: before, after the first pass, and after.

use super::walkthrough::{Lesson, Walkthrough};
use crate::rule;
use crate::words::boards::about;
use crate::words::say;

const CELL: usize = 44;
const GAP: usize = 96;
const MARGIN: usize = 24;
const TOP: usize = 56;
/// A panel is at least as wide as its title.
const NARROWEST: usize = 3 * CELL;

const STYLE: &str = "<style>
text { font: 14px system-ui, sans-serif; text-anchor: middle; fill: #1d2433 }
.title { font-weight: 600 }
.code, .cell text { font-family: ui-monospace, Menlo, Consolas, monospace }
.cell text { font-size: 18px; fill: #5d6678 }
.cell rect { fill: #eceef3 }
.cell .future { fill: #b3470a; font-weight: 700; text-decoration: underline }
.live rect { fill: #23304d }
.live text { fill: #fff }
.live .future { fill: #ffc27a }
path { fill: none; stroke: #5d6678; stroke-width: 2 }
</style>";

pub fn svg(trace: &Walkthrough) -> String {
    let (middle, first, second, caption) = match trace.method {
        Lesson::WindowSum | Lesson::NeighbourBitmask => (
            say!("figure-both-bits"),
            "|= 2".to_owned(),
            "&gt;&gt;= 1".to_owned(),
            say!("figure-bits-caption"),
        ),
        Lesson::Sentinel => (
            say!("figure-markers"),
            say!("figure-mark"),
            "&gt; 0".to_owned(),
            say!("figure-markers-caption"),
        ),
        Lesson::CopyBuffer => (
            say!("figure-second-board"),
            say!("figure-decide"),
            say!("figure-copy"),
            say!("figure-copy-caption"),
        ),
        Lesson::RowBuffer => unreachable!("it is not drawn"),
        Lesson::Naive => (
            say!("figure-overwritten"),
            say!("figure-decide"),
            String::new(),
            say!("figure-naive-caption"),
        ),
    };
    // The naive attempt has no second pass, so its last panel shows what it missed.
    let last =
        if trace.method == Lesson::Naive { say!("figure-should-be") } else { say!("figure-after") };
    let titles = [say!("figure-before"), middle, last];
    let arrows = [first, second];
    let summary = about(trace.method.name(), &titles.join(&say!("list-comma")));
    let expected = rule::next(&trace.start);
    let panel_width = (trace.start.cols() * CELL).max(NARROWEST);
    let width = 2 * MARGIN + 3 * panel_width + 2 * GAP;
    let bottom = TOP + trace.start.rows() * CELL;
    let height = bottom + 48;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        ),
        format!("<title>{summary}</title>"),
        STYLE.to_owned(),
        r##"<rect width="100%" height="100%" rx="12" fill="#fff"/>"##.to_owned(),
        format!(r#"<text x="{}" y="{}">{caption}</text>"#, width / 2, bottom + 26),
    ];

    for (panel, title) in titles.iter().enumerate() {
        let left = MARGIN + panel * (panel_width + GAP);
        lines.push(format!(
            r#"<text class="title" x="{}" y="38">{title}</text>"#,
            left + panel_width / 2
        ));
        for step in trace.steps() {
            let result = expected.cells()[step.row][step.col];
            let (live, text) = match (panel, trace.method) {
                (0, _) => (step.before, step.before.to_string()),
                (1, method) if method.uses_two_bits() => {
                    let class = if result == 1 { r#" class="future""# } else { "" };
                    (
                        step.before,
                        format!("<tspan{class}>{}</tspan>{}", step.after >> 1, step.after & 1),
                    )
                }
                (1, Lesson::Sentinel) => (step.before, step.after.to_string()),
                (1, _) => (step.after, step.after.to_string()),
                _ => (result, result.to_string()),
            };
            let x = left + (panel_width - trace.start.cols() * CELL) / 2 + step.col * CELL;
            lines.push(cell(x, TOP + step.row * CELL, live == 1, &text));
        }
        if let Some(label) = arrows.get(panel).filter(|label| !label.is_empty()) {
            let (x, y) = (left + panel_width + GAP / 2, (TOP + bottom) / 2);
            lines.push(format!(r#"<path d="M{} {y}h56m-8-6 8 6-8 6"/>"#, x - 28));
            lines.push(format!(r#"<text class="code" x="{x}" y="{}">{label}</text>"#, y - 14));
        }
    }
    lines.join("\n") + "\n</svg>\n"
}

fn cell(x: usize, y: usize, live: bool, text: &str) -> String {
    let class = if live { "cell live" } else { "cell" };
    let square = r#"<rect x="2" y="2" width="40" height="40" rx="7"/>"#;
    format!(
        r#"<g class="{class}" transform="translate({x} {y})">{square}<text x="22" y="28">{text}</text></g>"#
    )
}
