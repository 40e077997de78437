//! Which line of a lesson each frame of the page runs, in any of the five languages.

use serde_json::{Value, json};

use crate::outline::{Node, Outline, Role};

const ENTRIES: [&str; 2] = ["gameOfLife", "next_generation"];

/// As `Lines` in `page/approaches.js`. `None` if the lesson does not have the usual form: a first
/// pass that counts and writes, and then perhaps a second one.
pub fn of(outline: &Outline) -> Option<Value> {
    let is_entry =
        |function: &Node| function.name().is_some_and(|name| ENTRIES.contains(&name.word()));
    let entry = outline.all(Role::Function).find(is_entry)?;
    let is_outermost = |node: &Node| {
        node.ancestors().find(|outer| outer.is(Role::Body)) == entry.child(Role::Body)
    };
    let mut passes = entry.all(Role::Loop).filter(|pass| is_outermost(pass) && !pass.is_clause());
    let (first, second) = (passes.next()?, passes.next());

    let counts = |statement: &Node| {
        statement.has(Role::Call)
            || (statement.is(Role::Update) || statement.has(Role::Update))
                && statement.has(Role::Subscript)
    };
    let count = first.all(Role::Statement).find(counts)?;
    // With markers, the write for a live cell comes before that for a dead one.
    let writes: Vec<Node> =
        first.all(Role::Subscript).filter(|cell| cell.assignment().is_some()).collect();
    let changes = [*writes.last()?, *writes.first()?];
    // Where the write has a condition, a cell that stays as it is only runs that.
    let stays = changes.map(|write| match write.ancestor(Role::Branch) {
        Some(branch) => branch.all(Role::Test).rfind(|test| test.id < write.id).unwrap_or(write),
        None => write,
    });
    let finish = second.and_then(|pass| pass.all(Role::Statement).next());

    let outside: Vec<Node> = entry.all(Role::Statement).filter(is_outermost).collect();
    let grid = writes[0].identifiers().next()?.text();
    let makes_it = |statement: &&Node| statement.assigned().iter().any(|name| name.text() == grid);
    let copy = outside.iter().find(makes_it).filter(|statement| statement.id < first.id);
    let copies_back = outside.last().filter(|statement| statement.id > first.id);
    Some(json!({
        "start": copy.unwrap_or(&entry).line(),
        "count": count.line(),
        "changes": changes.map(Node::line),
        "stays": stays.map(Node::line),
        "finish": finish.map(Node::line),
        "done": copies_back.map_or(entry.last_line(), |statement| statement.line()),
        "copy": copy.map(|_| grid),
        "startsDead": copy.is_some_and(|copy| copy.all(Role::Size).count() == 2),
    }))
}
