use anyhow::Result;

use super::compiler::{Compiler, HEADERS, RUNTIME};
use crate::judge::Task;
use crate::learner::languages::{Build, Cause, Plan, Profile, Tools};
use crate::words::say;

pub const FIXES: &[Cause] = &[Cause::new(&["xcode-select", "xcrun"], || say!("fix-xcode"))];

const FILES: [(&str, &str); 8] = [
    ("runtime.cpp", include_str!("runtime.cpp")),
    ("crashes.hpp", include_str!("crashes.hpp")),
    ("memory.hpp", include_str!("memory.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
    ("driver.hpp", include_str!("driver.hpp")),
    ("tracer.hpp", include_str!("tracer.hpp")),
    ("more_headers.hpp", include_str!("more_headers.hpp")),
    // GCC's header for everything, which Clang's library lacks. Our headers have come before it.
    ("bits/stdc++.h", ""),
];

/// How GCC and Clang say that a name is missing, or that the system's headers have been updated.
const NEEDS_ALL_HEADERS: [&str; 13] = [
    "precompiled",
    "PCH",
    "not declared",
    "not been declared",
    "not a member",
    "not name a",
    "incomplete type",
    "undeclared",
    "no template named",
    "no member named",
    "no type named",
    "undefined template",
    "unknown type",
];

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    let compiler = match Compiler::find(tools, plan.profile)? {
        Ok(compiler) => compiler,
        Err(complaint) => return Ok(Build::Rejected(complaint)),
    };
    tools.write_all(&FILES)?;
    if let Some(errors) = compiler.prepare(tools)? {
        return Ok(Build::Rejected(errors));
    }
    if let Some(failure) = compile(tools, plan, &compiler)? {
        return Ok(failure);
    }
    let program = tools.program("driver");
    let errors =
        compiler.link(tools, &[&tools.path("driver.o"), &tools.path(RUNTIME)], &program)?;
    Ok(errors.map_or(Build::ready(&[&program]), Build::Rejected))
}

/// Gives `None` once the file is compiled into `driver.o`.
fn compile(tools: &dyn Tools, plan: &Plan, compiler: &Compiler) -> Result<Option<Build>> {
    tools.write("learner_file.cpp", plan.text)?;
    let with_header = |header: &str, arguments: &[&str]| {
        let headers = ["-I", &tools.path("."), "-include", &tools.path(header)];
        compiler.compile(tools, &[&headers, arguments].concat())
    };
    let serve = match plan.task {
        Task::Classic | Task::Wrap => "-DLIFE_SERVE=serve_boards",
        Task::Infinite => "-DLIFE_SERVE=serve_cells",
        Task::Stream => "-DLIFE_SERVE=serve_streams",
    };
    let entry = format!("-DLIFE_ENTRY={}", entry(plan));
    let (source, object) = (tools.path("driver.cpp"), tools.path("driver.o"));
    let mut arguments = vec![serve, &entry, "-c", &source, "-o", &object];
    arguments.extend((plan.profile == Profile::Traced).then_some("-DLIFE_TRACED"));

    let mut errors = with_header(HEADERS, &arguments)?;
    let needs_all =
        |errors: &String| NEEDS_ALL_HEADERS.iter().any(|phrase| errors.contains(phrase));
    if errors.as_ref().is_some_and(needs_all) {
        errors = with_header("more_headers.hpp", &arguments)?;
    }
    let Some(errors) = errors else { return Ok(None) };

    let own = own_messages(&errors);
    if own.contains("error") {
        return Ok(Some(Build::Rejected(own)));
    }
    if !errors.contains("driver.cpp") {
        return Ok(Some(Build::Rejected(errors)));
    }
    // An unclosed brace swallows the driver. Compiled alone, the file tells only of itself.
    tools.write("std.hpp", "#include <more_headers.hpp>\nusing namespace std;\n")?;
    let errors = with_header("std.hpp", &["-fsyntax-only", &tools.path("learner_file.cpp")])?;
    Ok(Some(errors.map_or(Build::NoEntry, Build::Rejected)))
}

fn entry(plan: &Plan) -> String {
    match plan.definition {
        Some(found) if found.class().is_some() => format!("{}().{}", found.path("::"), found.name),
        Some(found) => format!("{}::{}", found.path("::"), found.name),
        None => format!("Solution().{}", plan.function),
    }
}

/// The messages that are not about the driver. A message is a line that starts at the margin, and
/// the indented lines below it.
fn own_messages(errors: &str) -> String {
    let lines: Vec<&str> = errors.split_inclusive('\n').collect();
    let messages = lines.chunk_by(|_, next| next.starts_with([' ', '\t'])).map(<[&str]>::concat);
    let others = [
        "driver.cpp",
        "driver.hpp",
        "headers.hpp",
        "<command",
        "<built-in>",
        " generated.",
        "compilation terminated",
    ];
    messages.filter(|message| !others.iter().any(|phrase| message.contains(phrase))).collect()
}
