//! Which language a file is in.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::code::Code;
use crate::judge::Task;
use crate::learner::languages::{self, Language};
use crate::learner::syntax;
use crate::outline::Role;
use crate::words::{all_of, name_of, say};

/// A language that people solve the problem in, and that the judge does not support.
struct Unsupported {
    name: &'static str,
    extensions: &'static [&'static str],
    /// A file in it has one of these, white space aside. A file in a supported language has none.
    signs: &'static [&'static str],
}

const UNSUPPORTED: [Unsupported; 10] = [
    Unsupported { name: "Jupyter Notebook", extensions: &["ipynb"], signs: &["\"nbformat\":"] },
    Unsupported { name: "TypeScript", extensions: &["ts", "tsx", "mts"], signs: &[":number[][]"] },
    Unsupported { name: "Swift", extensions: &["swift"], signs: &[":inout[[Int]]"] },
    Unsupported { name: "Go", extensions: &["go"], signs: &["funcgameOfLife("] },
    Unsupported { name: "C#", extensions: &["cs"], signs: &["usingSystem", "].Length"] },
    Unsupported { name: "Kotlin", extensions: &["kt"], signs: &["fungameOfLife("] },
    Unsupported { name: "C", extensions: &["c"], signs: &["int*boardColSize"] },
    Unsupported { name: "PHP", extensions: &["php"], signs: &["(&$board)"] },
    Unsupported { name: "Ruby", extensions: &["rb"], signs: &[] },
    Unsupported { name: "Scala", extensions: &["scala"], signs: &[":Array[Array[Int]]"] },
];

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn by_extension(path: &Path) -> Option<&'static Language> {
    let extension = extension(path);
    languages::ALL.into_iter().find(|language| language.extensions.contains(&extension.as_str()))
}

fn unsupported_by_extension(path: &Path) -> Option<&'static str> {
    let extension = extension(path);
    let found = UNSUPPORTED.iter().find(|other| other.extensions.contains(&extension.as_str()));
    found.map(|other| other.name)
}

fn unsupported_by_content(text: &str) -> Option<&'static str> {
    let dense: String = text.split_whitespace().collect();
    let found =
        UNSUPPORTED.iter().find(|other| other.signs.iter().any(|sign| dense.contains(sign)));
    found.map(|other| other.name)
}

/// Whether the extension is that of a programming language, supported or not.
pub fn is_source(path: &Path) -> bool {
    by_extension(path).is_some() || unsupported_by_extension(path).is_some()
}

/// Whether a name says nothing of the language: `notes.txt`, `Solution` or `289. Game of Life`.
pub fn is_plain_name(path: &Path) -> bool {
    const LONGEST_EXTENSION: usize = 8;
    let extension = extension(path);
    ["", "txt"].contains(&extension.as_str())
        || extension.len() > LONGEST_EXTENSION
        || extension.contains(' ')
}

/// The language of a file, by its extension or, if that says nothing, by its text.
pub fn of_file(path: &Path, text: &str) -> Result<&'static Language> {
    if let Some(language) = by_extension(path) {
        return Ok(language);
    }
    let file = name_of(path);
    let is_plain = is_plain_name(path);
    let unsupported =
        if is_plain { unsupported_by_content(text) } else { unsupported_by_extension(path) };
    if let Some(language) = unsupported {
        bail!(not_supported(&file, language));
    }
    is_plain.then(|| by_content(text)).flatten().with_context(|| {
        let extensions = languages::ALL.map(|language| format!(".{}", language.extensions[0]));
        say!("unknown-extension", file = file, extensions = extensions.join(", "))
    })
}

fn not_supported(file: &str, language: &str) -> String {
    let supported = all_of(languages::ALL.map(|language| language.name));
    say!("language-not-supported", file = file, language = language, supported = supported)
}

/// The one language in which the text has a solution without a syntax error.
pub fn by_content(text: &str) -> Option<&'static Language> {
    if !mentions_a_task(text) {
        return None;
    }
    let fitting: Vec<_> =
        languages::ALL.into_iter().filter(|language| fits(language, text)).collect();
    if let [only] = fitting[..] { Some(only) } else { None }
}

pub fn mentions_a_task(text: &str) -> bool {
    Task::Classic.functions().iter().any(|name| text.contains(name))
}

fn fits(language: &Language, text: &str) -> bool {
    let Ok(Code { outline, .. }) = Code::read(language, text) else { return false };
    let solutions = syntax::definitions(&outline).into_iter().filter(|found| found.is_solution());
    let mut functions = solutions.filter_map(|found| outline.node(found.node));
    functions.any(|function| !function.ancestor(Role::Item).unwrap_or(function).has(Role::Error))
}

/// A sentence for a file that fails to build, if it is plainly not in the language of its extension.
pub fn mismatch(file: &str, language: &Language, text: &str) -> Option<String> {
    let is_odd = || language.grammar.outline(text).is_ok_and(|outline| outline.has(Role::Error));
    if let Some(other) = unsupported_by_content(text)
        && (is_odd() || !mentions_a_task(text))
    {
        return Some(not_supported(file, other));
    }
    let other = (!fits(language, text)).then(|| by_content(text))??;
    Some(say!(
        "other-language",
        file = file,
        language = other.name,
        extension = other.extensions[0]
    ))
}
