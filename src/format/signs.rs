//! What a cell may look like, and whether a board's signs leave any doubt.

use std::borrow::Cow;

use super::error::{Line, quote};
use super::{Allowed, Doubt, ReadError, ReadErrorKind as Kind};

const DEAD_SIGNS: &str = ".·-_□○";
const LIVE_SIGNS: &str = "O*#Xox@■●█";
pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Reads the cells of one board. Blanks, or two live signs as in `OXO`, are harmless beside a dead
/// cell that is written out. Without one, they may be how the dead cells were written.
#[derive(Clone, Default)]
pub(super) struct Signs {
    /// Whether the cells are signs and not digits.
    pub is_picture: bool,
    /// The sign that each state, 0 and 1, was first written with.
    first: [Option<char>; 2],
    doubt: Option<ReadError>,
}

impl Signs {
    pub fn picture() -> Self {
        Self { is_picture: true, ..Self::default() }
    }

    pub fn dead_sign(&self) -> Option<char> {
        self.first[0]
    }

    /// The cell at `(row, col)`, which `field`, a slice of `line`, holds.
    pub fn read(
        &mut self,
        line: Line,
        field: &str,
        (row, col): (usize, usize),
    ) -> Result<u8, ReadError> {
        let word = unquote(field);
        let refuse = |allowed| match word {
            "" => line.error(field, Kind::EmptyCell { row, col, allowed }),
            _ => line.error(field, Kind::BadCell { row, col, found: quote(word), allowed }),
        };
        if !self.is_picture {
            let cell = digit(word).ok_or_else(|| refuse(Allowed::Digit))?;
            self.first[usize::from(cell)] = Some(char::from(b'0' + cell));
            return Ok(cell);
        }
        let cell = sign(word).ok_or_else(|| refuse(Allowed::Sign))?;
        let this = word.chars().next().unwrap_or_default();
        let first = *self.first[usize::from(cell)].get_or_insert(this);
        if this != first {
            if cell == 0 {
                return Err(refuse(Allowed::LiveOr(first)));
            }
            self.doubt(line, field, Doubt::TwoSigns { first, second: this });
        }
        Ok(cell)
    }

    /// Notes that `what`, found at `part` of `line`, could stand for dead cells.
    pub fn doubt(&mut self, line: Line, part: &str, what: Doubt) {
        if self.doubt.is_none() && self.dead_sign().is_none() {
            self.doubt = Some(line.error(part, Kind::Ambiguous(what)));
        }
    }

    pub fn finish(self) -> Result<(), ReadError> {
        match (self.dead_sign(), self.doubt) {
            (None, Some(doubt)) => Err(doubt),
            _ => Ok(()),
        }
    }
}

pub(super) fn is_cell(word: &str) -> bool {
    digit(word).or_else(|| sign(word)).is_some()
}

/// `0` or `1`, also as `false` and `true`, `1.0`, `1.00e+00`, `1u8` and `np.int64(1)`.
pub(super) fn digit(word: &str) -> Option<u8> {
    let (cell, suffix) = match word.as_bytes() {
        [digit @ (b'0' | b'1')] => return Some(digit - b'0'),
        [digit @ (b'0' | b'1'), ..] => (digit - b'0', &word[1..]),
        _ if word.eq_ignore_ascii_case("false") => return Some(0),
        _ if word.eq_ignore_ascii_case("true") => return Some(1),
        _ => {
            let (_, inner) = word.strip_prefix("np.")?.strip_suffix(')')?.rsplit_once('(')?;
            return digit(inner);
        }
    };
    let fraction = suffix.strip_prefix('.').map_or(suffix, |digits| digits.trim_start_matches('0'));
    let is_type = ["i8", "u8", "i32", "u32", "i64"].contains(&suffix.trim_start_matches('_'));
    (["", "e+00", "E+00"].contains(&fraction) || is_type).then_some(cell)
}

pub(super) fn sign(word: &str) -> Option<u8> {
    let mut chars = word.chars();
    match (chars.next()?, chars.next()) {
        ('.', None) => Some(0),
        ('O', None) => Some(1),
        (sign, None) if LIVE_SIGNS.contains(sign) => Some(1),
        (sign, None) if DEAD_SIGNS.contains(sign) => Some(0),
        _ => None,
    }
}

pub(super) fn unquote(field: &str) -> &str {
    match field.as_bytes() {
        [first @ (b'"' | b'\'' | b'`'), inner @ .., last]
            if first == last && !inner.contains(first) =>
        {
            &field[1..field.len() - 1]
        }
        _ => field,
    }
}

/// The text with Chinese and typographic punctuation as ASCII, and without what cannot be seen:
/// a terminal's colours and spaces of no width.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\x1b') {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        let colour = rest.strip_prefix("\x1b[").and_then(|code| {
            code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix('m')
        });
        rest = colour.unwrap_or(&rest[c.len_utf8()..]);
        plain.push(match c {
            _ if colour.is_some() => continue,
            '\u{200b}' | '\u{feff}' => continue,
            '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
            '【' | '〔' | '「' => '[',
            '】' | '〕' | '」' => ']',
            '、' => ',',
            '。' => '.',
            '“' | '”' => '"',
            '‘' | '’' => '\'',
            '│' | '┃' | '║' => '|',
            _ => c,
        });
    }
    Cow::Owned(plain)
}
