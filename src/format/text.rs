//! Bytes to lines of text, whatever the encoding and the line endings.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::limits::MAX_INPUT_BYTES;
use super::{ReadError, ReadErrorKind as Kind};

/// Reads a line at a time. Bytes that are not UTF-8 become U+FFFD, which is harmless in a comment
/// and an error anywhere else.
pub(super) struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    after_carriage_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .strip_bom(true)
            .build(source);
        Self { reader: BufReader::new(decoder), after_carriage_return: false }
    }

    /// Appends the next line to `text`, ending it with `\n`. Returns false at the end.
    pub fn append_to(&mut self, text: &mut Vec<u8>) -> Result<bool, ReadError> {
        let start = text.len();
        loop {
            let chunk = self.reader.fill_buf().map_err(unreadable)?;
            if chunk.is_empty() {
                if text.len() == start {
                    return Ok(false);
                }
                break;
            }
            if std::mem::take(&mut self.after_carriage_return) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r' | 0..=8));
            let length = end.unwrap_or(chunk.len());
            if text.len() + length > MAX_INPUT_BYTES {
                return Err(ReadError::new(Kind::TextTooLong));
            }
            text.extend_from_slice(&chunk[..length]);
            let ending = chunk.get(length).copied();
            self.reader.consume(length + usize::from(ending.is_some()));
            match ending {
                None => continue,
                Some(b'\r') => self.after_carriage_return = true,
                Some(b'\n') => {}
                Some(_) => return Err(ReadError::new(Kind::Binary)),
            }
            break;
        }
        text.push(b'\n');
        Ok(true)
    }
}

pub(super) fn read_all(source: impl Read) -> Result<String, ReadError> {
    let mut lines = Lines::new(source);
    let mut bytes = Vec::new();
    while lines.append_to(&mut bytes)? {}
    let text = String::from_utf8(bytes).map_err(unreadable)?;
    if text.trim().is_empty() {
        return Err(empty());
    }
    Ok(text)
}

fn unreadable(error: impl ToString) -> ReadError {
    ReadError::new(Kind::Io(error.to_string()))
}

pub(super) fn empty() -> ReadError {
    ReadError::new(Kind::Empty)
}
