//! A source file as text, whatever editor or web page it came from.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{Result, bail};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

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

/// A byte order mark decides. Without one, Chinese is the likeliest text that is not UTF-8.
pub(super) fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// With plain line ends and plain spaces.
pub(super) fn plain(text: &str) -> String {
    let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.replace(is_odd_space, " ").replace(['\u{200b}', '\u{feff}'], "")
}
