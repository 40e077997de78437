//! The parts of a file that its solution can do without, should the toolchain reject them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use anyhow::Result;

use super::Submission;
use super::code::with_lines;
use crate::learner::languages::has_any;
use crate::learner::syntax::usage::{self, Item, Names};
use crate::learner::syntax::{self, blank};
use crate::outline::{Node, Role, Span};

#[derive(Clone)]
pub struct Extra {
    pub kind: Kind,
    pub lines: RangeInclusive<u32>,
    /// In the code without its notes, where a note takes no room.
    span: Span,
    /// The names in it that the solution uses, and that nothing else defines. `None` for an import
    /// that may bring any name, such as an `#include`.
    may_define: Option<BTreeSet<String>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Text that is no code.
    Note,
    /// Even one that the solution uses: the judge may supply the same name.
    Import,
    /// Code that tries the solution out.
    Demo,
    /// Other code that runs when the file is loaded.
    Statement,
    /// A function or a class.
    Unused,
}

impl Extra {
    /// Whether this may have defined a name that a toolchain's sentence says is unknown.
    pub fn may_define_a_name_in(&self, sentence: &str) -> bool {
        let is_named =
            |names: &BTreeSet<String>| usage::words(sentence).any(|word| names.contains(word));
        self.may_define.as_ref().is_none_or(is_named)
    }
}

impl Submission {
    pub fn extras(&self) -> Result<Vec<Extra>> {
        let Some(definition) = &self.definition else { return Ok(Vec::new()) };
        let grammar = &self.language.grammar;
        let whole = grammar.outline(&self.code)?;
        let definitions = syntax::definitions(&whole);
        let found = definitions.iter().find(|found| found.is_same_as(definition));
        let Some(function) = found.and_then(|found| whole.node(found.node)) else {
            return Ok(Vec::new());
        };
        // What only a test inside the class uses is not needed either.
        let tests: Vec<Node> =
            whole.all(Role::Demo).filter(|test| !test.contains(function)).collect();
        let outline = grammar.outline(&blank(&self.code, tests.iter().map(|test| test.span())))?;
        let items = usage::items(&outline);
        let Some(own) = items.iter().position(|item| item.span.contains(&function.span().start))
        else {
            return Ok(Vec::new());
        };

        let solution = &items[own].defines | &Names::from([definition.name.as_str()]);
        let is_demo = usage::users(&items, solution.iter().copied());
        let mut is_needed = usage::needed(&items, &solution | &items[own].uses, &solution);
        is_needed[own] = true;
        if let Some(next) = items.get(own + 1).filter(|_| !is_demo[own + 1]) {
            is_needed[own + 1] |= is_the_rest_of(function, next, &items);
        }
        let needed = items.iter().zip(&is_needed).filter(|(_, is_needed)| **is_needed);
        let undefined = undefined_in(needed.map(|(item, _)| item).collect());
        let defined_by = |text: &str| {
            Some(
                usage::words(text)
                    .filter(|word| undefined.contains(word))
                    .map(str::to_owned)
                    .collect(),
            )
        };
        let extra = |kind, span: Span| Extra {
            kind,
            lines: outline.line_at(span.start)..=outline.line_at(span.end - 1),
            may_define: defined_by(&self.code[span.clone()]),
            span,
        };

        let mut extras: Vec<Extra> =
            tests.iter().map(|test| extra(Kind::Demo, test.span())).collect();
        for (index, item) in items.iter().enumerate() {
            let kind = match item {
                _ if item.is_import() => Kind::Import,
                _ if is_needed[index] || closes_a_block(item) => continue,
                _ if !item.runs() => Kind::Unused,
                _ if is_demo[index] => Kind::Demo,
                _ => Kind::Statement,
            };
            let mut extra = extra(kind, item.span.clone());
            extra.may_define.take_if(|_| item.is_open_import());
            extras.push(extra);
        }
        let notes = Vec::from_iter(&self.notes);
        for note in notes.chunk_by(|(line, _), (next, _)| *line + 1 == **next) {
            let text: Vec<&str> = note.iter().map(|(_, text)| text.as_str()).collect();
            let lines = *note[0].0..=*note[note.len() - 1].0;
            extras.push(Extra {
                kind: Kind::Note,
                lines,
                span: 0..0,
                may_define: defined_by(&text.join(" ")),
            });
        }
        Ok(extras)
    }

    /// This version, with some more left out.
    pub fn without(&self, extras: &[Extra]) -> Self {
        let left_out = [&self.left_out, extras].concat();
        let mut notes = self.notes.clone();
        for note in left_out.iter().filter(|extra| extra.kind == Kind::Note) {
            notes.retain(|line, _| !note.lines.contains(line));
        }
        let code = blank(&self.code, left_out.iter().map(|extra| extra.span.clone()));
        Self { text: with_lines(&code, &notes), left_out, ..self.clone() }
    }

    /// Whether a failure is for want of a name that one of these may have defined.
    pub fn misses(&self, extras: &[Extra], message: &str) -> bool {
        let mut sentences =
            message.lines().filter(|line| has_any(line, self.language.loading.unknown_name));
        sentences.any(|sentence| extras.iter().any(|extra| extra.may_define_a_name_in(sentence)))
    }
}

/// The names that some items use, and that none of them declares. An import may have failed.
fn undefined_in<'a>(mut items: Vec<&Item<'a>>) -> Names<'a> {
    items.retain(|item| !item.is_import());
    let declarations = items
        .iter()
        .flat_map(|item| item.node.all(Role::Name).chain(item.node.all(Role::Variable)));
    let declared: Names = declarations.flat_map(|name| usage::words(name.text())).collect();
    let used: Names = items.iter().flat_map(|item| &item.uses).copied().collect();
    &used - &declared
}

/// After a brace too many or a lost indent, the rest of a function still uses its variables.
fn is_the_rest_of(function: Node, next: &Item, items: &[Item]) -> bool {
    let is_global = |name: &&str| items.iter().any(|item| item.defines.contains(name));
    next.uses.intersection(&usage::locals(function)).any(|name| !is_global(name))
}

/// A brace that closes nothing is an error in the code before it.
fn closes_a_block(item: &Item) -> bool {
    let text = item.node.text();
    item.node.has(Role::Error) && text.matches('}').count() > text.matches('{').count()
}
