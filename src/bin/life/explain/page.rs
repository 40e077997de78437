//! A trace as one self-contained page. The page replays the trace in JavaScript, so that the
//! reader can change the board; a browser test holds it to `life explain --json`.

use serde_json::{Value, json};

use super::NAIVE_SOURCE;
use super::trace::{Method, Trace};
use crate::names;

const SCRIPTS: [&str; 5] = [
    include_str!("page/trace.js"),
    include_str!("page/literal.js"),
    include_str!("page/words.js"),
    include_str!("page/view.js"),
    include_str!("page/controls.js"),
];

pub fn html(trace: &Trace) -> String {
    let drawn = Method::SOLUTIONS.into_iter().filter(|method| method.is_drawn());
    let solutions = drawn.map(|it| (it.name(), names::algorithm(it.name()).unwrap_or_default()));
    let sources = solutions.chain([(Method::Naive.name(), NAIVE_SOURCE)]);
    let sources: Value = sources.map(|(name, source)| (name, listing(source))).collect();
    let data =
        json!({"board": trace.start.cells(), "method": trace.method.name(), "sources": sources});

    include_str!("page/page.html")
        .replace("/* STYLE */", include_str!("page/page.css"))
        .replace("/* SCRIPTS */", &SCRIPTS.join("\n"))
        // With `<` escaped, nothing in the data can end its element.
        .replace("\"DATA\"", &data.to_string().replace('<', "\\u003c"))
}

/// The code without the file's header.
fn listing(source: &str) -> String {
    let is_header = |line: &&str| line.is_empty() || line.starts_with("//!");
    source.lines().skip_while(is_header).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}
