//! Rust: `rustc` builds the file as a module of the driver.

mod allowances;
mod build;

use std::sync::OnceLock;

use super::{Crashes, Gauge, Language, Literals, Loading, solution_files};
use crate::learner::syntax::Grammar;
use crate::learner::syntax::hooks::Hooks;
use crate::words::say;

pub static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    extensions: &["rs"],
    signatures: [
        "pub fn game_of_life(board: &mut Vec<Vec<i32>>)",
        "fn game_of_life_infinite(live: &HashSet<(i64, i64)>) -> HashSet<(i64, i64)>",
        "fn game_of_life_stream(read_row: &mut dyn FnMut() -> Option<Vec<i32>>, write_row: &mut dyn FnMut(Vec<i32>))",
        "pub fn game_of_life_wrap(board: &mut Vec<Vec<i32>>)",
    ],
    starters: [
        include_str!("starter/classic.rs"),
        include_str!("starter/infinite.rs"),
        include_str!("starter/stream.rs"),
        include_str!("starter/wrap.rs"),
    ],
    starter_name: "src/lib.rs",
    project: &[("Cargo.toml", include_str!("starter/Cargo.toml.in"))],
    solutions: solution_files!("follow_ups", "rs", ["infinite", "stream", "wrap"]),
    install: || say!("install-rust"),
    gauge: Gauge::COUNTED,
    loading: Loading {
        unknown_name: &["cannot find", "failed to resolve", "no method named"],
        not_in_library: &["unresolved import `std::"],
        missing_package: |_| None,
    },
    crashes: Crashes {
        bad_index: &["index out of bounds", "out of range for slice", "out of bounds"],
        out_of_memory: &["memory allocation of"],
        overflow: &["with overflow"],
        last_words: &[
            if cfg!(windows) { "has overflowed its stack" } else { "fatal runtime error" },
            "memory allocation of",
        ],
        preamble: Some("thread '"),
    },
    literals: Literals { false_: "false", true_: "true", null: "None" },
    hooks: HOOKS,
    grammar: Grammar {
        language: || tree_sitter_rust::LANGUAGE.into(),
        query: include_str!("query.scm"),
        compiled: OnceLock::new(),
        skipped: |_| Vec::new(),
        disambiguate: |text| text,
        is_indented: false,
        empty_statement: "{}",
    },
    class_around: Some(("impl Solution {", "}")),
    allow: allowances::allow,
    rank: allowances::rank,
    causes: allowances::CAUSES,
    fixes: build::FIXES,
    build: build::build,
};

const VALUE: &str = "crate::tracer::value({site}, {code})";

const HOOKS: Hooks = Hooks {
    enter: "crate::life_variables!({site}, false, {names})",
    note: "crate::life_variables!({site}, true, {names})",
    body: "{ {hook}; {code} }",
    expression_body: "",
    clause: "",
    statement: "{ {code}; {hook}; }",
    declaration: "{code} {hook};",
    expression_statement: "(match {code} { life_result => { {hook}; life_result } })",
    jump: "{ {hook}; {code} }",
    value: VALUE,
    operand: "(*crate::tracer::operand({site}, &({code})))",
    index: VALUE,
    container: "",
    element: "(*crate::tracer::element({site}, &{code}))",
    place: "*crate::tracer::place({site}, &mut {code})",
    written: "crate::tracer::written({code})",
};
