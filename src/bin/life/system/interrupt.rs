//! Ctrl-C and its kin as an error, so that destructors get to kill children, delete temporary files
//! and put the terminal back.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use signal_hook::consts;

#[cfg(unix)]
const SIGNALS: [i32; 4] = [consts::SIGINT, consts::SIGTERM, consts::SIGQUIT, consts::SIGHUP];
#[cfg(windows)]
const SIGNALS: [i32; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGBREAK];

static INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on these signals do not end the program, but make [`check`] fail.
pub fn defer() {
    INTERRUPTED.get_or_init(|| {
        let flag = Arc::default();
        for signal in SIGNALS {
            // If a signal cannot be had, it keeps its usual meaning.
            let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
        }
        flag
    });
}

pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.get().is_some_and(|flag| flag.load(Relaxed)) { Err(Interrupted) } else { Ok(()) }
}
