use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use life_kata::format::{self, Format, StreamError};
use life_kata::{Approach, Board, Bounds, Plane};

use super::board_arg::{self, Loaded, Source};
use super::names;
use super::threads::Threads;
use crate::judge::task::wrap;
use crate::play::{self, Bounded, Infinite};
use crate::system::{output, screen};
use crate::words::boards::read_error_text;
use crate::words::say;

const EXAMPLES: &str = "\
Examples:
  life run \"[[1,1],[1,0]]\"
  life run glider -n 20 --animate
  life run glider -n 32 --wrap
  life run r-pentomino --infinite -n 1103 --format rle

To see how one generation is computed, try `life explain`.";

/// Compute later generations of a board
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(help = board_arg::HELP)]
    board: Option<PathBuf>,
    /// The solution to use, from `life list` [default: simd]
    #[arg(short, long, value_name = "NAME")]
    solution: Option<String>,
    /// How many generations; 0 only converts; --animate makes the default 100
    #[arg(short = 'n', long, default_value_t = 1, default_value_if("animate", "true", "100"))]
    #[arg(allow_negative_numbers = true)]
    generations: u64,
    /// The output's format [default: the input's]
    #[arg(long)]
    format: Option<FormatName>,
    /// Add a dead margin of N cells first
    #[arg(long, value_name = "N")]
    pad: Option<u32>,
    /// Use a board without edges, and print the box around its live cells
    #[arg(long, conflicts_with_all = ["solution", "pad", "threads"])]
    infinite: bool,
    /// Let opposite edges touch, as on a torus
    #[arg(long, conflicts_with_all = ["solution", "pad", "infinite", "stream"])]
    wrap: bool,
    /// Step a grid of any height once, holding three rows
    #[arg(long, conflicts_with_all = ["solution", "generations", "format", "pad"])]
    #[arg(conflicts_with_all = ["infinite", "threads", "animate"])]
    stream: bool,
    #[command(flatten)]
    threads: Threads,
    /// Play the generations in the terminal
    #[arg(long)]
    animate: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    Json,
    Grid,
    Cells,
    Rle,
}

impl Args {
    pub fn run(self) -> Result<()> {
        if self.animate && !io::stdout().is_terminal() {
            bail!(say!("run-needs-a-terminal"));
        }
        let source = board_arg::or_example(self.board.as_deref())?;
        let mut out = BufWriter::new(io::stdout());
        if self.stream {
            stream(source, &mut out)?;
        } else {
            let loaded = source.load()?;
            if self.wrap || loaded.format == Format::WrappedRle {
                self.wrapped(loaded, &mut out)?;
            } else if self.infinite {
                self.infinite(loaded, &mut out)?;
            } else {
                self.bounded(loaded, &mut out)?;
            }
        }
        Ok(out.flush()?)
    }

    fn output_format(&self, input: Format) -> Format {
        match self.format {
            Some(FormatName::Json) => Format::Json,
            Some(FormatName::Grid) => Format::Grid,
            Some(FormatName::Cells) => Format::Cells,
            Some(FormatName::Rle) if !input.is_rle() => Format::Rle,
            _ => input,
        }
    }

    fn bounded(&self, loaded: Loaded, out: &mut impl Write) -> Result<()> {
        let engine = self.threads.engine();
        let approach: &dyn Approach = match &self.solution {
            Some(name) if name != engine.name() => names::approach(name)?,
            _ => &engine,
        };
        let input_format = loaded.format;
        let wants_room = loaded.wants_room;
        let mut board = loaded.into_board()?;
        if let Some(margin) = self.pad {
            board = play::padded(&board, margin as usize).context("--pad")?;
        }

        let start = wants_room.then(|| board.clone());
        let mut world = Bounded { board, advance: &|board, n| approach.advance(board, n) };
        play::play(&mut world, self.generations, self.animate)?;

        if let Some(start) = start
            && play::border_mattered(&start, &world.board, self.generations, &engine)?
        {
            output::note(say!("run-border-mattered"));
        }
        Ok(format::write(&world.board, self.output_format(input_format), out)?)
    }

    fn wrapped(&self, loaded: Loaded, out: &mut impl Write) -> Result<()> {
        if self.solution.is_some() || self.pad.is_some() || self.infinite {
            bail!(say!("run-torus-conflict", file = loaded.name));
        }
        if loaded.format == Format::BoundedRle {
            output::note(say!("run-joins-edges"));
        }
        let format = match self.output_format(loaded.format) {
            format if format.is_rle() => Format::WrappedRle,
            format => format,
        };
        let board = loaded.input.into_torus().context(loaded.name)?;
        let advance = |board: &mut Board, n| (0..n).for_each(|_| *board = wrap::next(board));
        let mut world = Bounded { board, advance: &advance };
        play::play(&mut world, self.generations, self.animate)?;
        Ok(format::write(&world.board, format, out)?)
    }

    fn infinite(&self, loaded: Loaded, out: &mut impl Write) -> Result<()> {
        if loaded.format == Format::BoundedRle {
            output::note(say!("run-drops-edges"));
        }
        let mut format = self.output_format(loaded.format);
        let mut world = Infinite::new(loaded.input.into_plane().context(loaded.name)?);
        play::play(&mut world, self.generations, self.animate)?;
        let plane = world.plane;

        let Bounds { rows, cols, .. } = plane.bounds();
        output::note(summary(self.generations, &plane));
        if let Some((height, width)) = screen::size() {
            let cell_width = if matches!(format, Format::Json | Format::Grid) { 2 } else { 1 };
            if rows > height as u64 || cols * cell_width > width as u64 {
                output::note(say!("run-past-the-window"));
                return Ok(());
            }
        }
        if let Err(error) = format::check_size(rows, cols)
            && !format.is_rle()
        {
            let error = read_error_text(&error);
            if self.format.is_some() {
                bail!(say!("run-try-rle", error = error));
            }
            output::note(say!("run-as-rle", error = error));
            format = Format::Rle;
        }
        Ok(format::write_plane(&plane, format, out)?)
    }
}

/// The numbers go in as text, since Fluent would round them to floats.
fn summary(generation: u64, plane: &Plane) -> String {
    let Bounds { top, left, rows, cols } = plane.bounds();
    let height =
        if rows == 1 { say!("run-one-row") } else { say!("run-rows", n = rows.to_string()) };
    let width =
        if cols == 1 { say!("run-one-column") } else { say!("run-columns", n = cols.to_string()) };
    say!(
        "run-box",
        generation = generation.to_string(),
        population = plane.population().to_string(),
        rows = height,
        cols = width,
        top = top.to_string(),
        left = left.to_string()
    )
}

fn stream(source: Source, out: &mut impl Write) -> Result<()> {
    let name = source.name.clone();
    let notes = match format::step_stream_with_note_kinds(source.into_grid_reader()?, out) {
        Err(StreamError::Write(error)) => return Err(error.into()),
        result => result.context(name.clone())?,
    };
    board_arg::print_notes(&name, &notes);
    Ok(())
}
