use anyhow::Result;

use super::compiler::{Compiler, HEADERS, RUNTIME};
use crate::judge::Task;
use crate::learner::languages::tools::both;
use crate::learner::languages::{Build, Cause, Plan, Profile, Tools};
use crate::words::say;

pub const FIXES: &[Cause] = &[Cause::new(&["xcode-select", "xcrun"], || say!("fix-xcode"))];

const ALL_HEADERS: &str = "more_headers.hpp";
const FILES: [(&str, &str); 9] = [
    ("runtime.cpp", include_str!("runtime.cpp")),
    ("crashes.hpp", include_str!("crashes.hpp")),
    ("memory.hpp", include_str!("memory.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
    ("driver.hpp", include_str!("driver.hpp")),
    ("tracer.hpp", include_str!("tracer.hpp")),
    (ALL_HEADERS, include_str!("more_headers.hpp")),
    ("std.hpp", "using namespace std;\n"),
    // GCC's header for everything, which Clang's library lacks. Our headers have come before it.
    ("bits/stdc++.h", ""),
];

/// How GCC and Clang say that a name is missing.
pub const UNKNOWN_NAME: &[&str] = &[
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
/// How Clang says that the system's headers have changed since they were precompiled.
const STALE_HEADERS: [&str; 2] = ["precompiled", "PCH"];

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

    // Compiled alone, the file tells only of itself, and of no name or line of the driver's.
    let alone =
        ["-include", &tools.path("std.hpp"), "-fsyntax-only", &tools.path("learner_file.cpp")];

    if with_header(HEADERS, &arguments)?.is_none() {
        return Ok(None);
    }
    let mut errors = with_header(HEADERS, &alone)?;
    let mut phrases = UNKNOWN_NAME.iter().chain(&STALE_HEADERS);
    if errors.as_ref().is_some_and(|errors| phrases.any(|phrase| errors.contains(phrase))) {
        let (with_driver, own) =
            both(|| with_header(ALL_HEADERS, &arguments), || with_header(ALL_HEADERS, &alone));
        if with_driver?.is_none() {
            return Ok(None);
        }
        errors = own?;
    }
    Ok(Some(errors.map_or(Build::NoEntry, |errors| Build::Rejected(own_messages(&errors)))))
}

fn entry(plan: &Plan) -> String {
    match plan.definition {
        Some(found) if found.class().is_some() => format!("{}().{}", found.path("::"), found.name),
        Some(found) => format!("{}::{}", found.path("::"), found.name),
        None => format!("Solution().{}", plan.function),
    }
}

/// The messages on the learner's file, and any other error. A message is a line that starts at the
/// margin, and the indented lines below it.
fn own_messages(errors: &str) -> String {
    let lines: Vec<&str> = errors.split_inclusive('\n').collect();
    let messages = lines.chunk_by(|_, next| next.starts_with([' ', '\t']));
    let is_own = |line: &str| {
        line.contains("error: ")
            || (line.contains("learner_file.cpp") && !line.starts_with("In file included"))
    };
    let own: String = messages.filter(|lines| is_own(lines[0])).map(<[&str]>::concat).collect();
    // The checked containers are the judge's choice.
    if own.is_empty() { errors.to_owned() } else { own.replace("__debug::", "") }
}
