//! Words and marks, without the comments.

use std::ops::Range;

use regex::Regex;

use super::Syntax;

const MARKS: &str = r">>>=|<<=|>>=|===|!==|\*\*=|//=|&&=|\|\|=|\?\?=|\.\.[.=]?|[-+*/%&|^<>=!]=|=>|->|::|\+\+|--|&&|\|\||\?\.|\S";

/// Words that can stand before a bracket, and are no value.
const KEYWORDS: [&str; 33] = [
    "and", "as", "assert", "auto", "await", "case", "const", "del", "delete", "do", "elif", "else",
    "for", "from", "if", "in", "is", "lambda", "let", "mut", "new", "not", "of", "operator", "or",
    "return", "switch", "throw", "typeof", "var", "void", "while", "yield",
];

pub struct Token<'a> {
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    /// From 1.
    pub line: u32,
    /// Whether a line break stands between it and the token before.
    pub starts_line: bool,
    /// The index of a bracket's other half. For any other token, its own.
    pub partner: usize,
}

pub struct Tokens<'a> {
    pub source: &'a str,
    pub all: Vec<Token<'a>>,
}

impl<'a> Tokens<'a> {
    /// Gives `None` if the brackets do not pair up.
    pub fn read(source: &'a str, syntax: &Syntax) -> Option<Self> {
        let Syntax { comment, string, .. } = syntax;
        let pattern = format!(r"({comment})|{string}|[\w$\x{{80}}-\x{{10FFFF}}]+|{MARKS}");
        let (mut all, mut open) = (Vec::<Token>::new(), Vec::new());
        let (mut line, mut counted, mut last_end) = (1, 0, 0);
        for found in Regex::new(&pattern).expect("a valid pattern").captures_iter(source) {
            let Some(found) = found.get(0).filter(|_| found.get(1).is_none()) else { continue };
            let (text, start, index) = (found.as_str(), found.start(), all.len());
            line += source[counted..start].matches('\n').count() as u32;
            let starts_line =
                index == 0 || source[last_end..start].replace("\\\n", "").contains('\n');
            (counted, last_end) = (start, found.end());

            let mut partner = index;
            if matches!(text, "(" | "[" | "{") {
                open.push(index);
            } else if matches!(text, ")" | "]" | "}") {
                partner = open.pop()?;
                all[partner].partner = index;
            }
            all.push(Token { text, start, line, starts_line, partner });
        }
        open.is_empty().then_some(Self { source, all })
    }

    /// The token's text, or nothing beyond either end.
    pub fn at(&self, index: usize) -> &'a str {
        self.all.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub fn partner(&self, index: usize) -> usize {
        self.all.get(index).map_or(index, |token| token.partner)
    }

    /// The index after a token, or after all that it opens.
    pub fn after(&self, index: usize) -> usize {
        self.partner(index).max(index) + 1
    }

    /// The tokens of `range` that stand in no bracket of it. An opening bracket stands for the pair.
    pub fn level(&self, range: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(range.start), |&index| Some(self.after(index)))
            .take_while(move |&index| index < range.end)
    }

    /// The first of `marks` in [`Self::level`].
    pub fn find(&self, range: Range<usize>, marks: &[&str]) -> Option<usize> {
        self.level(range).find(|&index| marks.contains(&self.at(index)))
    }

    /// Where some tokens, at least one, lie in the source.
    pub fn bytes(&self, range: Range<usize>) -> Range<usize> {
        let last = &self.all[range.end - 1];
        self.all[range.start].start..last.start + last.text.len()
    }
}

pub fn is_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphanumeric() || "_$".contains(c))
        && !text.ends_with(['"', '\''])
}

pub fn is_name(text: &str) -> bool {
    is_word(text) && !text.starts_with(|c: char| c.is_ascii_digit()) && !KEYWORDS.contains(&text)
}

pub fn is_assignment(text: &str) -> bool {
    text.ends_with('=') && !["==", "!=", "<=", ">=", "===", "!==", "..="].contains(&text)
}
