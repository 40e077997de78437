//! Writing pages and figures, without ever replacing a file of the user's.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{self, Path};

use anyhow::{Context, Result, bail};

use super::output::note;
use crate::words::{name_of, say};

/// The second line of every page and figure, by which [`save`] knows its own work.
const SIGNATURE: &str = "<!-- Written by life-kata, which may replace this file. -->";

/// Fails if `path` holds anything that [`save`] did not write, or has no folder to go in.
pub fn check_replaceable(path: &Path) -> Result<()> {
    let name = name_of(path);
    if path.symlink_metadata().is_err() {
        if path.parent().is_some_and(|dir| dir != Path::new("") && !dir.is_dir()) {
            bail!(say!("no-folder-to-write-in", file = name));
        }
        return Ok(());
    }
    let mut start = Vec::new();
    if path.is_file() {
        let read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
        read.with_context(|| say!("cannot-read", file = &name))?;
    }
    if String::from_utf8_lossy(&start).lines().nth(1) != Some(SIGNATURE) {
        bail!(say!("not-ours-to-replace", file = name));
    }
    Ok(())
}

/// Signs and writes a page or a figure.
pub fn save(path: &Path, markup: &str) -> Result<()> {
    check_replaceable(path)?;
    replace_whole(path, &markup.replacen('\n', &format!("\n{SIGNATURE}\n"), 1))
        .with_context(|| say!("cannot-write", file = name_of(path)))?;
    note(say!("wrote-file", file = name_of(path)));
    Ok(())
}

/// A write that fails leaves the earlier file as it was.
fn replace_whole(path: &Path, text: &str) -> io::Result<()> {
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // Unlike a usual temporary file, it gets the permissions of any new file.
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    file.write_all(text.as_bytes())?;
    if let Ok(earlier) = fs::metadata(&path) {
        file.as_file().set_permissions(earlier.permissions())?;
    }
    file.persist(&path)?;
    Ok(())
}
