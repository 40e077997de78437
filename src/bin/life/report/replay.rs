//! What the code did for a cell, in words and as JSON.

use life_kata::Board;
use serde_json::{Value, json};
use textwrap::core::display_width;

use super::layout::{excerpt, hanging, pad};
use crate::judge::Task;
use crate::judge::outcome::short_text;
use crate::judge::replay::{Account, Cell, Entry, Event, Op, Story, Write, WrongCells};
use crate::system::output::BOLD;
use crate::words::{self, all_of, place, say};

const MOST_EVENTS: usize = 24;
const LONGEST_QUOTE: usize = 160;

pub fn event_json(event: &Event) -> Value {
    json!({
        "op": if event.op == Op::Read { "read" } else { "write" },
        "on": on(event),
        "row": event.row,
        "col": event.col,
        "value": event.value,
        "line": event.line,
    })
}

/// Only the caller's board is called `board`.
fn on(event: &Event) -> &str {
    match &*event.name {
        _ if event.on_board => "board",
        "board" => "board (copy)",
        name => name,
    }
}

/// The events of an account, after the writes that changed what it read.
pub fn account_json(account: &Account) -> Value {
    let mut causes: Vec<Value> = Vec::new();
    for cause in account.entries.iter().filter_map(|entry| entry.changed_by.as_ref()) {
        if !causes.contains(&event_json(cause)) {
            causes.push(event_json(cause));
        }
    }
    causes.into_iter().chain(account.entries.iter().map(|it| event_json(&it.event))).collect()
}

/// What the rules say of a cell.
pub fn fate(task: Task, board: &Board, cell: Cell) -> String {
    words::fate(&place(cell), board.is_live(cell.0, cell.1), task.live_neighbours(board, cell))
}

pub fn account(cell: Cell, account: &Account) -> String {
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", say!("replay-title", cell = place(cell)))];
    let rows: Vec<[String; 3]> = account.entries.iter().map(|it| event_row(cell, it)).collect();
    let width = |column: usize| rows.iter().map(|it| display_width(&it[column])).max().unwrap_or(0);
    for (index, same) in rows.chunk_by(|one, other| one == other).enumerate() {
        if index == MOST_EVENTS {
            lines.push(format!("  {}", say!("and-more")));
            break;
        }
        let [line, action, note] = &same[0];
        let note = if same.len() > 1 && note.is_empty() {
            &say!("replay-times", n = same.len())
        } else {
            note
        };
        let row = format!("  {}  {}    {note}", pad(line, width(0)), pad(action, width(1)));
        lines.push(excerpt(&row, 1, ""));
    }
    lines.extend(story(&account.story).map(|sentence| hanging("  ", &sentence)));
    lines.join("\n")
}

/// The line, the action and a note.
fn event_row(own: Cell, entry: &Entry) -> [String; 3] {
    let event = &entry.event;
    let (value, is_plain) = (short_text(&event.value), event.on_board);
    let target = match is_plain {
        true => place(entry.cell),
        false => format!("{}[{}][{}]", event.name, event.row, event.col),
    };
    let action = match event.op {
        Op::Read => say!("replay-read", target = target, value = value),
        Op::Write if is_plain && entry.cell == own => say!("replay-wrote", value = value),
        Op::Write => say!("replay-wrote-into", target = target, value = value),
    };
    let note = match (entry.was_live.map(u8::from), &entry.changed_by) {
        (Some(was), Some(write)) => say!("replay-was", was = was, line = write.line),
        (Some(was), None) => say!("replay-should-hold", cell = place(entry.cell), was = was),
        _ if entry.cell != (event.row, event.col) => say!("replay-is", cell = place(entry.cell)),
        _ => String::new(),
    };
    [say!("replay-line", line = event.line), action, note]
}

pub fn story(story: &Story) -> Option<String> {
    let value = |write: &Write| short_text(&write.value);
    Some(match story {
        Story::Right => return None,
        Story::WrongCells(wrong) => wrong_cells(wrong),
        Story::Changed { neighbour, by, is_lost: true } => {
            say!("story-overwritten", cell = place(*neighbour), line = by.line, value = value(by))
        }
        Story::Changed { neighbour, by, is_lost: false } => {
            say!("story-marked", cell = place(*neighbour), line = by.line, value = value(by))
        }
        Story::WrongCopy { neighbour, name } => {
            say!("story-wrong-copy", cell = place(*neighbour), name = &**name)
        }
        Story::TooEarly(write) => say!("story-too-early", line = write.line, value = value(write)),
        Story::WrongDecision(Some(write)) => {
            say!("story-wrong-write", line = write.line, value = value(write))
        }
        Story::WrongDecision(None) => say!("story-no-write"),
        Story::Undone { right: Some(right), wrong } => say!(
            "story-undone",
            first = right.line,
            right = value(right),
            line = wrong.line,
            value = value(wrong),
        ),
        Story::Undone { right: None, wrong } => {
            say!("story-spoiled", line = wrong.line, value = value(wrong))
        }
        Story::Unfinished(Some(write)) => {
            say!("story-marker-left", line = write.line, value = value(write))
        }
        Story::Unfinished(None) => say!("story-unmarked-left"),
        Story::NotANumber(write) => {
            say!("story-not-a-number", line = write.line, value = value(write))
        }
        Story::NeverArrived { name } => say!("story-never-arrived", name = &**name),
        Story::SharedRows { name } => say!("story-shared-rows", name = &**name),
        Story::NothingArrives => say!("story-nothing-arrives"),
        Story::NeverVisited => say!("story-never-visited"),
        Story::Unclear(Some(write)) => {
            say!("story-unclear", line = write.line, value = value(write))
        }
        Story::Unclear(None) => say!("story-untouched"),
    })
}

fn wrong_cells(wrong: &WrongCells) -> String {
    let list =
        |cells: &[Cell]| (!cells.is_empty()).then(|| all_of(cells.iter().copied().map(place)));
    let sentences = [
        Some(say!("story-wrong-cells")),
        list(&wrong.missed).map(|cells| say!("story-missed", cells = cells)),
        list(&wrong.repeated).map(|cells| say!("story-repeated", cells = cells)),
        list(&wrong.outside).map(|cells| say!("story-outside", cells = cells)),
        wrong.itself.then(|| say!("story-itself")),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Lines of the file after their numbers, without the indent that they all have.
pub fn quote(lines: &[(u32, String)]) -> Option<String> {
    let width = lines.last()?.0.to_string().len();
    let texts: Vec<String> = lines.iter().map(|(_, text)| text.replace('\t', "    ")).collect();
    let texts = textwrap::dedent(&texts.join("\n"));
    let mut quoted = Vec::new();
    for ((number, _), text) in lines.iter().zip(texts.lines()) {
        let cut = if text.chars().count() > LONGEST_QUOTE { "..." } else { "" };
        let text: String = text.chars().take(LONGEST_QUOTE).collect();
        quoted.push(excerpt(&format!("{text}{cut}"), 1, &format!("  {number:width$} | ")));
    }
    Some(quoted.join("\n"))
}
