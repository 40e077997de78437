//! What is done once in a run of `life`, because it does not depend on the learner's file.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use super::folder::Folder;
use crate::learner::languages::Prepared;

/// Empty until the work has succeeded. Then it holds the result, and the folder that it is in.
type Slot = Arc<Mutex<Option<(Vec<String>, Folder)>>>;

static SLOTS: Mutex<BTreeMap<String, Slot>> = Mutex::new(BTreeMap::new());

pub static EXPECTS_MANY_BUILDS: AtomicBool = AtomicBool::new(false);

/// Says that it is worth a slower first build to make the others faster.
pub fn expect_many_builds() {
    EXPECTS_MANY_BUILDS.store(true, Relaxed);
}

/// Dropping it removes the folders.
pub struct SharedFolders;

impl Drop for SharedFolders {
    fn drop(&mut self) {
        lock(&SLOTS).clear();
    }
}

/// Other threads that need the same key wait for the first. Work that fails is tried again later.
pub fn once(key: &str, work: impl FnOnce() -> Result<(Prepared, Folder)>) -> Result<Prepared> {
    let slot = Arc::clone(lock(&SLOTS).entry(key.to_owned()).or_default());
    let mut slot = lock(&slot);
    if let Some((words, _)) = &*slot {
        return Ok(Ok(words.clone()));
    }
    let (prepared, folder) = work()?;
    *slot = prepared.clone().ok().map(|words| (words, folder));
    Ok(prepared)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
