//! The part of a C++ build that is the same for each file: the choice of flags, the headers and the
//! driver's runtime.

use std::path::Path;

use anyhow::{Result, bail};

use crate::judge::Task;
use crate::learner::languages::tools::words;
use crate::learner::languages::{Plan, Prepared, Profile, Tools};
use crate::words::say;

const FILES: [(&str, &str); 8] = [
    ("runtime.cpp", include_str!("runtime.cpp")),
    ("crashes.hpp", include_str!("crashes.hpp")),
    ("memory.hpp", include_str!("memory.hpp")),
    ("driver.hpp", include_str!("driver.hpp")),
    ("tracer.hpp", include_str!("tracer.hpp")),
    ("headers.hpp", include_str!("headers.hpp")),
    ("more_headers.hpp", include_str!("more_headers.hpp")),
    // GCC's header for everything, which Clang's library lacks. `headers.hpp` has come before it.
    ("bits/stdc++.h", ""),
];

/// LeetCode uses C++23, which the oldest compilers know only by this name, or not at all.
const STANDARDS: [&str; 2] = ["-std=c++2b", "-std=c++20"];
/// Make an index outside a vector abort and say so, in GCC's library and in Clang's.
const CHECKS: [&str; 4] = [
    "-gdwarf-4",
    "-g1",
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
const SANITIZER: [&str; 2] = ["-fsanitize=address", "-DLIFE_SANITIZED"];

/// The compiler and its flags. The last word is the folder that holds the headers.
pub fn compiler(tools: &dyn Tools, plan: &Plan) -> Result<Prepared> {
    let compiler = ["c++", "g++", "clang++"].into_iter().find(|name| tools.has(name));
    if compiler.is_none() && tools.has("cl") {
        bail!(say!("only-msvc"));
    }
    let compiler = compiler.unwrap_or("c++");
    let task = match plan.task {
        Task::Classic | Task::Wrap => "-DLIFE_BOARDS",
        Task::Infinite => "-DLIFE_CELLS",
        Task::Stream => "-DLIFE_STREAMS",
    };
    // One name may stand for different compilers in different folders.
    let (_, version) = tools.run(&[compiler, "--version"])?;
    let is_fast = plan.profile == Profile::Fast;
    tools.once(&format!("{compiler} {version} {task} {is_fast}"), &|shared| {
        shared.write_all(&FILES)?;
        let rest = words(&[task, "-I", &shared.path(".")]);
        Ok(flags(shared, compiler, is_fast)?.map(|flags| [flags, rest].concat()))
    })
}

/// The object file of the driver's runtime.
pub fn runtime(tools: &dyn Tools, compiler: &[&str]) -> Result<Prepared> {
    tools.once(&format!("runtime for {compiler:?}"), &|shared| {
        let source = beside_headers(compiler, "runtime.cpp");
        let object = shared.path("runtime.o");
        let errors = shared.compile(&[compiler, &["-c", &source, "-o", &object]].concat())?;
        Ok(errors.map_or(Ok(vec![object]), Err))
    })
}

/// The flags that include the headers. Precompiling them takes as long as two builds, so it is
/// done only when there will be many.
pub fn headers(tools: &dyn Tools, compiler: &[&str]) -> Result<Vec<String>> {
    let headers = beside_headers(compiler, "headers.hpp");
    if tools.expects_many_builds() {
        // Clang too looks for this name beside a header. If it fails, the plain header is used.
        let precompiled = format!("{headers}.gch");
        let precompile = [compiler, &["-x", "c++-header", &headers, "-o", &precompiled]].concat();
        drop(
            tools.once(&precompiled, &|shared| {
                shared.compile(&precompile).map(|_| Ok(Vec::new()))
            })?,
        );
    }
    Ok(words(&["-include", &headers]))
}

fn beside_headers(compiler: &[&str], name: &str) -> String {
    Path::new(compiler[compiler.len() - 1]).join(name).to_string_lossy().into_owned()
}

/// The compiler with the newest standard that it knows, and with the sanitizer if that works. It is
/// missing in MinGW, does not start under a limit on address space, and hangs on some macOS.
fn flags(tools: &dyn Tools, compiler: &str, is_fast: bool) -> Result<Prepared> {
    tools.write("probe.cpp", "int main() {}\n")?;
    let source = tools.path("probe.cpp");
    let program = tools.program("probe");
    let sanitizers: &[&[&str]] = if is_fast || cfg!(windows) { &[&[]] } else { &[&SANITIZER, &[]] };
    let mut complaint = String::new();
    for sanitizer in sanitizers {
        for standard in STANDARDS {
            let mut flags = [&[compiler, standard, "-w"], *sanitizer].concat();
            flags.extend(if is_fast { &["-O2"][..] } else { &CHECKS });
            match tools
                .compile(&[&flags[..], &link_flags(), &[&source, "-o", &program]].concat())?
            {
                Some(errors) => complaint = errors,
                None if sanitizer.is_empty() || tools.starts(&program)? => {
                    return Ok(Ok(words(&flags)));
                }
                None => break,
            }
        }
    }
    Ok(Err(complaint))
}

pub fn link_flags() -> Vec<&'static str> {
    if cfg!(target_os = "linux") {
        vec!["-no-pie"] // so that the addresses in a backtrace are those in the file
    } else if cfg!(windows) {
        vec!["-static"] // so that it needs none of the compiler's libraries on PATH
    } else {
        Vec::new()
    }
}
