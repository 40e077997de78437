use anyhow::{Result, bail};

use crate::learner::languages::{Build, Cause, Plan, Profile, Tools};
use crate::words::say;

pub const FIXES: &[Cause] = &[Cause::new(&["xcode-select", "xcrun"], || say!("fix-xcode"))];

const FILES: [(&str, &str); 6] = [
    ("driver.cpp", include_str!("driver.cpp")),
    ("crashes.hpp", include_str!("crashes.hpp")),
    ("headers.hpp", include_str!("headers.hpp")),
    ("memory.hpp", include_str!("memory.hpp")),
    ("tracer.hpp", include_str!("tracer.hpp")),
    ("bits/stdc++.h", "#include \"../headers.hpp\"\n"),
];

/// A compiler turns down those that it does not know at once.
const STANDARDS: [&str; 3] = ["-std=c++2c", "-std=c++2b", "-std=c++20"];
/// Make an index outside a vector abort and say so, in GCC's library and in Clang's.
const CHECKS: [&str; 4] = [
    "-gdwarf-4",
    "-g1",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
const SANITIZER: [&str; 2] = ["-fsanitize=address", "-DLIFE_SANITIZED"];

/// How GCC and Clang say that a name is missing.
const UNKNOWN_NAME: [&str; 11] = [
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

/// One way to build. Each failure that has a known cause changes it.
struct Attempt<'a> {
    compiler: &'a str,
    standards: &'a [&'a str],
    has_sanitizer: bool,
    has_all_headers: bool,
}

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    let compiler = ["c++", "g++", "clang++"].into_iter().find(|name| tools.has(name));
    if compiler.is_none() && tools.has("cl") {
        bail!(say!("only-msvc"));
    }
    for (name, text) in FILES {
        tools.write(name, text)?;
    }
    let mut attempt = Attempt {
        compiler: compiler.unwrap_or("c++"),
        standards: &STANDARDS,
        // MinGW has none.
        has_sanitizer: plan.profile != Profile::Fast && !cfg!(windows),
        has_all_headers: false,
    };
    let errors = loop {
        let Some(errors) = attempt.compile(tools, plan)? else {
            if attempt.has_sanitizer && !starts(tools)? {
                attempt.has_sanitizer = false;
                continue;
            }
            return Ok(Build::ready(&[&tools.program("driver")]));
        };
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| errors.contains(phrase));
        if errors.contains(attempt.standards[0]) && attempt.standards.len() > 1 {
            attempt.standards = &attempt.standards[1..];
        } else if attempt.has_sanitizer
            && !says(&["learner_file.cpp:"])
            && says(&["asan", "saniti"])
        {
            attempt.has_sanitizer = false;
        } else if !attempt.has_all_headers && says(&UNKNOWN_NAME) {
            attempt.has_all_headers = true;
        } else {
            break errors;
        }
    };

    let own = own_messages(&errors);
    if own.contains("error") {
        return Ok(Build::Rejected(own));
    }
    if !errors.contains("driver.cpp") {
        return Ok(Build::Rejected(errors));
    }
    Ok(attempt.check_alone(tools)?.map_or(Build::NoEntry, Build::Rejected))
}

impl Attempt<'_> {
    fn command(&self) -> Vec<&str> {
        let mut command = vec![self.compiler, self.standards[0], "-w", "-I."];
        command.extend(self.has_all_headers.then_some("-DLIFE_ALL_HEADERS"));
        command
    }

    /// An unclosed brace swallows the driver. Compiled alone, the file tells only of itself.
    fn check_alone(&self, tools: &dyn Tools) -> Result<Option<String>> {
        let alone = ["-fsyntax-only", "-include", "headers.hpp", "learner_file.cpp"];
        tools.compile(&[&self.command()[..], &alone].concat())
    }

    fn compile(&self, tools: &dyn Tools, plan: &Plan) -> Result<Option<String>> {
        tools.write("learner_file.cpp", plan.text)?;
        let entry = match plan.definition {
            Some(it) if it.class().is_some() => format!("{}().{}", it.path("::"), it.name),
            Some(it) => format!("{}::{}", it.path("::"), it.name),
            None => format!("Solution().{}", plan.function),
        };
        let (entry, task) = (format!("-DLIFE_ENTRY={entry}"), format!("-DLIFE_{}", plan.task.id()));
        let mut command = self.command();
        command.extend([entry.as_str(), task.as_str()]);
        match plan.profile {
            Profile::Checked | Profile::Traced => command.extend(CHECKS),
            Profile::Fast => command.push("-O2"),
        }
        command.extend(SANITIZER.iter().filter(|_| self.has_sanitizer));
        if cfg!(target_os = "linux") {
            command.push("-no-pie"); // so that the addresses in a backtrace are those in the file
        } else if cfg!(windows) {
            command.push("-static"); // so that it needs none of the compiler's libraries on PATH
        }
        command.extend(["driver.cpp", "-o", "driver"]);
        tools.compile(&command)
    }
}

/// Whether the sanitizer gets the program going. Under a limit on address space, it does not.
fn starts(tools: &dyn Tools) -> Result<bool> {
    tools.write("requests", "")?;
    Ok(tools.run(&[&tools.program("driver"), "run"])?.0)
}

/// The messages that are not about the driver. A message is a line that starts at the margin, and
/// the indented lines below it.
fn own_messages(errors: &str) -> String {
    let lines: Vec<&str> = errors.split_inclusive('\n').collect();
    let messages = lines.chunk_by(|_, next| next.starts_with([' ', '\t'])).map(<[&str]>::concat);
    let others = ["driver.cpp", "<command", " generated.", "compilation terminated"];
    messages.filter(|message| !others.iter().any(|phrase| message.contains(phrase))).collect()
}
