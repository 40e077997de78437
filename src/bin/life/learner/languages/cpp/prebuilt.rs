//! The part of a C++ build that is the same for each file: the choice of flags, the headers and the
//! driver's runtime.

use anyhow::{Result, bail};

use crate::learner::languages::tools::{borrowed, both, words};
use crate::learner::languages::{Prepared, Profile, Tools};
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

/// The command that compiles a file with the precompiled headers. Its last word is the runtime's
/// object file, which only a link needs.
pub fn command(tools: &dyn Tools, profile: Profile) -> Result<Prepared> {
    let compiler = ["c++", "g++", "clang++"].into_iter().find(|name| tools.has(name));
    if compiler.is_none() && tools.has("cl") {
        bail!(say!("only-msvc"));
    }
    let compiler = compiler.unwrap_or("c++");
    // One name may stand for different compilers in different folders.
    let (_, version) = tools.run(&[compiler, "--version"])?;
    let is_fast = profile == Profile::Fast;
    tools.once(&format!("{compiler} {is_fast} {version}"), &|shared| {
        shared.write_all(&FILES)?;
        match flags(shared, compiler, is_fast)? {
            Ok(flags) => precompile(shared, &borrowed(&flags)),
            failure => Ok(failure),
        }
    })
}

/// The compiler with the newest standard that it knows, and with the sanitizer if that works. It is
/// missing in MinGW, does not start under a limit on address space, and hangs on some macOS.
fn flags(tools: &dyn Tools, compiler: &str, is_fast: bool) -> Result<Prepared> {
    tools.write("probe.cpp", "int main() {}\n")?;
    let (source, program) = (tools.path("probe.cpp"), tools.program("probe"));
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

fn precompile(tools: &dyn Tools, flags: &[&str]) -> Result<Prepared> {
    let (headers, runtime) = (tools.path("headers.hpp"), tools.path("runtime.o"));
    // Clang too looks for this name beside a header that is given with `-include`.
    let precompiled = tools.path("headers.hpp.gch");
    let (header_errors, runtime_errors) = both(
        || tools.compile(&[flags, &["-x", "c++-header", &headers, "-o", &precompiled]].concat()),
        || tools.compile(&[flags, &["-c", &tools.path("runtime.cpp"), "-o", &runtime]].concat()),
    );
    Ok(match header_errors?.or(runtime_errors?) {
        Some(errors) => Err(errors),
        None => {
            Ok(words(&[flags, &["-include", &headers, "-I", &tools.path("."), &runtime]].concat()))
        }
    })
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
