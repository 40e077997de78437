use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use life_kata::solutions::simd::{InstructionSet, Simd};
use life_kata::{Approach, format, solutions};

use super::threads::Threads;
use crate::compare::{self, BASELINE, Case, Contestant, plot, table};
use crate::judge::{Options, Verdict, cases::MAX_SIDE};
use crate::languages::Language;
use crate::output::{self, Status};
use crate::report::Report;
use crate::{board_arg, languages, names, runner};

const EXAMPLES: &str = "\
Examples:
  life compare
  life compare --lang python
  life compare --with solution.py --with Solution.java
  life compare -s simd --size 1024x1024 -n 10000

To read the code behind a row: `life show NAME`.";

/// Measure the time and the memory of each solution on this machine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = board_arg::HELP)]
    board: Option<PathBuf>,
    /// Measure this solution, beside the baseline window-sum; repeat for more [default: all]
    #[arg(short, long, value_name = "NAME")]
    solution: Vec<String>,
    /// Measure the solutions that are written in this language
    #[arg(long, default_value = "rust", value_parser = names::language())]
    lang: &'static Language,
    /// Use a seeded, half-full board of this size; repeat for more
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Vec<(usize, usize)>,
    /// How many generations; a slow solution is timed on fewer
    #[arg(short = 'n', long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    generations: u64,
    #[command(flatten)]
    threads: Threads,
    /// The instructions that `simd` uses [default: the best here]
    #[arg(long, value_name = "LEVEL")]
    simd: Option<Level>,
    /// Judge your own solution and add it to the table; repeat for more
    #[arg(long, value_name = "FILE")]
    with: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Plot time per cell against board size
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Level {
    Scalar,
    Neon,
    Avx2,
    Avx512,
}

fn size(text: &str) -> Result<(usize, usize)> {
    let parse = |(rows, cols): (&str, &str)| Some((rows.parse().ok()?, cols.parse().ok()?));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(parse)
        .filter(|&(rows, cols)| rows > 0 && cols > 0);
    let (rows, cols): (u64, u64) =
        size.context("expected rows and columns above 0, such as 100x200")?;
    format::check_size(rows, cols)?;
    Ok((rows as usize, cols as usize))
}

impl Args {
    pub fn run(self) -> Result<Status> {
        self.svg.iter().try_for_each(|path| output::check_replaceable(path))?;
        let engine = self.engine()?;
        let cases = self.cases()?;
        let mut contestants = self.built_in(&engine)?;
        if cfg!(debug_assertions) && self.is_rust() {
            output::note("this is a debug build, so its timings mean little; build with --release");
        }

        let mut status = Status::Fine;
        for path in &self.with {
            let options = Options::default();
            let checked = runner::judge_file(path, &options, runner::DEFAULT_TIME_LIMIT)?;
            let report = Report::new(&options, checked);
            if report.verdict() == Verdict::Accepted {
                contestants.push(Contestant::learner(path, report.judgement.growth())?);
            } else {
                output::note(report.text() + "\n");
                contestants.push(Contestant::rejected(path));
                status = Status::Failed;
            }
        }

        let rows = compare::measure(&contestants, &cases, self.generations)?;
        for row in &rows {
            if let Some(report) = row.disagreement() {
                output::note(report);
                status = Status::Failed;
            }
        }
        output::print(if self.json { table::json(&rows).to_string() } else { table::text(&rows) })?;
        if let Some(path) = &self.svg {
            output::save(path, &plot::svg(&rows)?)?;
        }
        Ok(status)
    }

    fn is_rust(&self) -> bool {
        self.lang.id == "rust"
    }

    fn engine(&self) -> Result<Simd> {
        let engine = self.threads.engine();
        let instructions = match self.simd {
            None => return Ok(engine),
            Some(Level::Scalar) => InstructionSet::Scalar,
            Some(Level::Neon) => InstructionSet::Neon,
            Some(Level::Avx2) => InstructionSet::Avx2,
            Some(Level::Avx512) => InstructionSet::Avx512,
        };
        engine.with_instructions(instructions).with_context(|| {
            format!(
                "this machine lacks {instructions:?}; leave --simd out to use the best that it has"
            )
        })
    }

    fn built_in<'a>(&self, engine: &'a Simd) -> Result<Vec<Contestant<'a>>> {
        for name in &self.solution {
            names::approach(name)?;
            if !self.is_rust() {
                names::file(name, self.lang)?;
            }
        }
        let mut contestants = Vec::new();
        for &approach in solutions::ALL.iter().filter(|approach| self.wants(approach.name())) {
            contestants.push(if !self.is_rust() {
                Contestant::translated(approach, self.lang)?
            } else if approach.name() == engine.name() {
                Contestant::built_in(engine)
            } else {
                Contestant::built_in(approach)
            });
        }
        Ok(contestants)
    }

    fn wants(&self, name: &str) -> bool {
        if self.solution.is_empty() {
            return self.is_rust() || names::LADDER.contains(&name);
        }
        name == BASELINE || self.solution.iter().any(|it| it == name)
    }

    fn cases(&self) -> Result<Vec<Case>> {
        let mut cases: Vec<Case> =
            self.size.iter().map(|&(rows, cols)| Case::half_full(rows, cols)).collect();
        if let Some(arg) = &self.board {
            if languages::of_file(arg).is_ok() {
                bail!("{} is code, not a board; to time it, put --with before it", arg.display());
            }
            let board = board_arg::find(arg)?.load()?.into_board()?;
            if board.cols() == 0 {
                bail!("this board has no cells, so there is no time per cell");
            }
            cases.insert(0, Case::given(board));
        }
        if cases.is_empty() {
            cases.push(Case::half_full(MAX_SIDE, MAX_SIDE));
            if self.with.is_empty() && self.is_rust() {
                cases.extend([
                    Case::half_full(256, 256),
                    Case::half_full(1024, 1024),
                    Case::sparse(1000, 1000),
                ]);
            }
        }
        Ok(cases)
    }
}
