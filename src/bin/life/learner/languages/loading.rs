//! What a toolchain's own words say about a file that fails to build or to load.

/// The phrases of one language's toolchains.
pub struct Loading {
    /// They stand in the line that has a name which nothing defines.
    pub unknown_name: &'static [&'static str],
    /// An import asks a library that is there for a name that it lacks. That fails on LeetCode too.
    pub not_in_library: &'static [&'static str],
    /// If a message is about a package that the learner can install: a sentence that says how.
    pub missing_package: fn(&str) -> Option<String>,
}

impl Loading {
    pub fn is_unknown_name(&self, message: &str) -> bool {
        self.unknown_name.iter().any(|phrase| message.contains(phrase))
    }

    pub fn fails_everywhere(&self, message: &str) -> bool {
        self.not_in_library.iter().any(|phrase| message.contains(phrase))
    }
}
