//! The `life` command: arguments in, exit code out. Nothing in this folder is public API.

mod board_arg;
mod commands;
mod compare;
mod explain;
mod heap;
mod hints;
mod interrupt;
mod judge;
mod languages;
mod names;
mod output;
mod play;
mod practice;
mod report;
mod rule;
mod runner;
mod source;
mod submission;
mod watch;
mod words;

use std::io;
use std::process::ExitCode;

use output::{BAD, Status};
use words::say;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting;

fn main() -> ExitCode {
    match commands::Cli::read().run() {
        Ok(Status::Fine) => ExitCode::SUCCESS,
        Ok(Status::Failed) => ExitCode::from(1),
        Ok(Status::NotJudged) => ExitCode::from(2),
        Err(error) if error.is::<interrupt::Interrupted>() || interrupt::check().is_err() => {
            ExitCode::from(130)
        }
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let label = format!("{BAD}{}{BAD:#}", say!("error-label"));
            output::note(say!(
                "error-line",
                label = label,
                error = words::boards::error_text(&error)
            ));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}
