//! Practice folders: writing one, and finding the solution in one.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::languages::{self, Language};
use crate::output::shell_word;
use crate::words::{self, say};

pub const DEFAULT_FOLDER: &str = "life-practice";
pub const PROBLEM_FILE: &str = "PROBLEM.md";

/// Writes all the files or, if any is there already, none. Gives the solution's path.
pub fn create(folder: &Path, language: &Language) -> Result<PathBuf> {
    let mut files = language.starter.to_vec();
    files.push((PROBLEM_FILE, words::PROBLEM));
    for (name, _) in &files {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() {
            bail!(say!(
                "start-taken",
                file = path.display().to_string(),
                fresh = shell_word(&fresh_name(folder)),
                language = language.id,
            ));
        }
    }
    for (name, text) in files {
        let path = folder.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            File::create_new(&path)?.write_all(text.as_bytes())
        };
        write().with_context(|| say!("cannot-write", file = path.display().to_string()))?;
    }
    Ok(folder.join(language.starter[0].0))
}

/// `folder` with the first number after it that is free.
fn fresh_name(folder: &Path) -> String {
    let stem = match folder.file_name() {
        Some(name) => folder.with_file_name(name),
        None => folder.join(DEFAULT_FOLDER),
    };
    let mut names = (2..).map(|n| format!("{}-{n}", stem.display()));
    names.find(|name| !Path::new(name).exists()).unwrap_or_default()
}

/// The file to judge: the one named, or the solution in the folder named or in the one at hand.
pub fn find_solution(named: Option<&Path>) -> Result<PathBuf> {
    let folders = match named {
        Some(path) if !path.is_dir() => return Ok(path.to_owned()),
        Some(folder) => vec![folder],
        None if Path::new("..").join(PROBLEM_FILE).is_file() => {
            ["", DEFAULT_FOLDER, ".."].map(Path::new).to_vec()
        }
        None => ["", DEFAULT_FOLDER].map(Path::new).to_vec(),
    };
    for folder in folders {
        match &solutions_in(folder)[..] {
            [] => {}
            [only] => return Ok(only.clone()),
            [one, other, ..] => bail!(say!(
                "two-solutions",
                one = one.display().to_string(),
                other = other.display().to_string(),
            )),
        }
    }
    bail!(match named {
        Some(folder) => say!("no-solution-in", folder = folder.display().to_string()),
        None => say!("no-solution-here"),
    })
}

/// The files in `folder` that have a starter's name.
fn solutions_in(folder: &Path) -> Vec<PathBuf> {
    let is_practice = folder.join(PROBLEM_FILE).is_file();
    let mentions_life =
        |path: &Path| fs::read_to_string(path).is_ok_and(|text| text.contains("fn game_of_life"));
    let mut found = languages::ALL.map(|language| folder.join(language.starter[0].0)).to_vec();
    found.retain(|path| path.is_file());
    // Any Rust project has a src/lib.rs.
    found.retain(|path| is_practice || !path.ends_with("lib.rs") || mentions_life(path));
    found
}
