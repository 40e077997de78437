//! Changed copies of a source. Each line keeps its number.

use std::cmp::Reverse;

use crate::outline::Span;

/// The text with spaces in place of some parts. Every other byte keeps its offset.
pub fn blank(text: &str, spans: impl IntoIterator<Item = Span>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for span in spans {
        for byte in bytes[span].iter_mut().filter(|byte| **byte != b'\n') {
            *byte = b' ';
        }
    }
    String::from_utf8(bytes).expect("spans of whole characters")
}

/// Text to put around parts of a source. The parts may nest, but not overlap.
#[derive(Default)]
pub struct Edits {
    wraps: Vec<Wrap>,
}

struct Wrap {
    span: Span,
    before: String,
    after: String,
}

impl Edits {
    /// Of two wraps around one span, the earlier is the outer.
    pub fn wrap(&mut self, span: Span, before: &str, after: &str) {
        self.wraps.push(Wrap { span, before: before.to_owned(), after: after.to_owned() });
    }

    pub fn apply(mut self, source: &str) -> String {
        // At one offset, what ends comes before what starts. The outer wrap opens first and
        // closes last.
        self.wraps.sort_by_key(|wrap| Reverse(wrap.span.len()));
        let ends = self.wraps.iter().rev().map(|wrap| (wrap.span.end, &wrap.after));
        let starts = self.wraps.iter().map(|wrap| (wrap.span.start, &wrap.before));
        let mut insertions: Vec<(usize, &String)> = ends.chain(starts).collect();
        insertions.sort_by_key(|&(offset, _)| offset);

        let mut text = String::new();
        let mut copied = 0;
        for (offset, insertion) in insertions {
            text += &source[copied..offset];
            text += insertion;
            copied = offset;
        }
        text + &source[copied..]
    }
}
