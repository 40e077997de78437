//! Judging a file again on every save.

mod saves;
mod screen;
mod watcher;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::Result;

use crate::commands::Status;
use crate::judge::{Options, Progress, SILENT};
use crate::report::Report;
use crate::system::interrupt;
use crate::system::output;
use crate::words::boards::error_text;
use crate::words::{name_of, say};
use saves::Saves;

/// How long to wait between two looks at the file.
const PAUSE: Duration = Duration::from_millis(40);

type Check<'a> = &'a dyn Fn(&Options, Progress) -> Result<Report>;

pub fn run(path: &Path, options: Options, as_json: bool, check: Check) -> Result<Status> {
    let mut saves = Saves::of(path);
    if !as_json && io::stdin().is_terminal() && io::stdout().is_terminal() {
        return watcher::run(&name_of(path), saves, options, check);
    }
    let check = |options: &Options| {
        output::note(say!("judging", file = name_of(path)));
        check(options, SILENT)
    };
    // If the first check cannot be made, there is nothing to watch.
    let mut report = check(&options)?;
    loop {
        let text = if as_json { report.json().to_string() } else { report.text() };
        writeln!(anstream::stdout(), "{text}")?;
        io::stdout().flush()?;
        output::note(format!("\n{}\n", say!("watching", file = name_of(path))));
        report = loop {
            thread::sleep(PAUSE);
            interrupt::check()?;
            match saves.has_new().then(|| check(&options)) {
                None => {}
                Some(Ok(report)) => break report,
                Some(Err(error)) => {
                    output::note(interrupt::check().map(|()| error_text(&error))?);
                }
            }
        };
    }
}
