//! Rust: `rustc` builds the file as a module of the driver.

use anyhow::Result;

use super::text::{code_only, path_to, regex};
use super::{Build, Crashes, Gauge, Language, Profile, Tools};
use crate::source::{Blocks, Hooks, Syntax};
use crate::words::say;

pub static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    endings: &["rs"],
    signature: "pub fn game_of_life(board: &mut Vec<Vec<i32>>)",
    install: || say!("install-rust"),
    starter: &[
        ("src/lib.rs", include_str!("starter/lib.rs")),
        ("Cargo.toml", include_str!("starter/Cargo.toml.in")),
    ],
    gauge: Gauge::COUNTED,
    crashes: Crashes {
        bad_index: &["index out of bounds", "out of range for slice"],
        out_of_memory: &["memory allocation of"],
        last_words: &["fatal runtime error", "memory allocation of"],
        preamble: Some("thread '"),
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    build,
};

const SYNTAX: Syntax = Syntax {
    comment: r"//[^\n]*|(?s:/\*.*?\*/)",
    // A lifetime or a label is read as a string.
    string: r#""(?s:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|'\w+"#,
    blocks: Blocks::Expressions,
    index_methods: &["get"],
    is_c: false,
};

const HOOKS: Hooks = Hooks {
    enter: "crate::tracer::enter(#)",
    look: "crate::tracer::look(#)",
    tail: "crate::tracer::looked(#, @)",
    index: "crate::tracer::At(#, ?, @)",
    range: "crate::tracer::Part(#, @)",
    method: "traced_@",
    assignment: "crate::tracer::assigned(@)",
    pointer_assignment: "{ @; crate::tracer::look(#) }",
    ..Hooks::NONE
};

fn build(tools: &dyn Tools, text: &str, profile: Profile) -> Result<Build> {
    // The way in is included in the learner's module, so that it can call a private function. A
    // glob import gives way to the file's own `Solution`, if it has one.
    let entry = format!(
        "use crate::*;\n\
         pub fn judge_entry(board: &mut Vec<Vec<i32>>) -> impl std::fmt::Debug + '_ {{ {}(board) }}",
        entry_path(&code_only(text)),
    );
    tools.write("driver_entry.rs", &entry)?;
    tools.write("learner_file.rs", &format!("{text}\ninclude!(\"driver_entry.rs\");\n"))?;
    tools.write("driver.rs", include_str!("driver.rs"))?;
    tools.write("tracer.rs", include_str!("tracer.rs"))?;
    tools.write("heap.rs", include_str!("../../heap.rs"))?;

    let level = match profile {
        Profile::Checked => "-Copt-level=0",
        Profile::Fast => "-Copt-level=3",
        Profile::Traced => "--cfg=traced",
    };
    let compile = |edition| {
        let wrapping = ["-Coverflow-checks=off", "-Cdebug-assertions=off", "--cap-lints=allow"];
        let options = [edition, level, "-Cstrip=debuginfo", "--color=never", "driver.rs"];
        tools.compile(&[&["rustc"], &wrapping[..], &options].concat())
    };
    let mut errors = compile("--edition=2021")?;
    if errors.as_ref().is_some_and(|errors| errors.contains("2024")) {
        errors = compile("--edition=2024")?;
    }
    let Some(mut errors) = errors else { return Ok(Build::ready(&[&tools.program("driver")])) };

    // An unclosed brace swallows the added line. Compiled alone, the file tells only of itself.
    if errors.contains("include!(\"driver_entry.rs\")") {
        tools.write("learner_file.rs", text)?;
        errors = compile("--edition=2021")?.unwrap_or(errors);
    }
    let is_own = |error: &&str| error.lines().nth(1).is_some_and(|place| !place.contains("driver"));
    let own: Vec<&str> = errors
        .split("\n\n")
        .filter(|error| error.contains("learner_file"))
        .filter(is_own)
        .collect();
    Ok(match own.is_empty() {
        true if errors.contains("driver_entry.rs") => Build::NoEntry,
        true => Build::Rejected(errors),
        false => Build::Rejected(own.join("\n\n")),
    })
}

/// How to name `game_of_life` from the top of the file. A method beats a free function.
fn entry_path(code: &str) -> String {
    let header = regex(r"\b(?:impl|mod)\b[^{]*?(\w+)\s*$");
    let functions = regex(r"\bfn\s+game_of_life\s*(?:<[^>]*>\s*)?\(\s*(&?\s*(?:mut\s+)?self\b)?");
    let paths = functions.captures_iter(code).filter_map(|found| {
        let path = path_to(&code[..found.get(0)?.start()], &header)?;
        let separator = if found.get(1).is_some() { "." } else { "::" };
        let rank = (path.last() != Some(&"Solution"), path.len());
        let scope: String = path.iter().map(|name| format!("::{name}")).collect();
        Some((rank, format!("self{scope}{separator}game_of_life")))
    });
    paths.min().map_or("Solution::game_of_life".to_owned(), |(_, path)| path)
}
