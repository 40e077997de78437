//! Python: the driver runs the file with what LeetCode imports.

use anyhow::Result;

use super::{Build, Crashes, Gauge, Language, Profile, Tools};
use crate::source::{Blocks, Hooks, Syntax};
use crate::words::say;

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    endings: &["py"],
    signature: "def gameOfLife(self, board)",
    install: || say!("install-python"),
    starter: &[("solution.py", include_str!("starter/solution.py"))],
    gauge: Gauge::TRACED,
    crashes: Crashes {
        bad_index: &["IndexError"],
        out_of_memory: &["MemoryError"],
        last_words: &[],
        preamble: None,
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    build,
};

const SYNTAX: Syntax = Syntax {
    comment: r"#[^\n]*|\\\n",
    string: r#"[rbfuRBFU]{0,2}(?:(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"#,
    blocks: Blocks::Indented,
    index_methods: &[],
    is_c: false,
};

const HOOKS: Hooks = Hooks {
    enter: "life_enter(#)",
    look: "life_look(#)",
    container: "life_watch(@, #)",
    ..Hooks::NONE
};

fn build(tools: &dyn Tools, text: &str, profile: Profile) -> Result<Build> {
    tools.write("learner_file.py", text)?;
    tools.write("driver.py", include_str!("driver.py"))?;
    tools.write("tracer.py", include_str!("tracer.py"))?;
    let script = if profile == Profile::Traced { "tracer.py" } else { "driver.py" };
    Ok(Build::ready(&["python3", "-B", "-X", "utf8", script]))
}
