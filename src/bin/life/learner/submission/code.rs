//! A file, or a marked region of it, made fit to be built alone. Each line keeps its number.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::learner::languages::Language;
use crate::learner::syntax::{self, Definition, Edits, blank, notes};
use crate::outline::{Node, Outline, Role};

pub struct Code {
    /// Of the code without its notes.
    pub outline: Outline,
    /// The lines that are no code, by their numbers.
    pub notes: BTreeMap<u32, String>,
}

impl Code {
    pub fn read(language: &Language, text: &str) -> Result<Self> {
        let grammar = &language.grammar;
        let mut outline = with_class(language, grammar.outline(text)?)?;
        let mut notes = BTreeMap::new();
        if outline.has(Role::Error) || !has_solution(&outline) {
            let spans = notes::find(grammar, outline.text())?;
            for span in &spans {
                let lines = outline.text()[span.clone()].lines().map(str::to_owned);
                notes.extend((outline.line_at(span.start)..).zip(lines));
            }
            outline = with_class(language, grammar.outline(&blank(outline.text(), spans))?)?;
        }

        let allowed = (language.allow)(&outline);
        if allowed != outline.text() {
            outline = grammar.outline(&allowed)?;
        }
        Ok(Self { outline, notes })
    }
}

/// The code with the notes back in it, since only the toolchain can tell that they are no code.
/// Blank lines at the end are dropped: an error at the end of the file is then on its last line.
pub fn with_lines(text: &str, lines: &BTreeMap<u32, String>) -> String {
    let numbered = (1..).zip(text.split('\n'));
    let merged: Vec<&str> =
        numbered.map(|(number, line)| lines.get(&number).map_or(line, String::as_str)).collect();
    merged.join("\n").trim_end().to_owned()
}

fn has_solution(outline: &Outline) -> bool {
    syntax::definitions(outline).iter().any(|found| found.is_solution())
}

/// Puts a class around methods that were saved without theirs.
fn with_class(language: &Language, outline: Outline) -> Result<Outline> {
    let is_loose = outline.all(Role::Loose).any(|member| member.ancestor(Role::Class).is_none());
    let is_solution = |class: Node| class.name().is_some_and(|name| name.text() == "Solution");
    let has_class = outline.all(Role::Class).any(is_solution)
        || syntax::definitions(&outline)
            .iter()
            .any(|found| found.is_solution() && found.class().is_some());
    let is_preamble =
        |item: &Node| [Role::Import, Role::Tie].iter().any(|role| item.also(*role).is_some());
    let members: Vec<Node> = outline.all(Role::Item).filter(|item| !is_preamble(item)).collect();

    if let Some((open, close)) = language.class_around
        && let Some((first, last)) = members.first().zip(members.last())
        && !has_class
        && (is_loose || outline.has(Role::Error))
    {
        let mut edits = Edits::default();
        edits.wrap(first.span().start..last.span().end, &format!("{open} "), &format!(" {close}"));
        let enclosed = language.grammar.outline(&edits.apply(outline.text()))?;
        // A class that lacks its last brace would parse with this one, and be inside ours.
        let is_a_member = |found: &Definition| found.is_solution() && found.scopes.len() == 1;
        if syntax::definitions(&enclosed).iter().any(is_a_member) && !enclosed.has(Role::Error) {
            return Ok(enclosed);
        }
    }
    Ok(outline)
}
