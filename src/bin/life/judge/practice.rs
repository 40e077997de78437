//! Practice folders: writing one, and finding the solution in one.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::languages::{self, Language};
use crate::output::shell_word;

pub const DEFAULT_FOLDER: &str = "life-practice";
const PROBLEM: (&str, &str) = ("PROBLEM.md", include_str!("starters/PROBLEM.md"));

/// Writes all the files or, if any is there already, none. Gives the solution's path.
pub fn create(folder: &Path, language: &Language) -> Result<PathBuf> {
    let files =
        language.starter.iter().chain([&PROBLEM]).map(|(name, text)| (folder.join(name), text));
    if let Some((taken, _)) = files.clone().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let stem = folder
            .file_name()
            .map_or(folder.join(DEFAULT_FOLDER), |name| folder.with_file_name(name));
        let fresh =
            (2..).map(|n| format!("{}-{n}", stem.display())).find(|name| !Path::new(name).exists());
        bail!(
            "{} exists, and is left as it is. To practise again: life start {} --lang {}",
            taken.display(),
            shell_word(&fresh.unwrap_or_default()),
            language.id,
        );
    }
    for (path, text) in files {
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            File::create_new(&path)?.write_all(text.as_bytes())
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(folder.join(language.starter[0].0))
}

/// The file to judge: the one named, or the solution in the folder named or in the one at hand.
pub fn find_solution(named: Option<&Path>) -> Result<PathBuf> {
    let folders = match named {
        Some(path) if !path.is_dir() => return Ok(path.to_owned()),
        Some(folder) => vec![folder],
        None if Path::new("..").join(PROBLEM.0).is_file() => {
            ["", DEFAULT_FOLDER, ".."].map(Path::new).to_vec()
        }
        None => ["", DEFAULT_FOLDER].map(Path::new).to_vec(),
    };
    for folder in folders {
        let mut found = languages::ALL.map(|language| folder.join(language.starter[0].0)).to_vec();
        // Any Rust project has a src/lib.rs.
        let is_practice = folder.join(PROBLEM.0).is_file();
        let mentions_life = |path: &Path| {
            fs::read_to_string(path).is_ok_and(|text| text.contains("fn game_of_life"))
        };
        found.retain(|path| {
            path.is_file() && (is_practice || !path.ends_with("lib.rs") || mentions_life(path))
        });
        match &found[..] {
            [] => {}
            [only] => return Ok(only.clone()),
            [one, other, ..] => bail!(
                "both {} and {} are here; name the one to judge",
                one.display(),
                other.display()
            ),
        }
    }
    let place = named.map_or("here".to_owned(), |folder| format!("in {}", folder.display()));
    bail!("there is no practice solution {place}; name a file, or make one with `life start`")
}
