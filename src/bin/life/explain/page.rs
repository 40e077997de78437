//! One self-contained page. It works the built-in approaches out in JavaScript, so that the reader
//! can change the board; a browser test holds it to `life explain --json`. A learner's own code
//! comes as a recording.

use life_kata::Board;
use serde_json::{Value, json};

use super::walkthrough::Lesson;
use super::{NAIVE_SOURCE, algorithm, lines};
use crate::learner::languages::{self, Language};
use crate::patterns::BUILT_IN;
use crate::words::Locale;

const STYLES: [&str; 4] = [
    include_str!("page/theme.css"),
    include_str!("page/layout.css"),
    include_str!("page/boards.css"),
    include_str!("page/phones.css"),
];

const SCRIPTS: [&str; 17] = [
    // What there is to show. These know nothing of the document.
    include_str!("page/rules.js"),
    include_str!("page/cells.js"),
    include_str!("page/grid.js"),
    include_str!("page/literal.js"),
    include_str!("page/reading.js"),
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
pub fn html(
    board: &Board,
    method: Lesson,
    language: &Language,
    recording: Option<Value>,
) -> String {
    let languages: Value = languages::ALL
        .iter()
        .map(|language| (language.id, json!({"name": language.name, "sources": sources(language)})))
        .collect();
    let named: Value = BUILT_IN.iter().map(|(name, rle)| (*name, rows_of(rle))).collect();
    let data = json!({
        "board": board.cells(),
        "method": method.name(),
        "code": language.id,
        // English is also what `life` speaks when nothing was chosen, so the browser decides then.
        "lang": (Locale::current() == Locale::Chinese).then_some(Locale::Chinese.tag()),
        "languages": languages,
        "named": named,
        "recording": recording,
    });

    include_str!("page/page.html")
        .replace("/* STYLE */", &STYLES.join("\n"))
        .replace("/* SCRIPTS */", &SCRIPTS.join("\n"))
        // With `<` escaped, nothing in the data can end its element.
        .replace("\"DATA\"", &data.to_string().replace('<', "\\u003c"))
}

/// The source of each approach that the page draws, and its lines.
fn sources(language: &Language) -> Value {
    let source = |method: Lesson| match language.solution(method.name()) {
        Ok(source) => source,
        Err(_) => algorithm(method.name()).unwrap_or(NAIVE_SOURCE),
    };
    let drawn = Lesson::SOLUTIONS.into_iter().filter(|method| method.is_drawn());
    let with_lines = |text: String| {
        let lines = language.grammar.outline(&text).ok().and_then(|outline| lines::of(&outline));
        json!({"text": text, "lines": lines})
    };
    drawn
        .chain([Lesson::Naive])
        .map(|method| (method.name(), with_lines(listing(source(method)))))
        .collect()
}

/// The code without the file's header, whose last paragraph gives the time and the space.
fn listing(source: &str) -> String {
    let last_paragraph = source.lines().skip_while(|line| !line.contains("Time O("));
    let code: Vec<&str> = last_paragraph.skip_while(|line| !line.is_empty()).collect();
    code.join("\n").trim().to_owned()
}

/// As in the page's address: `010-001-111`.
fn rows_of(rle: &str) -> String {
    let board: Board = rle.parse().expect("a built-in board");
    let digits = |row: &Vec<i32>| row.iter().map(i32::to_string).collect::<String>();
    board.cells().iter().map(digits).collect::<Vec<_>>().join("-")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_frame_of_each_lesson_has_its_line() {
        for language in languages::ALL {
            for (name, source) in sources(language).as_object().unwrap() {
                let lines: Vec<&str> = source["text"].as_str().unwrap().lines().collect();
                let has = |key: &Value, parts: &[&str]| {
                    let line = key.as_u64().map_or("", |number| lines[number as usize - 1]);
                    assert!(
                        parts.iter().any(|part| line.contains(part)),
                        "{} {name}: {line:?}",
                        language.id
                    );
                };
                let found = &source["lines"];
                has(
                    &found["start"],
                    if name == "copy-buffer" { &["next = ", "next_board = "] } else { &["board"] },
                );
                has(&found["count"], &["(board, i, j)", "+= board"]);
                has(&found["changes"][0], &["[j] = ", "[j] |= "]);
                has(&found["stays"][1], &["if ", "[j] = "]);
                if !["copy-buffer", "naive"].contains(&name.as_str()) {
                    has(&found["finish"], &[">>= 1", "> 0"]);
                }
            }
        }
    }
}
