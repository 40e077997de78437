//! Java: `javac` builds the file, and the driver finds the method by reflection.

mod allowances;
mod build;
mod jdk;

use std::sync::OnceLock;

use super::{Crashes, Gauge, Language, Literals, Loading, solution_files};
use crate::learner::syntax::Grammar;
use crate::learner::syntax::hooks::Hooks;
use crate::words::say;

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    signatures: [
        "void gameOfLife(int[][] board)",
        "long[][] gameOfLifeInfinite(long[][] live)",
        "void gameOfLifeStream(Supplier<int[]> readRow, Consumer<int[]> writeRow)",
        "void gameOfLifeWrap(int[][] board)",
    ],
    starters: [
        include_str!("starter/classic.java"),
        include_str!("starter/infinite.java"),
        include_str!("starter/stream.java"),
        include_str!("starter/wrap.java"),
    ],
    starter_name: "Solution.java",
    project: &[],
    solutions: solution_files!("java", "java"),
    install: || say!("install-java"),
    gauge: Gauge::SAMPLED,
    loading: Loading {
        unknown_name: &["symbol:", "does not exist"],
        not_in_library: &["import java."],
        missing_package: |_| None,
    },
    crashes: Crashes {
        bad_index: &["IndexOutOfBoundsException"],
        out_of_memory: &["OutOfMemoryError"],
        overflow: &[],
        last_words: &[],
        preamble: None,
    },
    literals: Literals { false_: "false", true_: "true", null: "null" },
    hooks: HOOKS,
    grammar: Grammar {
        language: || tree_sitter_java::LANGUAGE.into(),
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
    causes: &[],
    fixes: build::FIXES,
    build: build::build,
};

const VALUE: &str = "life_judge.Tracer.value({site}, {code})";

const HOOKS: Hooks = Hooks {
    enter: "life_judge.Tracer.enter({site}, new Object[] { {names} })",
    note: "life_judge.Tracer.note({site}, new Object[] { {names} })",
    body: "{ {hook}; {code} }",
    expression_body: "",
    clause: "",
    statement: "{ {code} {hook}; }",
    declaration: "{code} {hook};",
    expression_statement: "",
    jump: "{ {hook}; {code} }",
    value: VALUE,
    operand: VALUE,
    index: VALUE,
    container: VALUE,
    element: VALUE,
    place: "",
    written: "life_judge.Tracer.written({site}, {container}, {index}, {code})",
};
