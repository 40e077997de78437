//! JavaScript: the driver runs the file as the body of a function.

mod allowances;
mod build;

use super::{Crashes, Gauge, Language, solution_files};
use crate::learner::source::{Blocks, Hooks, Syntax};
use crate::words::say;

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    endings: &["js", "cjs", "mjs"],
    head: r"\bfunction[\s*]+(?:gameOfLife|game_of_life)\w*|(?:gameOfLife|game_of_life)\w*\s*(?:=\s*(?:function|\(|\w+\s*=>)|\(\s*\w+(?:\s*,\s*\w+)?\s*\)\s*\{)",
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
    crashes: Crashes {
        bad_index: &["properties of undefined"],
        out_of_memory: &["heap out of memory", "allocation failed"],
        last_words: &["FATAL ERROR"],
        preamble: Some("<--- Last few GCs"),
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    prints: r"\b(?:console\s*\.|std(?:out|err)\.write)",
    allow: allowances::allow,
    rank: allowances::rank,
    causes: allowances::CAUSES,
    mends: build::MENDS,
    build: build::build,
};

const SYNTAX: Syntax = Syntax {
    comment: r"//[^\n]*|(?s:/\*.*?\*/)",
    string: r#"`(?s:\\.|[^`\\])*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    blocks: Blocks::BracesOrLines,
    index_methods: &["at", "slice"],
    is_c: false,
};

const HOOKS: Hooks = Hooks {
    enter: "lifeEnter(#)",
    look: "lifeLook(#)",
    container: "lifeWatch(@, #)",
    ..Hooks::NONE
};
