//! Other versions of a submission, for when it fails to build or to load.

use std::collections::BTreeSet;

use anyhow::Result;

use super::code::{Code, with_lines};
use super::{Submission, regions};
use crate::judge::outline::{Node, Outline, Role, Span};
use crate::learner::syntax::usage::{self, Item, Names};
use crate::learner::syntax::{self, Definition, blank};

/// Stands for the names of an import that does not list them, such as `#include`.
const ANY_NAME: &str = "*";

impl Submission {
    /// The whole file, if only a marked region of it was tried. The region may be a member of a
    /// class whose other members it needs.
    pub fn with_all_around(&self) -> Result<Option<Self>> {
        if regions::marked(&self.file).len() != 1 || self.entries.len() != 1 {
            return Ok(None);
        }
        let code = Code::read(self.language, &self.file)?;
        let definition = self.definition_in(&code.outline);
        let text = code.with_notes(code.outline.text());
        let (left_out, unimported) = Default::default();
        Ok(Some(Self { text, definition, left_out, unimported, ..self.clone() }))
    }

    /// Without the imports on the lines that errors point at. The solution may not use them, or the
    /// judge may supply the same names.
    pub fn without_imports_on(&self, error_lines: &BTreeSet<u32>) -> Result<Option<Self>> {
        let outline = self.language.grammar.outline(&self.text)?;
        let has_failed =
            |import: &Node| error_lines.range(import.line()..=import.last_line()).next().is_some();
        let items = usage::items(&outline);
        let failed: Vec<&Item> = items
            .iter()
            .filter(|item| item.node.also(Role::Import).as_ref().is_some_and(has_failed))
            .collect();
        let mut unimported = self.unimported.clone();
        for import in &failed {
            unimported.extend(import.defines.iter().map(|name| name.to_string()));
            unimported.extend(import.defines.is_empty().then(|| ANY_NAME.to_owned()));
        }
        let text = blank(&self.text, failed.iter().map(|item| item.span.clone()));
        Ok(self.reduced_to(text).map(|less| Self { unimported, ..less }))
    }

    /// Whether an error message has a name whose import was left out.
    pub fn misses_an_import(&self, message: &str) -> bool {
        usage::words(message).any(|word| self.unimported.contains(word))
    }

    /// Whether these errors may be for want of an import that an `earlier` version still had.
    pub fn may_miss_an_import_of(&self, earlier: &Self, errors: &str) -> bool {
        let mut dropped = self.unimported.difference(&earlier.unimported);
        dropped.any(|name| name == ANY_NAME || usage::words(errors).any(|word| word == name))
    }

    /// Without notes, tests, demo calls and all else that the solution does not use.
    pub fn without_surroundings(&self) -> Result<Option<Self>> {
        let Code { outline, mut notes } = Code::read(self.language, &self.text)?;
        let Some(definition) = self.definition_in(&outline) else { return Ok(None) };
        let function = outline.node(definition.node).expect("a node of this outline");
        let demos = outline.all(Role::Demo).filter(|demo| !demo.contains(function));
        let outline =
            self.language.grammar.outline(&blank(outline.text(), demos.map(Node::span)))?;

        let items = usage::items(&outline);
        let Some(own) = items.iter().position(|item| item.span.contains(&function.span().start))
        else {
            return Ok(None);
        };
        let mut solution: Names = items[own].defines.clone();
        solution.insert(&definition.name);
        let mut is_needed = usage::needed(&items, &solution | &items[own].uses, &solution);
        is_needed[own] = true;
        if is_cut_short(&items, own, &usage::locals(function)) {
            return Ok(None);
        }

        // A line that fails to parse may be the broken definition of something that is needed.
        let needed = || items.iter().zip(&is_needed).filter(|(_, is_needed)| **is_needed);
        let defined: Names = needed().flat_map(|(item, _)| &item.defines).copied().collect();
        let used: Names = needed().flat_map(|(item, _)| &item.uses).copied().collect();
        let undefined = &used - &defined;
        notes.retain(|_, line| names_defined_by(line).iter().any(|name| undefined.contains(name)));

        let unneeded = items.iter().zip(&is_needed).filter(|(_, is_needed)| !**is_needed);
        let spans: Vec<Span> = unneeded.map(|(item, _)| item.span.clone()).collect();
        Ok(self.reduced_to(with_lines(&blank(outline.text(), spans), &notes)))
    }

    fn definition_in(&self, outline: &Outline) -> Option<Definition> {
        let own = self.definition.as_ref()?;
        let mut definitions = syntax::definitions(outline).into_iter();
        definitions.find(|found| found.line == own.line && found.name == own.name)
    }

    /// Gives `None` if nothing is left out.
    fn reduced_to(&self, text: String) -> Option<Self> {
        let pairs = (1..).zip(self.text.lines().zip(text.lines()));
        let changed = pairs.filter(|(_, (old, new))| old.trim() != new.trim());
        let left_out: BTreeSet<u32> = changed.map(|(number, _)| number).collect();
        (!left_out.is_empty()).then(|| Self {
            text,
            left_out: &left_out | &self.left_out,
            ..self.clone()
        })
    }
}

/// Whether the item after the solution uses the solution's own variables, as the rest of a function
/// does after a stray brace or a lost indent.
fn is_cut_short(items: &[Item], own: usize, locals: &Names) -> bool {
    let is_defined = |name: &str| items.iter().any(|item| item.defines.contains(name));
    let is_stray_brace = |item: &Item| {
        item.node.has(Role::Error)
            && item.node.text().ends_with('}')
            && !item.node.text().contains('{')
    };
    items[own..].iter().any(is_stray_brace)
        || items.get(own + 1).is_some_and(|next| {
            let uses_local =
                next.uses.iter().any(|name| locals.contains(name) && !is_defined(name));
            let acts = next.node.has(Role::Subscript) || next.node.has(Role::Jump);
            uses_local && acts && !next.node.has(Role::Function)
        })
}

/// The names that a line may define, as `static int steps[] = {` and `def count(` do.
fn names_defined_by(line: &str) -> Vec<&str> {
    const MOST_WORDS: usize = 4;
    let head = line.split_once(['=', '(', '[', '{', ':']).map_or("", |(head, _)| head);
    let words: Vec<&str> = usage::words(head).collect();
    if words.len() <= MOST_WORDS { words.last().copied().into_iter().collect() } else { Vec::new() }
}
