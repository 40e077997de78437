//! The `BOARD` argument: a file, `-`, a literal or a built-in name.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use flate2::read::MultiGzDecoder;
use life_kata::Board;
use life_kata::format::{self, Format, Input, Note};

use super::names;
use crate::patterns::BUILT_IN;
use crate::system::output;
use crate::words::boards::{about, read_error_text, translated};
use crate::words::{name_of, say};

pub const HELP: &str = "A file, `-` for standard input, a literal such as \"[[0,1],[1,1]]\", or one \
    of example1, example2, block, blinker, glider, r-pentomino, acorn, diehard, gosper-gun";

const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];

/// A `BOARD` that has been found but not yet read.
pub struct Source {
    /// What to call it in a message.
    pub name: String,
    reader: Box<dyn Read>,
    /// The format that the file's extension demands.
    format: Option<Format>,
    built_in: bool,
}

pub struct Loaded {
    pub name: String,
    pub input: Input,
    /// The format to answer in.
    pub format: Format,
    /// Whether it is a pattern whose box was not meant as a border.
    pub wants_room: bool,
}

/// The argument, or `example1` if it was left out.
pub fn or_example(arg: Option<&Path>) -> Result<Source> {
    arg.map_or_else(
        || {
            output::note(say!("no-board-given"));
            built_in("example1")
        },
        find,
    )
}

pub fn find(arg: &Path) -> Result<Source> {
    let text = arg.to_string_lossy().into_owned();
    if text == "-" {
        if io::stdin().is_terminal() {
            output::note(say!("paste-a-board"));
        }
        return Ok(Source::new(&say!("standard-input"), io::stdin()));
    }
    if arg.is_dir() {
        return built_in(&text)
            .or_else(|_| bail!(say!("board-is-a-folder", folder = name_of(arg))));
    }
    match File::open(arg) {
        Ok(file) => {
            return Ok(Source {
                format: format_by_extension(arg),
                ..Source::new(&name_of(arg), file)
            });
        }
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
            return Err(error).context(say!("cannot-read", file = name_of(arg)));
        }
        // A literal is no valid file name, in more ways than one.
        Err(_) => {}
    }
    let named_like_a_file = arg.extension().is_some_and(|extension| {
        extension.to_string_lossy().chars().all(|c| c.is_ascii_alphabetic())
    });
    if text.trim().is_empty()
        || text.contains('\n')
        || (text.contains(['[', '{', ']', ',', '，', '【', '［', '、']) && !named_like_a_file)
    {
        return Ok(Source::new(&say!("the-literal"), io::Cursor::new(text)));
    }
    built_in(&name_of(arg))
}

fn built_in(name: &str) -> Result<Source> {
    let Some((_, rle)) = BUILT_IN.iter().find(|(known, _)| *known == name) else {
        if name.contains(['.', '/', '\\']) {
            bail!(say!("no-such-file", name = name));
        }
        let nearest = names::nearest(name, BUILT_IN.iter().map(|(name, _)| *name));
        bail!(say!("no-such-board", name = name, nearest = nearest));
    };
    Ok(Source { built_in: true, ..Source::new(name, rle.as_bytes()) })
}

fn format_by_extension(path: &Path) -> Option<Format> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "cells" => Some(Format::Cells),
        "rle" => Some(Format::Rle),
        "gz" => format_by_extension(Path::new(path.file_stem()?)),
        _ => None,
    }
}

/// Unpacks gzip as it is read, so the limit on a text's size applies to what comes out.
fn unpacked(mut reader: Box<dyn Read>) -> io::Result<Box<dyn Read>> {
    let mut start = Vec::new();
    reader.by_ref().take(2).read_to_end(&mut start)?;
    let is_packed = start == GZIP_MARK;
    let whole = io::Cursor::new(start).chain(reader);
    Ok(if is_packed { Box::new(Gzip(MultiGzDecoder::new(whole))) } else { Box::new(whole) })
}

/// A decoder whose errors say that they are about gzip.
struct Gzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let damaged =
            |error: io::Error| io::Error::other(say!("gzip-damaged", error = error.to_string()));
        self.0.read(buffer).map_err(damaged)
    }
}

impl Source {
    fn new(name: &str, reader: impl Read + 'static) -> Self {
        Self { name: name.to_owned(), reader: Box::new(reader), format: None, built_in: false }
    }

    pub fn load(self) -> Result<Loaded> {
        let reader = unpacked(self.reader).context(self.name.clone())?;
        let input = format::read(reader, self.format).context(self.name.clone())?;
        print_notes(&self.name, input.note_kinds());
        let format = if self.built_in { Format::Grid } else { input.format() };
        let is_example = self.built_in && self.name.starts_with("example");
        let wants_room = matches!(input.format(), Format::Cells | Format::Rle) && !is_example;
        Ok(Loaded { name: self.name, input, format, wants_room })
    }

    /// A built-in board turns into a grid; anything else is passed on unread.
    pub fn into_grid_reader(self) -> Result<Box<dyn Read>> {
        if self.format.is_some() {
            bail!(say!("pattern-not-streamed", file = self.name));
        }
        if !self.built_in {
            return unpacked(self.reader).context(self.name);
        }
        let mut grid = Vec::new();
        format::write(&self.load()?.into_board()?, Format::Grid, &mut grid)?;
        Ok(Box::new(io::Cursor::new(grid)))
    }
}

impl Loaded {
    pub fn into_board(self) -> Result<Board> {
        if self.format == Format::WrappedRle {
            return self.input.into_board().context(self.name);
        }
        self.input.into_board().map_err(|error| {
            anyhow!(say!("try-infinite", error = read_error_text(&error))).context(self.name)
        })
    }
}

pub fn print_notes(name: &str, notes: &[Note]) {
    for note in notes {
        output::note(about(name, &translated(note)));
    }
}
