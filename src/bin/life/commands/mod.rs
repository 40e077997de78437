//! The command line, one file per command, and the arguments and folders that they share.

mod board_arg;
mod check;
mod choices;
mod compare;
mod completions;
mod explain;
mod help;
mod hint;
mod judging;
mod list;
mod names;
mod practice;
mod replaying;
mod run;
mod search;
mod show;
mod start;
mod threads;
mod watch;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::system::output;
use crate::words::Locale;

const NEXT: &str = "\
Start here:
  life start      Practise: write your own solution, then `life check` it
  life explain    Understand: watch the in-place bit trick, cell by cell
  life compare    Compare: measure every approach on this machine

Every command has its own help, for example `life run --help`.";

/// How a command ended, when the input was good.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine,
    /// A solution was judged and failed.
    Failed,
    /// One of several files could not be judged.
    NotJudged,
}

/// Practise, compare and understand LeetCode 289, Game of Life
#[derive(Parser)]
#[command(name = "life", bin_name = "life", version, after_help = NEXT)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The human language [default: LIFE_LOCALE, or else the system's]
    #[arg(long, global = true, value_name = "en|zh", display_order = 100)]
    locale: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    Start(start::Args),
    Check(check::Args),
    Hint(hint::Args),
    Explain(explain::Args),
    Compare(compare::Args),
    Run(run::Args),
    List(list::Args),
    Show(show::Args),
    Completions(completions::Args),
}

impl Cli {
    /// Reads the arguments, and ends the program if they are bad or ask for help.
    pub fn read() -> Self {
        Locale::choose(help::locale_flag(std::env::args_os()));
        Self::from_arg_matches(&Self::in_locale().get_matches())
            .unwrap_or_else(|error| error.exit())
    }

    fn in_locale() -> clap::Command {
        match Locale::current() {
            Locale::English => Self::command(),
            Locale::Chinese => help::translated(Self::command()),
        }
    }

    pub fn run(self) -> Result<Status> {
        match self.command {
            Some(Command::Check(args)) => return args.run(),
            Some(Command::Compare(args)) => return args.run(),
            Some(Command::Explain(args)) => return args.run(),
            Some(Command::Start(args)) => args.run()?,
            Some(Command::Hint(args)) => args.run()?,
            Some(Command::Run(args)) => args.run()?,
            Some(Command::List(args)) => args.run()?,
            Some(Command::Show(args)) => args.run()?,
            Some(Command::Completions(args)) => args.run()?,
            None => output::print(Self::in_locale().render_help().ansi())?,
        }
        Ok(Status::Fine)
    }
}
