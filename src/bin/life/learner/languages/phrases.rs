//! What a toolchain's own words say about a file that fails to build, to load or to run.

use crate::outline::Outline;

pub type Phrases = &'static [&'static str];

pub fn has_any(message: &str, phrases: Phrases) -> bool {
    phrases.iter().any(|phrase| message.contains(phrase))
}

pub struct Loading {
    /// They stand in the line that has a name which nothing defines.
    pub unknown_name: Phrases,
    /// An import asks a library that is there for a name that it lacks. That fails on LeetCode too.
    pub not_in_library: Phrases,
    /// If a message is about a package that the learner can install: a sentence that says how.
    pub missing_package: fn(&str) -> Option<String>,
}

pub struct Crashes {
    /// An index was out of range.
    pub bad_index: Phrases,
    pub out_of_memory: Phrases,
    /// A number left its range, in a build that checks that.
    pub overflow: Phrases,
    /// How a runtime begins to print why it is about to abort.
    pub last_words: Phrases,
    /// It stands in a line that the runtime may print before its last words.
    pub preamble: Option<&'static str>,
}

impl Crashes {
    /// A runtime that aborts prints the reason, which so ends up among the learner's prints. This
    /// takes it out of them, and gives it as one line.
    pub fn take_last_words(&self, printed: &mut String) -> Option<String> {
        let start = self.last_words.iter().filter_map(|phrase| printed.find(phrase)).min()?;
        let paragraph = printed[start..].split("\n\n").next().unwrap_or_default();
        let words: Vec<&str> = paragraph.lines().take(2).flat_map(str::split_whitespace).collect();
        let reason = words.join(" ").trim_start_matches(": ").to_owned();

        printed.truncate(start);
        if let Some(at) = self.preamble.and_then(|phrase| printed.rfind(phrase)) {
            printed.truncate(printed[..at].rfind('\n').unwrap_or(0));
        }
        Some(reason)
    }
}

/// A sentence for a message that has one of the `phrases`.
pub struct Cause {
    pub phrases: Phrases,
    /// What the source must show too.
    pub sign: Option<fn(&Outline) -> bool>,
    pub say: fn() -> String,
}

impl Cause {
    pub const fn new(phrases: Phrases, say: fn() -> String) -> Self {
        Self { phrases, sign: None, say }
    }
}
