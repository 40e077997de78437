//! Run-length encoded pattern files: `3o$2bo!` is three live cells, a new row, two dead, one live.

use std::io::{self, Write};

use super::error::{Line, quote};
use super::limits::MAX_SIDE;
use super::rle_header::{Header, is_header};
use super::runs::Runs;
use super::{Expected, Format, Note, ReadError, ReadErrorKind as Kind};

pub(super) fn read(text: &str, notes: &mut Vec<Note>) -> Result<(Runs, Header), ReadError> {
    let mut lines = Line::split(text).filter(|line| !line.text.trim().is_empty()).peekable();
    let is_comment = |line: &Line| line.text.trim_start().starts_with('#');

    let mut header = Header::default();
    let mut has_content = false;
    while let Some(line) = lines.next_if(|line| is_comment(line) || is_header(line.text)) {
        if is_comment(&line) {
            header.read_comment(line)?;
        } else {
            header.read_line(line)?;
            has_content = true;
        }
    }
    if !has_content && lines.peek().is_none() {
        return Err(ReadError::new(Kind::OnlyComments));
    }

    let mut body = Body::new(&header);
    let mut is_closed = false;
    for line in lines {
        if is_comment(&line) {
            // A late `#r` cannot move the cells any more, but it can still name another rule.
            let mut late = Header::default();
            late.read_comment(line)?;
            if late.bounded.is_some() {
                return Err(line.error(line.text, Kind::LateRule));
            }
        } else if body.read_line(line)? {
            is_closed = true;
            break;
        }
    }
    if !is_closed {
        notes.push(Note::Unclosed);
    }
    if let Some((_, line, digits)) = body.count {
        return Err(line.error(digits, Kind::LoneCount));
    }
    Ok((body.runs, header))
}

struct Body<'a> {
    runs: Runs,
    bounded: bool,
    row: i64,
    col: i64,
    left: i64,
    /// The count read so far and where it starts. It may go on in the next line.
    count: Option<(u64, Line<'a>, &'a str)>,
}

impl<'a> Body<'a> {
    fn new(header: &Header) -> Self {
        let mut runs = Runs::default();
        (runs.rows, runs.cols) = header.bounded.unwrap_or(header.size);
        let (row, left) = header.corner();
        Self { runs, bounded: header.bounded.is_some(), row, col: left, left, count: None }
    }

    /// Says whether the line held the closing `!`.
    fn read_line(&mut self, line: Line<'a>) -> Result<bool, ReadError> {
        let mut after_space = false;
        let mut symbols = line.text.trim().split_inclusive(|_| true).peekable();
        while let Some(symbol) = symbols.next() {
            match symbol.as_bytes()[0] {
                b'0'..=b'9' if after_space && self.count.is_some() => {
                    return Err(line.error(symbol, Kind::SplitCount));
                }
                digit @ b'0'..=b'9' => {
                    let (count, line, start) = self.count.get_or_insert((0, line, symbol));
                    *count = *count * 10 + u64::from(digit - b'0');
                    if *count > MAX_SIDE {
                        return Err(line.error(start, Kind::HugeCount));
                    }
                }
                // `pA` to `yO` are further states. Alone, Golly takes such a letter as live.
                b'p'..=b'y' if symbols.peek().is_some_and(|next| ("A"..="X").contains(next)) => {
                    return Err(third_state(line, symbol));
                }
                tag @ (b'b' | b'.' | b'o'..=b'y' | b'A' | b'$') => {
                    let (count, line, start) = self.count.take().unwrap_or((1, line, symbol));
                    self.apply(tag, count as i64).map_err(|kind| line.error(start, kind))?;
                }
                b'!' => return Ok(true),
                b'B'..=b'X' | b'z' => return Err(third_state(line, symbol)),
                _ if symbol.trim().is_empty() => {}
                _ => return Err(line.expected(symbol, Expected::Run)),
            }
            after_space = symbol.trim().is_empty();
        }
        Ok(false)
    }

    fn apply(&mut self, tag: u8, count: i64) -> Result<(), Kind> {
        if count == 0 {
            return Err(Kind::ZeroCount);
        }
        let start = self.col;
        (self.row, self.col) = match tag {
            b'$' => (self.row + count, self.left),
            _ => (self.row, start + count),
        };
        if self.row.max(self.col - 1) >= MAX_SIDE as i64 {
            return Err(Kind::HugeCount);
        }
        let live = !matches!(tag, b'b' | b'.' | b'$');
        let inside = (0..self.runs.rows as i64).contains(&self.row)
            && start >= 0
            && self.col <= self.runs.cols as i64;
        if self.bounded && !inside && live {
            return Err(Kind::OutsideEdges);
        }
        if tag != b'$' && (inside || !self.bounded) {
            self.runs.push(self.row as u64, start as u64, self.col as u64, live);
        }
        Ok(())
    }
}

fn third_state(line: Line, symbol: &str) -> ReadError {
    line.error(symbol, Kind::ThirdState(quote(symbol)))
}

/// Writes `live` cells, which come in reading order, in a box of `(rows, cols)`.
pub(super) fn write(
    (rows, cols): (u64, u64),
    live: impl Iterator<Item = (u64, u64)>,
    format: Format,
    out: &mut impl Write,
) -> io::Result<()> {
    let suffix = match format {
        Format::BoundedRle if cols > 0 => format!(":P{cols},{rows}"),
        Format::WrappedRle if cols > 0 => format!(":T{cols},{rows}"),
        _ => String::new(),
    };
    writeln!(out, "x = {cols}, y = {rows}, rule = B3/S23{suffix}")?;

    // By convention, a line is at most 70 characters long.
    let mut width = 0;
    let mut put = |count: u64, tag: char| {
        let run = match count {
            0 => return Ok(()),
            1 => tag.to_string(),
            _ => format!("{count}{tag}"),
        };
        if width + run.len() > 70 {
            width = 0;
            writeln!(out)?;
        }
        width += run.len();
        out.write_all(run.as_bytes())
    };

    let mut live = live.peekable();
    let mut at = (0, 0);
    while let Some((row, start)) = live.next() {
        let mut end = start + 1;
        while live.next_if_eq(&(row, end)).is_some() {
            end += 1;
        }
        put(row - at.0, '$')?;
        put(if row == at.0 { start - at.1 } else { start }, 'b')?;
        put(end - start, 'o')?;
        at = (row, end);
    }
    put(1, '!')?;
    writeln!(out)
}
