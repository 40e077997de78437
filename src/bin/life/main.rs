//! The `life` command: arguments in, exit code out. Nothing in this folder is public API.

mod commands;
mod compare;
mod diagnosis;
mod explain;
mod judge;
mod learner;
mod outline;
mod patterns;
mod play;
mod report;
mod rule;
mod system;
mod trace;
mod words;

use std::io;
use std::process::ExitCode;

use commands::Status;
use system::output::{self, BAD};
use system::{heap, interrupt};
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
