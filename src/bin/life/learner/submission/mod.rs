//! From a file as people keep it to the one solution in it that is judged.

mod choice;
mod code;
mod extras;
pub mod language;
mod reading;
mod regions;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::judge::Task;
use crate::learner::languages::Language;
use crate::learner::syntax::{self, Definition};
use crate::outline::Role;
use crate::words::{name_of, say};
use choice::Candidate;
use code::{Code, with_lines};
pub use extras::{Extra, Kind};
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
    /// The file, as the user named it, and that as it can be printed.
    pub path: PathBuf,
    pub name: String,
    /// Its text, as it was read.
    pub file: String,
    pub language: &'static Language,
    pub task: Task,
    /// The code around the solution, without its rivals, and the lines among it that are no code.
    pub code: String,
    pub notes: BTreeMap<u32, String>,
    /// What is built: those two, without what is `left_out`. Its lines have the file's numbers.
    pub text: String,
    pub left_out: Vec<Extra>,
    pub function: String,
    /// `None` if it is left to the driver to find the function, or to find it missing.
    pub definition: Option<Definition>,
    /// Every solution in the file.
    pub entries: Vec<Entry>,
    /// A function whose name is nearly the correct one.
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
        let name = name_of(path);
        let text = read(path).with_context(|| say!("cannot-read", file = &name))?;
        let submission = Self::of_text(&name, language::of_file(path, &text)?, &text, wanted)?;
        Ok(Self { path: path.to_owned(), ..submission })
    }

    pub fn of_text(
        name: &str,
        language: &'static Language,
        file: &str,
        wanted: &Wanted,
    ) -> Result<Self> {
        let parts =
            regions::parts(language, file).with_context(|| say!("cannot-read", file = name))?;
        let mut all = Vec::new();
        for (part, code) in parts.iter().enumerate() {
            let definitions = syntax::definitions(&code.outline);
            all.extend(definitions.into_iter().map(|definition| Candidate { part, definition }));
        }

        let (task, named_for) = choice::task(name, &all, file, wanted.task)?;
        let candidates = choice::candidates(&all, named_for);
        let chosen =
            choice::choose(name, language, &candidates, named_for, wanted.entry.as_deref())?;
        let entry = |candidate: &&Candidate| Entry {
            name: candidate.name(named_for),
            line: candidate.definition.line,
            is_judged: chosen.is_some_and(|chosen| std::ptr::eq(chosen, *candidate)),
        };

        let part = chosen.map_or(0, |chosen| chosen.part);
        let code: &Code = &parts[part];
        let definition = chosen.map(|chosen| chosen.definition.clone());
        let own_code = match &definition {
            Some(definition) => {
                let beside = candidates.iter().filter(|candidate| candidate.part == part);
                let solutions: Vec<_> = beside.map(|candidate| &candidate.definition).collect();
                syntax::without_rivals(&code.outline, definition, &solutions)
            }
            None => code.outline.text().to_owned(),
        };
        Ok(Self {
            path: name.into(),
            name: name.to_owned(),
            file: file.to_owned(),
            language,
            task,
            text: with_lines(&own_code, &code.notes),
            code: own_code,
            notes: code.notes.clone(),
            left_out: Vec::new(),
            function: definition
                .as_ref()
                .map_or(language.function(named_for), |found| &found.name)
                .to_owned(),
            definition,
            entries: candidates.iter().map(entry).collect(),
            near_miss: choice::near_miss(&all, named_for),
        })
    }

    /// What to try if the file fails, in case that comes from how it was read.
    pub fn other_readings(&self) -> Result<Vec<Self>> {
        let mut readings = Vec::new();
        let Some(own) = self.definition.as_ref().filter(|_| self.entries.len() == 1) else {
            return Ok(readings);
        };
        // The grammar may have lost the class around the function. The driver can look for it.
        if self.language.grammar.outline(&self.text)?.has(Role::Error) {
            readings.push(Self { definition: None, ..self.clone() });
        }
        // A marked region may be a member of a class whose other members it needs.
        if regions::marked(&self.file).len() == 1 {
            let Code { outline, notes } = Code::read(self.language, &self.file)?;
            let definition =
                syntax::definitions(&outline).into_iter().find(|found| found.is_same_as(own));
            let (code, text) = (outline.text().to_owned(), with_lines(outline.text(), &notes));
            readings.push(Self { code, notes, text, definition, ..self.clone() });
        }
        Ok(readings)
    }

    /// The starter of the same language, which must build and run on a sound toolchain.
    pub fn starter(&self) -> Result<Self> {
        let (name, text) = self.language.starter(Task::Classic)[0];
        let starter = Self::of_text(name, self.language, text, &Wanted::default())?;
        Ok(Self { path: self.path.clone(), ..starter })
    }

    /// The folder that the file is in, or else the working folder.
    pub fn folder(&self) -> PathBuf {
        let parent = self.path.parent().filter(|parent| parent.is_dir());
        parent.unwrap_or(Path::new(".")).to_owned()
    }

    /// The class or the function that is judged.
    pub fn entry(&self) -> Option<&str> {
        self.entries.iter().find(|entry| entry.is_judged).map(|entry| entry.name.as_str())
    }
}

/// Whether a file holds a solution, one whose name is nearly correct, or one that a syntax error
/// hides. A source file that cannot be read may hold one too.
pub fn is_meant_as_solution(path: &Path) -> bool {
    let language = language::by_extension(path);
    if language.is_none() && !language::is_plain_name(path) {
        return false;
    }
    let Ok(text) = read(path) else { return language.is_some() };
    let Some(language) = language.or_else(|| language::by_content(&text)) else { return false };
    let Ok(parts) = regions::parts(language, &text) else { return true };
    let is_hidden = |code: &Code| {
        language::mentions_a_task(&text)
            && (code.outline.has(Role::Error) || !code.notes.is_empty())
    };
    let is_named_so = |definition: Definition| {
        definition.is_solution()
            || Task::ALL.into_iter().any(|task| choice::is_near(&definition.name, task))
    };
    parts.iter().any(|code| {
        is_hidden(code) || syntax::definitions(&code.outline).into_iter().any(is_named_so)
    })
}
