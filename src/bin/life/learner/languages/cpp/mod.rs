//! C++: the driver includes the file, after the headers that LeetCode supplies.

mod allowances;
mod build;
mod compiler;

use std::sync::OnceLock;

use super::{Crashes, Gauge, Language, Literals, Loading, solution_files};
use crate::learner::syntax::Grammar;
use crate::learner::syntax::hooks::Hooks;
use crate::words::say;

pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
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
    loading: Loading {
        unknown_name: build::UNKNOWN_NAME,
        not_in_library: &["using std::"],
        missing_package: |_| None,
    },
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
        overflow: &[],
        last_words: &[
            "Error: attempt to",
            "libc++ Hardening",
            ": assertion ",
            "terminate called",
            "libc++abi",
        ],
        preamble: Some("/c++/"),
    },
    literals: Literals { false_: "false", true_: "true", null: "nullptr" },
    hooks: HOOKS,
    grammar: Grammar {
        language: || tree_sitter_cpp::LANGUAGE.into(),
        query: include_str!("query.scm"),
        compiled: OnceLock::new(),
        skipped: allowances::skipped,
        disambiguate: allowances::without_false_templates,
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

const VALUE: &str = "life_tracer::pass({site}, ({code}))";

const HOOKS: Hooks = Hooks {
    enter: "life_tracer::enter({site}, { {names} })",
    note: "life_tracer::note({site}, { {names} })",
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
    container: "",
    element: "life_tracer::element({site}, {code})",
    place: "life_tracer::place({site}, {code})",
    written: "life_tracer::written({site}, {code})",
};
