//! The user's cache of what is built once for each toolchain, and not for each file.
//!
//! An entry is a folder of files with their checksum. A build never works in the cache: it gets its
//! own links to the files, and checks them. So an entry may be damaged or deleted at any moment.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

use anyhow::Result;

use crate::system::interrupt;

const MOST_BYTES: u64 = 300_000_000;
/// Also for an entry in use, since an update of the system's headers does not show in its key.
const LONGEST_LIFE: Duration = Duration::from_secs(30 * 24 * 60 * 60);
/// For another check that is making an entry. It may have been suspended.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

const CHECKSUM: &str = "checksum";
/// Only folders with this prefix and a hash are ever deleted.
const PREFIX: &str = "life-build-";
/// Where an entry is put together, before it gets its name.
const UNFINISHED: u64 = 0;

pub struct Cache {
    pub folder: PathBuf,
}

/// The right to change the cache. It ends with this value, or with the process.
pub struct Writer<'a> {
    cache: &'a Cache,
    _lock: File,
}

impl Cache {
    pub fn of_user() -> Self {
        let chosen = env::var_os("LIFE_CACHE_DIR").filter(|name| !name.is_empty());
        let usual = || dirs::cache_dir().unwrap_or_else(env::temp_dir).join("life-kata");
        Self { folder: chosen.map_or_else(usual, PathBuf::from) }
    }

    /// Makes the folder `to` with the files of an entry. If it cannot, it leaves no folder.
    pub fn restore(&self, key: &str, to: &Path) -> bool {
        let entry = self.entry(hash(key));
        let is_sound = || -> io::Result<bool> {
            link_files(&entry, to)?;
            Ok(fs::read(to.join(CHECKSUM))? == checksum(to)?.as_bytes())
        };
        let is_restored = age(&entry) <= LONGEST_LIFE && is_sound().unwrap_or(false);
        if !is_restored {
            let _ = fs::remove_dir_all(to);
        }
        is_restored
    }

    /// Waits for any other writer. Gives `None` if the cache cannot be written.
    pub fn writer(&self) -> Result<Option<Writer<'_>>> {
        let open = || {
            fs::create_dir_all(&self.folder)?;
            File::options().create(true).append(true).read(true).open(self.folder.join("life.lock"))
        };
        let Ok(lock) = open() else { return Ok(None) };
        let start = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(Writer { cache: self, _lock: lock })),
                Err(TryLockError::WouldBlock) if start.elapsed() < LONGEST_WAIT => {}
                Err(_) => return Ok(None),
            }
            thread::sleep(Duration::from_millis(20));
            interrupt::check()?;
        }
    }

    fn entry(&self, hash: u64) -> PathBuf {
        self.folder.join(format!("{PREFIX}{hash:016x}"))
    }
}

impl Writer<'_> {
    /// Keeps the files of the folder `from` as an entry.
    pub fn store(&self, key: &str, from: &Path) -> io::Result<()> {
        fs::write(from.join(CHECKSUM), checksum(from)?)?;
        // A JDK makes its archive read-only, and Windows may then refuse to delete it.
        for file in files_in(from)? {
            fs::set_permissions(file, fs::metadata(from.join(CHECKSUM))?.permissions())?;
        }
        let (unfinished, entry) = (self.cache.entry(UNFINISHED), self.cache.entry(hash(key)));
        for old in [&unfinished, &entry] {
            // Usually it is not there. If it stays, so does the error, below.
            let _ = fs::remove_dir_all(old).or_else(|_| fs::remove_file(old));
        }
        let room = MOST_BYTES.checked_sub(bytes_in(from)).ok_or(io::ErrorKind::FileTooLarge)?;
        self.shrink_to(room)?;
        link_files(from, &unfinished)?;
        fs::rename(unfinished, entry)
    }

    /// Deletes the entries that are too old, and then the oldest until the others fit.
    fn shrink_to(&self, room: u64) -> io::Result<()> {
        let is_an_entry = |path: &PathBuf| {
            let hash = path.file_name().and_then(|name| name.to_str()?.strip_prefix(PREFIX));
            hash.is_some_and(|hash| u64::from_str_radix(hash, 16).is_ok())
        };
        let mut entries = files_in(&self.cache.folder)?;
        entries.retain(|path| is_an_entry(path) && path.is_dir());
        entries.sort_by_cached_key(|entry| age(entry));
        let mut bytes = 0;
        for entry in entries {
            bytes += bytes_in(&entry);
            if bytes > room || age(&entry) > LONGEST_LIFE {
                fs::remove_dir_all(entry)?;
            }
        }
        Ok(())
    }
}

/// An entry belongs to one build of `life`, which has the sources and the commands that make it.
fn hash(key: &str) -> u64 {
    let program = env::current_exe().and_then(fs::metadata).ok();
    let build = program.map(|program| (program.len(), program.modified().ok()));
    let mut hasher = DefaultHasher::new();
    (env!("CARGO_PKG_VERSION"), build, key).hash(&mut hasher);
    hasher.finish()
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// Across file systems, where there are no links, it copies.
fn link_files(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir(to)?;
    for file in files_in(from)?.into_iter().filter(|path| path.is_file()) {
        let link = to.join(file.file_name().unwrap_or_default());
        fs::hard_link(&file, &link).or_else(|_| fs::copy(&file, &link).map(drop))?;
    }
    Ok(())
}

/// Of the names and the contents of a folder's files.
fn checksum(folder: &Path) -> io::Result<String> {
    let mut hasher = crc32fast::Hasher::new();
    for file in files_in(folder)?.into_iter().filter(|file| !file.ends_with(CHECKSUM)) {
        file.file_name().hash(&mut hasher);
        let mut reader = BufReader::with_capacity(1 << 18, File::open(file)?);
        while let chunk @ [_, ..] = reader.fill_buf()? {
            let length = chunk.len();
            hasher.update(chunk);
            reader.consume(length);
        }
    }
    Ok(hasher.finalize().to_string())
}

fn bytes_in(folder: &Path) -> u64 {
    let files = files_in(folder).unwrap_or_default();
    files.iter().filter_map(|file| fs::metadata(file).ok()).map(|file| file.len()).sum()
}

fn age(entry: &Path) -> Duration {
    let made = fs::metadata(entry).and_then(|entry| entry.modified());
    made.unwrap_or(SystemTime::UNIX_EPOCH).elapsed().unwrap_or_default()
}

#[cfg(test)]
mod tests;
