//! C++: the driver includes the file, after the headers that LeetCode supplies.

mod allowances;
mod build;

use std::sync::OnceLock;

use super::{Crashes, Gauge, Language, solution_files};
use crate::learner::source::{Blocks, Hooks, Syntax};
use crate::learner::syntax::Grammar;
use crate::words::say;

pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    is_snake_case: false,
    signatures: [
        "public: void gameOfLife(vector<vector<int>>& board)",
        "set<pair<long long, long long>> gameOfLifeInfinite(const set<pair<long long, long long>>& live)",
        "void gameOfLifeStream(function<vector<int>()> readRow, function<void(const vector<int>&)> writeRow)",
        "public: void gameOfLifeWrap(vector<vector<int>>& board)",
    ],
    starters: [
        include_str!("starter/classic.cpp"),
        include_str!("starter/infinite.cpp"),
        include_str!("starter/stream.cpp"),
        include_str!("starter/wrap.cpp"),
    ],
    starter_name: "solution.cpp",
    project: &[],
    solutions: solution_files!("cpp", "cpp"),
    install: || say!("install-cpp"),
    gauge: Gauge::COUNTED,
    crashes: Crashes {
        bad_index: &[
            "out-of-bounds index",
            "out_of_range",
            "past-the-end iterator",
            "outside its valid range",
            "index out of bounds",
            "buffer-overflow",
            "buffer-underflow",
            "container-overflow",
        ],
        out_of_memory: &["bad_alloc", "out-of-memory", "allocation-size-too-big"],
        last_words: &["Error: attempt to", "libc++ Hardening", "terminate called"],
        preamble: Some("/c++/"),
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    grammar: Grammar {
        language: || tree_sitter_cpp::LANGUAGE.into(),
        query: include_str!("query.scm"),
        compiled: OnceLock::new(),
        skipped: allowances::skipped,
        is_indented: false,
        empty_statement: "{}",
    },
    class_around: Some(("struct Solution {", "};")),
    allow: super::without_ties,
    rank: allowances::rank,
    causes: &[],
    fixes: build::FIXES,
    build: build::build,
};

const SYNTAX: Syntax = Syntax {
    // What the preprocessor reads is skipped too.
    comment: r"//[^\n]*|(?s:/\*.*?\*/)|#(?:\\\n|[^\n])*",
    string: r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    blocks: Blocks::Braces,
    index_methods: &["at"],
    is_c: true,
};

const HOOKS: Hooks = Hooks {
    enter: "life_tracer::enter(#)",
    look: "life_tracer::look(#)",
    index: "life_tracer::at(#, @)",
    element: "life_tracer::cell(^, #, ?, @)",
    assignment: "life_tracer::assigned(@)",
    ..Hooks::NONE
};
