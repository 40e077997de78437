use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use life_kata::Board;

use super::Status;
use super::replaying::Replaying;
use super::{board_arg, names};
use crate::explain::{Lesson, Walkthrough, figure, page, text};
use crate::learner::languages::{self, Language};
use crate::learner::submission::Submission;
use crate::system::{output, saving};
use crate::words::say;

/// The page has the same limit.
const MOST_DRAWN_CELLS: usize = 10_000;

const EXAMPLES: &str = "\
Examples:
  life explain \"[[1,1,1]]\" --naive
  life explain example1 --cell 2,1
  life explain example1 --with solution.py
  life explain glider --html glider.html --lang java
  life explain example1 --with solution.py --html mine.html

Then write it yourself: `life start`.";

/// Trace one generation, cell by cell
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = board_arg::HELP)]
    board: Option<PathBuf>,
    /// window-sum, neighbour-bitmask, sentinel, copy-buffer or row-buffer
    #[arg(short, long, value_name = "NAME", default_value = "window-sum")]
    solution: String,
    /// Show this cell alone; both count from 0
    #[arg(long, value_name = "ROW,COL", value_parser = place)]
    cell: Option<(usize, usize)>,
    /// Trace the wrong attempt that overwrites cells as it goes
    #[arg(long, conflicts_with = "solution")]
    naive: bool,
    /// Replay your own solution: what it reads and writes, and on which line
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solution", "naive", "svg"])]
    with: Option<PathBuf>,
    #[command(flatten)]
    choice: super::choices::Solution,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write an interactive page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// The language of the page's source [default: rust, or that of your file]
    #[arg(long, requires = "html", value_parser = super::choices::language())]
    lang: Option<&'static Language>,
    /// Write a figure of before, both bits and after
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn place(text: &str) -> Result<(usize, usize), String> {
    let parse =
        |(row, col): (&str, &str)| Some((row.trim().parse().ok()?, col.trim().parse().ok()?));
    text.trim_matches(['(', ')'])
        .split_once(',')
        .and_then(parse)
        .ok_or_else(|| say!("explain-bad-cell"))
}

impl Args {
    pub fn run(self) -> Result<Status> {
        let method = self.method()?;
        if self.with.is_none() && self.choice.is_given() {
            bail!(say!("choice-needs-with"));
        }
        let board = board_arg::or_example(self.board.as_deref())?.load()?.into_board()?;
        let (rows, cols) = (board.rows(), board.cols());
        if let Some((row, col)) = self.cell.filter(|&(row, col)| row >= rows || col >= cols) {
            let cell = format!("{row},{col}");
            let size = format!("{rows}x{cols}");
            bail!(say!("explain-cell-outside", cell = cell, size = size));
        }
        match &self.with {
            Some(path) => {
                let submission = Submission::of_file(path, &self.choice.wanted(None))?;
                let page = self.html.as_deref();
                Replaying { path, cell: self.cell, page, language: self.lang, json: self.json }
                    .run(submission, board)
            }
            None => self.trace(method, board).map(|()| Status::Fine),
        }
    }

    fn trace(&self, method: Lesson, board: Board) -> Result<()> {
        let (rows, cols) = (board.rows(), board.cols());
        let files: Vec<&PathBuf> = self.html.iter().chain(&self.svg).collect();
        if !files.is_empty() && !(1..=MOST_DRAWN_CELLS).contains(&(rows * cols)) {
            bail!(say!("explain-too-large-to-draw", most = MOST_DRAWN_CELLS, cells = rows * cols));
        }
        if !files.is_empty() && !method.is_drawn() {
            bail!(say!("explain-not-drawn", name = method.name()));
        }
        if self.html.is_some() && self.html == self.svg {
            bail!(say!("explain-same-file"));
        }
        files.iter().try_for_each(|file| saving::check_replaceable(file))?;

        let trace = Walkthrough::new(method, board);
        if let Some(path) = &self.html {
            let language = self.lang.unwrap_or(languages::DEFAULT);
            saving::save(path, &page::html(&trace.start, method, language, None))?;
        }
        if let Some(path) = &self.svg {
            saving::save(path, &figure::svg(&trace))?;
        }
        match self.cell.map(|(row, col)| trace.step(row, col)) {
            step if self.json => {
                let mut out = BufWriter::new(io::stdout());
                trace.write_json(step, &mut out)?;
                Ok(out.flush()?)
            }
            Some(step) => output::print(text::one_cell(&trace, step)),
            None if files.is_empty() => output::print(text::whole(&trace)),
            None => Ok(()),
        }
    }

    fn method(&self) -> Result<Lesson> {
        if self.naive {
            return Ok(Lesson::Naive);
        }
        let name = names::approach(&self.solution)?.name();
        Lesson::SOLUTIONS.into_iter().find(|method| method.name() == name).with_context(|| {
            let traced = Lesson::SOLUTIONS.map(Lesson::name).join(&say!("list-comma"));
            say!("explain-no-trace", name = name, traced = traced)
        })
    }
}
