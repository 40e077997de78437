//! What a runtime's own words say about a crash.

use crate::judge::Outcome;

/// The phrases of one language's runtimes.
pub struct Crashes {
    /// An index was out of range.
    pub bad_index: &'static [&'static str],
    pub out_of_memory: &'static [&'static str],
    /// A number left its range, in a build that checks that.
    pub overflow: Option<&'static str>,
    /// How a runtime begins to print why it is about to abort.
    pub last_words: &'static [&'static str],
    /// It stands in a line that the runtime may print before its last words.
    pub preamble: Option<&'static str>,
}

impl Crashes {
    pub fn is_bad_index(&self, message: &str) -> bool {
        self.bad_index.iter().any(|phrase| message.contains(phrase))
    }

    pub fn is_overflow(&self, outcome: &Outcome) -> bool {
        let Outcome::Crashed { message, .. } = outcome else { return false };
        self.overflow.is_some_and(|phrase| message.contains(phrase))
    }

    pub fn is_out_of_memory(&self, message: &str) -> bool {
        self.out_of_memory.iter().any(|phrase| message.contains(phrase))
    }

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
