//! Noticing that a file has been saved.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

type Stamp = Option<(SystemTime, Vec<u8>)>;

/// Looking at the path, and not at an open file, also sees an editor that saves by renaming.
pub struct Saves {
    path: PathBuf,
    judged: Stamp,
    last_seen: Stamp,
}

impl Saves {
    pub fn of(path: &Path) -> Self {
        Self { path: path.to_owned(), judged: stamp(path), last_seen: None }
    }

    /// Whether the file has changed or gone since this was last true, and not since the last look.
    pub fn has_new(&mut self) -> bool {
        let now = stamp(&self.path);
        let is_new = now != self.judged && now == self.last_seen;
        if is_new {
            self.judged.clone_from(&now);
        }
        self.last_seen = now;
        is_new
    }
}

fn stamp(path: &Path) -> Stamp {
    let modified = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.modified().ok()?;
    Some((modified, fs::read(path).ok()?))
}
