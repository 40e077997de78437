//! A source file as text, whatever editor or web page it came from.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};
use encoding_rs::{GB18030, UTF_8};

use crate::words::say;

const SOURCE_LIMIT: u64 = 1 << 20;

pub fn read(path: &Path) -> Result<String> {
    if !fs::metadata(path)?.is_file() {
        bail!(say!("not-a-file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(SOURCE_LIMIT + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > SOURCE_LIMIT {
        bail!(say!("file-too-large", mib = SOURCE_LIMIT >> 20));
    }
    Ok(plain(&decode(&bytes)))
}

/// In GBK, Big5 and Shift JIS, the second byte of a character may be that of a backslash. Read as
/// GB18030, all three pair their bytes rightly, though only the first shows the right characters.
pub(super) fn decode(bytes: &[u8]) -> String {
    let (text, encoding, has_errors) = UTF_8.decode(bytes);
    let is_mostly_right = text.chars().filter(|&c| c > '\x7f' && c != '\u{fffd}').count()
        > 4 * text.matches('\u{fffd}').count();
    if has_errors && encoding == UTF_8 && !is_mostly_right {
        return GB18030.decode(bytes).0.into_owned();
    }
    text.into_owned()
}

/// With plain line ends and plain spaces.
pub(super) fn plain(text: &str) -> String {
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.replace(is_odd_space, " ").replace(['\u{200b}', '\u{feff}'], "")
}
