//! Java: `javac` builds the file, and the driver finds the method by reflection.

mod allowances;
mod build;

use std::sync::OnceLock;

use super::{Crashes, Gauge, Language, solution_files};
use crate::learner::source::{Blocks, Hooks, Syntax};
use crate::learner::syntax::Grammar;
use crate::words::say;

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    extensions: &["java"],
    is_snake_case: false,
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
    crashes: Crashes {
        bad_index: &["IndexOutOfBoundsException"],
        out_of_memory: &["OutOfMemoryError"],
        last_words: &[],
        preamble: None,
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    grammar: Grammar {
        language: || tree_sitter_java::LANGUAGE.into(),
        query: include_str!("query.scm"),
        compiled: OnceLock::new(),
        skipped: |_| Vec::new(),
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

const SYNTAX: Syntax = Syntax {
    comment: r"//[^\n]*|(?s:/\*.*?\*/)",
    string: r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    blocks: Blocks::Braces,
    index_methods: &[],
    is_c: false,
};

const HOOKS: Hooks = Hooks {
    enter: "life_judge.Tracer.enter(#)",
    look: "life_judge.Tracer.look(#)",
    container: "life_judge.Tracer.of(@)",
    index: "life_judge.Tracer.at(#, ?, @)",
    assignment: "life_judge.Tracer.assigned(@)",
    ..Hooks::NONE
};
