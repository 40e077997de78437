//! Python: the driver runs the file with what LeetCode imports.

mod allowances;
mod build;

use std::sync::OnceLock;

use super::{Crashes, Gauge, Language, Literals, Loading, solution_files};
use crate::learner::syntax::Grammar;
use crate::learner::syntax::hooks::Hooks;
use crate::words::say;

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extensions: &["py"],
    signatures: [
        "def gameOfLife(self, board)",
        "def gameOfLifeInfinite(self, live)",
        "def gameOfLifeStream(self, read_row, write_row)",
        "def gameOfLifeWrap(self, board)",
    ],
    starters: [
        include_str!("starter/classic.py"),
        include_str!("starter/infinite.py"),
        include_str!("starter/stream.py"),
        include_str!("starter/wrap.py"),
    ],
    starter_name: "solution.py",
    project: &[],
    solutions: solution_files!("python", "py"),
    install: || say!("install-python"),
    gauge: Gauge::TRACED,
    loading: Loading {
        unknown_name: &["NameError", "has no attribute"],
        not_in_library: &["cannot import name"],
        missing_package: allowances::missing_package,
    },
    crashes: Crashes {
        bad_index: &["IndexError"],
        out_of_memory: &["MemoryError"],
        overflow: &[],
        last_words: &[],
        preamble: None,
    },
    literals: Literals { false_: "False", true_: "True", null: "None" },
    hooks: HOOKS,
    grammar: Grammar {
        language: || tree_sitter_python::LANGUAGE.into(),
        query: include_str!("query.scm"),
        compiled: OnceLock::new(),
        skipped: |_| Vec::new(),
        disambiguate: allowances::with_continuations_joined,
        is_indented: true,
        empty_statement: "pass",
    },
    class_around: None,
    allow: allowances::allow,
    rank: allowances::rank,
    causes: allowances::CAUSES,
    fixes: build::FIXES,
    build: build::build,
};

const VALUE: &str = "life_value({site}, ({code}))";

const HOOKS: Hooks = Hooks {
    enter: "life_enter({site}, {names})",
    note: "life_note({site}, {names})",
    body: "{hook}{separator}{code}",
    expression_body: "{hook} and ({code})",
    clause: "{code} if {hook}",
    statement: "{code}; {hook}",
    declaration: "",
    expression_statement: "",
    jump: "{hook}; {code}",
    value: VALUE,
    operand: VALUE,
    index: "life_index({site})[{code}]",
    container: VALUE,
    element: "life_value({site}, {code})",
    place: "",
    written: "{code}; life_written({site}, {container}, {index})",
};
