//! Java: `javac` builds the file, and the driver finds the method by reflection.

mod allowances;
mod build;

use super::{Crashes, Gauge, Language, solution_files};
use crate::learner::source::{Blocks, Hooks, Syntax};
use crate::words::say;

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    endings: &["java"],
    head: r"[\w\]>]\s+(?:gameOfLife|game_of_life)\w*\s*\(\s*(?:final\s+)?(?:(?:int|long)\b[\s\w]*\[|Supplier)",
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
    prints: r"\b(?:out|err)\s*(?:\.|::)\s*(?:print|format)",
    allow: allowances::allow,
    rank: allowances::rank,
    causes: allowances::CAUSES,
    mends: build::MENDS,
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
