//! Practice folders: writing one, and finding the solutions that a command means.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::judge::Task;
use crate::learner::languages::{self, Language};
use crate::system::shell::shell_path;
use crate::words::{self, all_of, life, name_of, say};

const CLASSIC_FOLDER: &str = "life-practice";
pub const PROBLEM_FILE: &str = "PROBLEM.md";

pub fn default_folder(task: Task) -> PathBuf {
    match task {
        Task::Classic => CLASSIC_FOLDER.into(),
        _ => format!("{CLASSIC_FOLDER}-{}", task.id()).into(),
    }
}

/// A follow-up's statement holds this, by which its folder is known. The classic one has none.
fn task_mark(task: Task) -> String {
    format!("<!-- life-kata task: {} -->", task.id())
}

/// Writes all the files or, if any is there already, none. Gives the solution's path.
pub fn create(folder: &Path, language: &Language, task: Task) -> Result<PathBuf> {
    let problem = match task {
        Task::Classic => words::problem(task.id()).to_owned(),
        _ => format!("{}\n{}\n", words::problem(task.id()), task_mark(task)),
    };
    let mut files = language.starter(task).to_vec();
    files.push((PROBLEM_FILE, &problem));
    for (name, _) in &files {
        let path = folder.join(name);
        if path.symlink_metadata().is_ok() {
            let mut command = format!(
                "{} start {} --lang {}",
                life(),
                shell_path(&fresh_name(folder, task)),
                language.id
            );
            if task != Task::Classic {
                command += &format!(" --task {}", task.id());
            }
            bail!(say!("start-taken", file = name_of(&path), command = command));
        }
    }
    for (name, text) in files {
        let path = folder.join(name);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            File::create_new(&path)?.write_all(words::starter(text).as_bytes())
        };
        write().with_context(|| say!("cannot-write", file = name_of(&path)))?;
    }
    Ok(folder.join(language.starter_name))
}

/// `folder` with the first number after it that is free.
fn fresh_name(folder: &Path, task: Task) -> PathBuf {
    let stem = match folder.file_name() {
        Some(name) => folder.with_file_name(name),
        None => folder.join(default_folder(task)),
    };
    let mut names = (2..).map(|n| PathBuf::from(format!("{}-{n}", stem.display())));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// A solution in a folder, under a starter's name.
pub struct Practice {
    pub folder: PathBuf,
    pub file: PathBuf,
    /// The follow-up that the folder was written for.
    pub task: Option<Task>,
}

impl Practice {
    /// The one solution in `folder`, if there is any.
    pub fn within(folder: &Path) -> Result<Option<Self>> {
        let problem = fs::read_to_string(folder.join(PROBLEM_FILE));
        let mentions_life = |path: &Path| {
            fs::read_to_string(path).is_ok_and(|text| text.contains("fn game_of_life"))
        };
        let mut found = languages::ALL.map(|language| folder.join(language.starter_name)).to_vec();
        found.retain(|path| path.is_file());
        // Any Rust project has a src/lib.rs.
        found.retain(|path| problem.is_ok() || !path.ends_with("lib.rs") || mentions_life(path));
        if let [one, other, ..] = &found[..] {
            let one = name_of(one);
            let other = name_of(other);
            bail!(say!("two-solutions", one = one, other = other));
        }
        let problem = problem.unwrap_or_default();
        let task = Task::ALL.into_iter().find(|&task| problem.contains(&task_mark(task)));
        Ok(found.pop().map(|file| Self { folder: folder.to_owned(), file, task }))
    }

    /// The solution that is meant when none is named: here, in the task's folder, or just above.
    pub fn at_hand(task: Option<Task>) -> Result<Self> {
        let own = default_folder(task.unwrap_or_default());
        let mut folders = vec![PathBuf::new(), own];
        if task.is_some_and(|task| task != Task::Classic) {
            folders.reverse();
        }
        folders.extend(Path::new("..").join(PROBLEM_FILE).is_file().then(|| "..".into()));
        for folder in folders {
            if let Some(practice) = Self::within(&folder)? {
                return Ok(practice);
            }
        }
        bail!(match others(Path::new("")).first() {
            Some(other) => say!("no-solution-but", folder = shell_path(&other.folder)),
            None => say!("no-solution-here"),
        })
    }

    /// A note on the folders beside this one that are for the same task, if it was found from above.
    pub fn rivals(&self) -> Option<String> {
        let mut others = others(&self.folder);
        others.retain(|other| other.task == self.task);
        if others.is_empty() || self.folder != default_folder(self.task.unwrap_or_default()) {
            return None;
        }
        let name = |practice: &Self| name_of(&practice.folder);
        let saved = |practice: &&Self| fs::metadata(&practice.file).ok()?.modified().ok();
        let newest = [self].into_iter().chain(&others).max_by_key(saved)?;
        Some(say!(
            "other-folders",
            folder = name(self),
            others = all_of(others.iter().map(name)),
            newest = name(newest),
            command = format!("{} check {}", life(), shell_path(&newest.folder)),
        ))
    }
}

/// The practice folders in the current one, but for `known`.
fn others(known: &Path) -> Vec<Practice> {
    let entries = fs::read_dir(".").into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = entries.map(|entry| entry.file_name().into()).collect();
    folders
        .retain(|folder| folder != known && folder.to_string_lossy().starts_with(CLASSIC_FOLDER));
    folders.sort();
    folders.iter().filter_map(|folder| Practice::within(folder).ok()?).collect()
}
