//! One self-contained page. It works the built-in approaches out in JavaScript, so that the reader
//! can change the board; a browser test holds it to `life explain --json`. A learner's own code
//! comes as a recording.

use life_kata::Board;
use serde_json::{Value, json};

use super::trace::Method;
use super::{NAIVE_SOURCE, algorithm};

const STYLES: [&str; 3] = [
    include_str!("page/theme.css"),
    include_str!("page/layout.css"),
    include_str!("page/boards.css"),
];

const SCRIPTS: [&str; 16] = [
    // What there is to show. These know nothing of the document.
    include_str!("page/rules.js"),
    include_str!("page/cells.js"),
    include_str!("page/grid.js"),
    include_str!("page/literal.js"),
    include_str!("page/film.js"),
    include_str!("page/approaches.js"),
    include_str!("page/recording.js"),
    include_str!("page/english.js"),
    include_str!("page/chinese.js"),
    // Drawing it.
    include_str!("page/dom.js"),
    include_str!("page/boards.js"),
    include_str!("page/view.js"),
    // Answering the reader.
    include_str!("page/address.js"),
    include_str!("page/player.js"),
    include_str!("page/actions.js"),
    include_str!("page/controls.js"),
];

/// The page opens with the `recording` if there is one, and else with `method`.
pub fn html(board: &Board, method: Method, recording: Option<Value>) -> String {
    let drawn = Method::SOLUTIONS.into_iter().filter(|method| method.is_drawn());
    let solutions = drawn.map(|it| (it.name(), algorithm(it.name()).unwrap_or_default()));
    let sources = solutions.chain([(Method::Naive.name(), NAIVE_SOURCE)]);
    let sources: Value = sources.map(|(name, source)| (name, listing(source))).collect();
    let data = json!({
        "board": board.cells(),
        "method": method.name(),
        "sources": sources,
        "recording": recording,
    });

    include_str!("page/page.html")
        .replace("/* STYLE */", &STYLES.join("\n"))
        .replace("/* SCRIPTS */", &SCRIPTS.join("\n"))
        // With `<` escaped, nothing in the data can end its element.
        .replace("\"DATA\"", &data.to_string().replace('<', "\\u003c"))
}

/// The code without the file's header.
fn listing(source: &str) -> String {
    let is_header = |line: &&str| line.is_empty() || line.starts_with("//!");
    source.lines().skip_while(is_header).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}
