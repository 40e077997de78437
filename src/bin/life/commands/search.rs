//! The solutions in a folder, and the source files that are none.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::learner::submission::{self, language};
use crate::words::{name_of, say};

const SKIPPED_FOLDERS: [&str; 2] = ["target", "node_modules"];

/// Each list is in the order of the names.
#[derive(Default)]
pub struct Found {
    /// With the files that are meant as solutions and cannot be judged, so that those fail.
    pub solutions: Vec<PathBuf>,
    pub skipped: Vec<PathBuf>,
}

/// Looks at the files in a folder, and `depth` levels of folders below it.
pub fn search(folder: &Path, depth: usize) -> Result<Found> {
    let mut found = Found::default();
    found.add(folder, depth)?;
    Ok(found)
}

impl Found {
    fn add(&mut self, folder: &Path, depth: usize) -> Result<()> {
        let listing = fs::read_dir(Path::new(".").join(folder));
        let mut entries: Vec<_> = listing
            .with_context(|| say!("cannot-read", file = name_of(folder)))?
            .flatten()
            .collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let path = folder.join(entry.file_name());
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                let is_searched = depth > 0
                    && !name.starts_with('.')
                    && !SKIPPED_FOLDERS.contains(&name.as_str());
                // A folder that cannot be read is reported as a file that cannot.
                if is_searched && self.add(&path, depth - 1).is_err() {
                    self.solutions.push(path);
                }
            } else if submission::is_meant_as_solution(&path) {
                self.solutions.push(path);
            } else if language::is_source(&path) {
                self.skipped.push(path);
            }
        }
        Ok(())
    }
}
