//! What an RLE file says before its cells: the size, the rule and the position.

use super::error::{Line, quote};
use super::limits::MAX_SIDE;
use super::{Expected, Format, ReadError, ReadErrorKind as Kind, Shape};

/// All pairs are (rows, columns).
#[derive(Default)]
pub(super) struct Header {
    pub size: (u64, u64),
    /// The board that a rule ending in `:Pw,h` or `:Tw,h` asks for.
    pub bounded: Option<(u64, u64)>,
    /// For `:Tw,h`, the error that points at the rule, in case a torus will not do.
    pub torus: Option<ReadError>,
    /// Golly's `#CXRLE Pos=x,y`: the pattern's corner, counted from the middle of the board.
    position: Option<(i32, i32)>,
}

pub(super) fn is_header(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, value)| {
        let key = key.trim().to_ascii_lowercase();
        // `x = [[0, 1]]` is a literal.
        key == "rule" || ((key == "x" || key == "y") && !value.contains(['[', '{']))
    })
}

impl Header {
    pub fn format(&self) -> Format {
        match (self.bounded, &self.torus) {
            (None, _) => Format::Rle,
            (Some(_), None) => Format::BoundedRle,
            (Some(_), Some(_)) => Format::WrappedRle,
        }
    }

    pub fn read_comment(&mut self, line: Line) -> Result<(), ReadError> {
        let (tag, rest) = line.text.trim().split_once(char::is_whitespace).unwrap_or_default();
        if tag == "#r" || (tag == "#R" && rest.contains('/')) {
            return self.read_rule(line, rest.trim());
        }
        if let Some((_, value)) = pairs(rest).find(|&(key, _)| tag == "#CXRLE" && key == "Pos") {
            let parse = |(x, y): (&str, &str)| Some((y.trim().parse().ok()?, x.parse().ok()?));
            let position = value.split_once(',').and_then(parse);
            self.position = Some(position.ok_or_else(|| line.expected(value, Expected::Position))?);
        }
        Ok(())
    }

    pub fn read_line(&mut self, line: Line) -> Result<(), ReadError> {
        for (key, value) in pairs(line.text) {
            let size = || {
                let kind = Kind::BadSize { key: key.to_owned(), found: quote(value) };
                let size = value.parse().ok().filter(|&size| size <= MAX_SIDE);
                size.ok_or_else(|| line.error(value, kind))
            };
            match key.to_ascii_lowercase().as_str() {
                "x" => self.size.1 = size()?,
                "y" => self.size.0 = size()?,
                "rule" => self.read_rule(line, value)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_rule(&mut self, line: Line, rule: &str) -> Result<(), ReadError> {
        let refuse = |kind| line.error(rule, kind);
        let plain = rule.to_ascii_lowercase().replace(char::is_whitespace, "");
        let (name, suffix) = plain.split_once(':').unwrap_or((&plain, ""));
        let name = name.replace("32", "23");
        if !["b3/s23", "s23/b3", "b3s23", "s23b3", "23/3", "life"].contains(&name.as_str()) {
            return Err(refuse(Kind::OtherRule(quote(rule))));
        }
        let shape = match suffix.chars().next() {
            None => return Ok(()),
            Some('t') if suffix.contains(['+', '-']) => Shape::ShiftedTorus,
            Some(letter @ ('p' | 't')) => {
                let (cols, rows) =
                    suffix[1..].split_once(',').unwrap_or((&suffix[1..], &suffix[1..]));
                let side =
                    |text: &str| text.parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
                let size = side(rows).zip(side(cols));
                let letter = letter.to_ascii_uppercase();
                let no_size = || refuse(Kind::RuleWithoutSizes { rule: quote(rule), letter });
                self.bounded = Some(size.ok_or_else(no_size)?);
                self.torus = (letter == 'T').then(|| refuse(Kind::Torus(quote(rule))));
                return Ok(());
            }
            Some('k') => Shape::KleinBottle,
            Some('c') => Shape::CrossSurface,
            Some('s') => Shape::Sphere,
            Some(_) => Shape::Unknown,
        };
        Err(refuse(Kind::OtherShape { rule: quote(rule), shape }))
    }

    /// Where the pattern's corner lies on the board. On a bounded board Golly centres a pattern
    /// whose header fits, and puts any other in the top left corner.
    pub fn corner(&self) -> (i64, i64) {
        let Some((rows, cols)) = self.bounded else { return (0, 0) };
        let (height, width) = self.size;
        let (top, left) = match self.position {
            Some((top, left)) => (top.into(), left.into()),
            None if (1..=rows).contains(&height) && (1..=cols).contains(&width) => {
                (-(height as i64 / 2), -(width as i64 / 2))
            }
            None => return (0, 0),
        };
        (top + rows as i64 / 2, left + cols as i64 / 2)
    }
}

/// The `key = value` pairs of a line. A value runs up to the next key, since it may hold a comma.
fn pairs(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let without_key =
        |part| str::trim_end(part).trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    let last = line.matches('=').count();
    line.split('=').zip(line.split('=').skip(1)).zip(1..).map(move |((before, after), index)| {
        let key = before[without_key(before).len()..].trim();
        let value = if index == last { after } else { without_key(after) };
        (key, value.trim_matches(|c: char| c.is_whitespace() || c == ','))
    })
}
