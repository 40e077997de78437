//! C++: the driver includes the file, after the headers that LeetCode supplies.

use anyhow::Result;

use super::text::{code_only, path_to, regex};
use super::{Build, Crashes, Gauge, Language, Profile, Tools};
use crate::source::{Blocks, Hooks, Syntax};
use crate::words::say;

pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    endings: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    signature: "public: void gameOfLife(vector<vector<int>>& board)",
    install: || say!("install-cpp"),
    starter: &[("solution.cpp", include_str!("starter/solution.cpp"))],
    gauge: Gauge::COUNTED,
    crashes: Crashes {
        bad_index: &[
            "out-of-bounds index",
            "out_of_range",
            "past-the-end iterator",
            "outside its valid range",
            "index out of bounds",
        ],
        out_of_memory: &["bad_alloc"],
        last_words: &["Error: attempt to", "libc++ Hardening", "terminate called"],
        preamble: Some("/c++/"),
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    build,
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

/// Make an index outside a vector abort, in GCC's library and in Clang's.
const CHECKS: [&str; 3] =
    ["-g1", "-D_GLIBCXX_DEBUG", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"];

fn build(tools: &dyn Tools, text: &str, profile: Profile) -> Result<Build> {
    tools.write("learner_file.cpp", text)?;
    tools.write("driver.cpp", include_str!("driver.cpp"))?;
    tools.write("tracer.hpp", include_str!("tracer.hpp"))?;
    tools.write("runtime.hpp", include_str!("runtime.hpp"))?;

    let compiler = ["c++", "g++", "clang++"].into_iter().find(|name| tools.has(name));
    let entry = format!("-DJUDGE_ENTRY={}", entry_path(&code_only(text)));
    let mut command = vec![compiler.unwrap_or("c++"), "-std=c++20", "-w", &entry];
    match profile {
        Profile::Checked => command.extend(CHECKS),
        Profile::Fast => command.push("-O2"),
        Profile::Traced => command.push("-DJUDGE_TRACED"),
    }
    if cfg!(target_os = "linux") {
        command.push("-no-pie"); // so that the addresses in a backtrace are those in the file
    }
    command.extend(["driver.cpp", "-o", "driver"]);
    let Some(errors) = tools.compile(&command)? else {
        return Ok(Build::ready(&[&tools.program("driver")]));
    };

    // A message is a line that starts at the margin, and the indented lines below it.
    let message = regex(r"(?m)^\S.*\n(?:[ \t].*\n)*");
    let is_drivers = |text: &str| text.contains("driver.cpp") || text.starts_with("<command");
    let (drivers, own): (Vec<&str>, _) =
        message.find_iter(&errors).map(|found| found.as_str()).partition(|text| is_drivers(text));
    let has_error = |messages: &[&str]| messages.iter().any(|text| text.contains("error"));
    Ok(if has_error(&drivers) && !has_error(&own) {
        Build::NoEntry
    } else {
        Build::Rejected(own.concat())
    })
}

/// How to name `gameOfLife` from the top of the file. A method beats a free function.
fn entry_path(code: &str) -> String {
    let header = regex(r"\b(?:class|struct|namespace)\s+([\w:]*\w)[^(]*$");
    let (functions, class) =
        (regex(r"[^:]\bgameOfLife\s*\("), regex(r"\b(?:class|struct)\s+(\w+)"));
    let paths = functions.find_iter(code).filter_map(|found| {
        let path = path_to(&code[..found.start() + 1], &header)?;
        let is_class = |name: &&str| class.captures_iter(code).any(|found| &found[1] == *name);
        let scope: String = path.iter().map(|name| format!("::{name}")).collect();
        let entry = match path.last().is_some_and(is_class) {
            true => format!("{scope}().gameOfLife"),
            false => format!("{scope}::gameOfLife"),
        };
        Some((path.last() != Some(&"Solution"), path.is_empty(), entry))
    });
    paths.min().map_or("Solution().gameOfLife".to_owned(), |(.., entry)| entry)
}
