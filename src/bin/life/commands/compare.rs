use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use life_kata::solutions::simd::{InstructionSet, Simd};
use life_kata::{Approach, format, solutions};

use super::Status;
use super::judging::Judging;
use super::threads::Threads;
use super::{board_arg, names};
use crate::compare::{self, Contestant, HALF_FULL, Sample, plot, table};
use crate::judge::{Options, Task, Verdict, cases::MAX_SIDE};
use crate::learner::languages::{self, Language};
use crate::learner::submission::language;
use crate::learner::submission::{Submission, Wanted};
use crate::system::shell::shell_path;
use crate::system::{output, saving};
use crate::words::boards::read_error_text;
use crate::words::{life, name_of, say};

const EXAMPLES: &str = "\
Examples:
  life compare
  life compare --lang python --with solution.py
  life compare --with first.rs --with second.rs
  life compare --baseline row-buffer --size 500x500 --density 0.01
  life compare -s simd --size 1024x1024 -n 10000

To read the code behind a row: `life show NAME`.";

/// Measure the time and the memory of each solution on this machine
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = board_arg::HELP)]
    board: Option<PathBuf>,
    /// Measure this solution, beside the baseline; repeat for more [default: all]
    #[arg(short, long, value_name = "NAME")]
    solution: Vec<String>,
    /// The solution, or the --with file, that speeds are relative to
    #[arg(long, value_name = "NAME", default_value = "window-sum")]
    baseline: String,
    /// Measure the solutions that are written in this language
    #[arg(long, default_value = "rust", value_parser = super::choices::language())]
    lang: &'static Language,
    /// Use a seeded board of this size; repeat for more
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Vec<(usize, usize)>,
    /// The share of live cells on the seeded boards, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "FRACTION", value_parser = density, allow_negative_numbers = true)]
    density: Option<f64>,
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
    /// Plot the time per cell on each board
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
    let (rows, cols): (u64, u64) = size.with_context(|| say!("compare-bad-size"))?;
    format::check_size(rows, cols).map_err(|error| anyhow!(read_error_text(&error)))?;
    Ok((rows as usize, cols as usize))
}

fn density(text: &str) -> Result<f64> {
    let density = text.parse().ok().filter(|density| (0.0..=1.0).contains(density));
    density.with_context(|| say!("compare-bad-density"))
}

impl Args {
    pub fn run(self) -> Result<Status> {
        self.svg.iter().try_for_each(|path| saving::check_replaceable(path))?;
        let engine = self.engine()?;
        self.check_names()?;
        let cases = self.cases()?;
        let mut contestants = self.built_in(&engine)?;
        if cfg!(debug_assertions) && self.lang.is_default() {
            output::note(say!("compare-debug-build"));
        }

        let mut status = Status::Fine;
        let mut advice = Vec::new();
        for path in &self.with {
            let classic = Wanted { task: Some(Task::Classic), entry: None };
            let report =
                Judging::new(&Options::default()).report(Submission::of_file(path, &classic)?)?;
            if report.verdict() == Verdict::Accepted {
                advice.extend(self.fairer_comparison(path, report.submission.language));
                contestants.push(Contestant::learner(
                    path,
                    &report.submission,
                    report.judgement.growth(),
                )?);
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
        if self.json {
            output::print(table::json(&rows))?;
        } else {
            output::print(table::text(&rows, &self.baseline))?;
            advice.iter().try_for_each(output::print)?;
        }
        if let Some(path) = &self.svg {
            saving::save(path, &plot::svg(&rows)?)?;
        }
        Ok(status)
    }

    /// For a file in another language than the table's: the command that compares like with like.
    fn fairer_comparison(&self, path: &Path, language: &Language) -> Option<String> {
        (language.id != self.lang.id).then(|| {
            let advice = say!(
                "compare-other-language",
                file = name_of(path),
                language = language.name,
                other = self.lang.name,
            );
            let command =
                format!("{} compare{} --with {}", life(), language.flag(), shell_path(path));
            format!("\n{}  {command}", table::wrapped(&advice, ""))
        })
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
        engine
            .with_instructions(instructions)
            .with_context(|| say!("compare-lacks-simd", level = format!("{instructions:?}")))
    }

    fn check_names(&self) -> Result<()> {
        let files: Vec<&str> = self.with.iter().filter_map(|path| path.to_str()).collect();
        let mut approaches: Vec<&str> = self.solution.iter().map(String::as_str).collect();
        if !files.contains(&self.baseline.as_str()) {
            let baseline = solutions::find(&self.baseline);
            approaches.push(baseline.ok_or_else(|| names::unknown(&self.baseline, &files))?.name());
        }
        for name in approaches {
            names::approach(name)?;
            if !self.lang.is_default() {
                self.lang.solution(name)?;
            }
        }
        Ok(())
    }

    fn built_in<'a>(&self, engine: &'a Simd) -> Result<Vec<Contestant<'a>>> {
        let mut contestants = Vec::new();
        for &approach in solutions::ALL.iter().filter(|approach| self.wants(approach.name())) {
            contestants.push(if !self.lang.is_default() {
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
            return self.lang.is_default() || languages::LADDER.contains(&name);
        }
        name == self.baseline || self.solution.iter().any(|wanted| wanted == name)
    }

    fn cases(&self) -> Result<Vec<Sample>> {
        let seeded = |(rows, cols)| Sample::seeded(rows, cols, self.density.unwrap_or(HALF_FULL));
        let mut cases: Vec<Sample> = self.size.iter().copied().map(seeded).collect();
        if let Some(arg) = &self.board {
            if cases.is_empty() && self.density.is_some() {
                bail!(say!("compare-density-needs-size"));
            }
            if language::by_extension(arg).is_some() {
                bail!(say!("compare-code-for-board", file = name_of(arg)));
            }
            let board = board_arg::find(arg)?.load()?.into_board()?;
            if board.cols() == 0 {
                bail!(say!("compare-no-cells"));
            }
            cases.insert(0, Sample::given(board));
        }
        if cases.is_empty() {
            cases.push(seeded((MAX_SIDE, MAX_SIDE)));
            if self.with.is_empty() && self.lang.is_default() {
                cases.extend([(256, 256), (1024, 1024)].map(seeded));
                cases.extend(self.density.is_none().then(|| Sample::sparse(1000, 1000)));
            }
        }
        Ok(cases)
    }
}
