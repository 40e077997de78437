//! JavaScript as people keep it. `loader.cjs` supplies what LeetCode does.

use crate::learner::languages::text::{enclosed, has};
use crate::learner::languages::{Cause, by_class, regex};
use crate::learner::source::Definition;
use crate::words::say;

pub const CAUSES: &[Cause] = &[
    Cause { message: r"\b(_|lodash)\.\w+ is not a function", source: "", say: || say!("lodash") },
    Cause {
        message: "is not a function",
        source: r#"['"]lodash['"]|\b_\("#,
        say: || say!("lodash"),
    },
];

/// The file runs as a plain script, so `export` goes and `import` becomes `require`.
pub fn allow(text: &str) -> String {
    let exports = regex(r"(?m)^[ \t]*export[ \t]+(default[ \t]+)?|\A#!.*");
    let imports = regex(
        r#"(?m)^import[ \t]+(?:\*[ \t]+as[ \t]+)?(\w+|\{[\w\s,]*\})[ \t]+from[ \t]+(['"].*?['"])"#,
    );
    let script = exports.replace_all(text, "");
    let script = imports.replace_all(&script, "const $1 = require($2)");
    if has(&script, r"\A\s*\w+\s*\([\w\s,]*\)\s*\{") && !has(&script, r"\bclass\b") {
        return enclosed(&script, "", "class Solution");
    }
    script.into_owned()
}

/// A free function first, as LeetCode has it.
pub fn rank(definition: &Definition) -> (usize, String) {
    ((by_class(definition) + 1) % 3, String::new())
}
