//! JavaScript: the driver runs the file as the body of a function.

use anyhow::Result;

use super::text::regex;
use super::{Build, Crashes, Gauge, Language, Profile, Tools, words};
use crate::source::{Blocks, Hooks, Syntax};
use crate::words::say;

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    endings: &["js", "cjs", "mjs"],
    signature: "var gameOfLife = function(board)",
    install: || say!("install-javascript"),
    starter: &[("solution.js", include_str!("starter/solution.js"))],
    gauge: Gauge::SAMPLED,
    crashes: Crashes {
        bad_index: &["properties of undefined"],
        out_of_memory: &["heap out of memory", "allocation failed"],
        last_words: &["FATAL ERROR"],
        preamble: Some("<--- Last few GCs"),
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    build,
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

fn build(tools: &dyn Tools, text: &str, profile: Profile) -> Result<Build> {
    // The file runs as a plain script, so `export` goes and `import` becomes `require`.
    let exports = regex(r"(?m)^[ \t]*export[ \t]+(default[ \t]+)?|\A#!.*");
    let imports = regex(
        r#"(?m)^import[ \t]+(?:\*[ \t]+as[ \t]+)?(\w+|\{[\w\s,]*\})[ \t]+from[ \t]+(['"].*?['"])"#,
    );
    let script = exports.replace_all(text, "");
    tools.write("learner_file.js", &imports.replace_all(&script, "const $1 = require($2)"))?;
    tools.write("driver.cjs", include_str!("driver.cjs"))?;
    tools.write("tracer.cjs", include_str!("tracer.cjs"))?;
    let script = if profile == Profile::Traced { "tracer.cjs" } else { "driver.cjs" };
    // Compiled code and its bookkeeping live on the heap too, so measuring turns the compilers off.
    let steady = ["--expose-gc", "--jitless", "--no-flush-bytecode", "--single-threaded-gc"];
    Ok(Build::Ready {
        run: words(&["node", script]),
        space: words(&[&["node"], &steady[..], &["driver.cjs"]].concat()),
    })
}
