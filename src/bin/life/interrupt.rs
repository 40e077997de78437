//! Ctrl-C as an error, so that destructors get to kill children, delete temporary files and put
//! the terminal back.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// From now on Ctrl-C does not end the program, but makes [`check`] fail.
pub fn defer() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // If the signal cannot be had, Ctrl-C keeps its usual meaning.
        let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
    });
}

pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Relaxed) { Err(Interrupted) } else { Ok(()) }
}
