//! From a file as people keep it to the one solution in it that is judged.

mod choice;
mod reading;
mod regions;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::{Context, Result};

use crate::judge::Task;
use crate::learner::languages::{self, Language};
use crate::learner::source::{self, Definition, Outline};
use crate::words::say;
use choice::Candidate;
pub use reading::read;

/// What the user asked for. The file decides the rest.
#[derive(Clone, Default)]
pub struct Wanted {
    pub task: Option<Task>,
    /// The name of a class or a function, or a place from 1.
    pub entry: Option<String>,
}

#[derive(Clone)]
pub struct Submission {
    /// The file, as the user named it.
    pub name: String,
    pub language: &'static Language,
    pub task: Task,
    /// The part that is judged. Its lines have the file's numbers.
    pub text: String,
    /// The whole file, if `text` is a marked region of it.
    pub whole: Option<String>,
    pub function: String,
    /// `None` if it is left to the driver to find the function, or to find it missing.
    pub definition: Option<Definition>,
    /// Every solution in the file.
    pub entries: Vec<Entry>,
    /// A function whose name is nearly the right one.
    pub near_miss: Option<String>,
}

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    pub line: u32,
    pub is_judged: bool,
}

impl Submission {
    pub fn of_file(path: &Path, wanted: &Wanted) -> Result<Self> {
        let name = path.display().to_string();
        let text = read(path).with_context(|| say!("cannot-read", file = &name))?;
        Self::of_text(&name, languages::of_text(path, &text)?, &text, wanted)
    }

    pub fn of_text(
        name: &str,
        language: &'static Language,
        file: &str,
        wanted: &Wanted,
    ) -> Result<Self> {
        let marked = regions::marked(file);
        let whole = (!marked.is_empty()).then(|| (language.allow)(file));
        let parts = if marked.is_empty() { vec![file.to_owned()] } else { marked };
        let parts: Vec<String> = parts.iter().map(|part| (language.allow)(part)).collect();
        let outlines: Vec<_> = parts.iter().map(|it| Outline::read(it, &language.syntax)).collect();
        let mut all = Vec::new();
        for (part, outline) in outlines.iter().enumerate() {
            let definitions = outline.iter().flat_map(source::definitions);
            all.extend(definitions.map(|definition| Candidate { part, definition }));
        }

        let (task, named_for) = choice::task(name, &all, &parts.concat(), wanted.task)?;
        let candidates = choice::candidates(&all, named_for);
        let chosen =
            choice::choose(name, language, &candidates, named_for, wanted.entry.as_deref())?;
        let entry = |it: &&Candidate| Entry {
            name: it.name(named_for),
            line: it.definition.line,
            is_judged: chosen.is_some_and(|chosen| std::ptr::eq(chosen, *it)),
        };
        let mut submission = Self {
            name: name.to_owned(),
            function: named_for.functions()[usize::from(language.id == "rust")].to_owned(),
            text: parts[0].clone(),
            definition: None,
            entries: candidates.iter().map(entry).collect(),
            near_miss: choice::near_miss(&all, named_for),
            language,
            task,
            whole,
        };
        if let Some(Candidate { part, definition }) = chosen
            && let Some(outline) = &outlines[*part]
        {
            let rivals = candidates.iter().filter(|it| it.part == *part).map(|it| &it.definition);
            submission.text = source::without_rivals(outline, definition, &Vec::from_iter(rivals));
            submission.function = definition.name.clone();
            submission.definition = Some(definition.clone());
        }
        Ok(submission)
    }

    /// The starter of the same language, which must build and run on a sound toolchain.
    pub fn starter(&self) -> Result<Self> {
        let (name, text) = self.language.starter(Task::Classic)[0];
        Self::of_text(name, self.language, text, &Wanted::default())
    }

    /// The class or the function that is judged.
    pub fn entry(&self) -> Option<&str> {
        self.entries.iter().find(|entry| entry.is_judged).map(|entry| entry.name.as_str())
    }
}
