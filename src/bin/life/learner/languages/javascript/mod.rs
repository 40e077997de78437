//! JavaScript: the driver loads the file as a script or as an ES module.

mod allowances;
mod build;

use std::sync::OnceLock;

use super::{Crashes, Gauge, Language, Literals, Loading, solution_files};
use crate::learner::syntax::Grammar;
use crate::learner::syntax::hooks::Hooks;
use crate::words::say;

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    signatures: [
        "var gameOfLife = function(board)",
        "var gameOfLifeInfinite = function(live)",
        "var gameOfLifeStream = function(readRow, writeRow)",
        "var gameOfLifeWrap = function(board)",
    ],
    starters: [
        include_str!("starter/classic.js"),
        include_str!("starter/infinite.js"),
        include_str!("starter/stream.js"),
        include_str!("starter/wrap.js"),
    ],
    starter_name: "solution.js",
    project: &[],
    solutions: solution_files!("javascript", "js"),
    install: || say!("install-javascript"),
    gauge: Gauge::SAMPLED,
    loading: Loading {
        unknown_name: &["is not defined", "is not a function"],
        not_in_library: &["does not provide an export"],
        missing_package: |_| None,
    },
    crashes: Crashes {
        bad_index: &["properties of undefined"],
        out_of_memory: &["heap out of memory", "allocation failed"],
        overflow: &[],
        last_words: &["FATAL ERROR"],
        preamble: Some("<--- Last few GCs"),
    },
    literals: Literals { false_: "false", true_: "true", null: "null" },
    hooks: HOOKS,
    grammar: Grammar {
        language: || tree_sitter_javascript::LANGUAGE.into(),
        query: include_str!("query.scm"),
        compiled: OnceLock::new(),
        skipped: |_| Vec::new(),
        disambiguate: |text| text,
        is_indented: false,
        empty_statement: "{}",
    },
    class_around: Some(("class Solution {", "}")),
    allow: super::without_ties,
    rank: allowances::rank,
    causes: allowances::CAUSES,
    fixes: build::FIXES,
    build: build::build,
};

const VALUE: &str = "lifeValue({site}, ({code}))";

const HOOKS: Hooks = Hooks {
    enter: "lifeEnter({site}, {names})",
    note: "lifeNote({site}, {names})",
    body: "{ {hook}; {code} }",
    expression_body: "({hook}, {code})",
    clause: "",
    statement: "{ {code}; {hook}; }",
    declaration: "{code}; {hook};",
    expression_statement: "",
    jump: "{ {hook}; {code} }",
    value: VALUE,
    operand: VALUE,
    index: VALUE,
    container: VALUE,
    element: "lifeValue({site}, {code})",
    place: "",
    written: "lifeWritten({site}, {container}, {index}, {code})",
};
