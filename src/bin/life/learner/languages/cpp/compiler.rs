//! The compiler and its flags, and what is built once for them: the usual headers and the runtime.

use std::collections::BTreeSet;

use anyhow::{Result, bail};

use crate::learner::languages::tools::{Found, Known, both};
use crate::learner::languages::{Errors, Profile, Tools};
use crate::words::say;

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

const LINKING: &[&str] = if cfg!(target_os = "linux") {
    &["-no-pie"] // so that the addresses in a backtrace are those in the file
} else if cfg!(windows) {
    &["-static"] // so that it needs none of the compiler's libraries on PATH
} else {
    &[]
};

/// The folder that comes from the cache, and two of its files.
const PREBUILT: &str = "prebuilt";
pub const HEADERS: &str = "prebuilt/headers.hpp";
pub const RUNTIME: &str = "prebuilt/runtime.o";

static COMPILERS: Known<Compiler> = Known::new();

#[derive(Clone)]
pub struct Compiler {
    program: &'static str,
    /// What tells it from any other: its version, and the macros of its target and its library.
    identity: String,
    standard: &'static str,
    has_sanitizer: bool,
    is_optimising: bool,
}

impl Compiler {
    pub fn find(tools: &dyn Tools, profile: Profile) -> Result<Found<Self>> {
        let found = COMPILERS.or_find(tools, Self::first_on_path)?;
        Ok(found.map(|found| Self { is_optimising: profile == Profile::Fast, ..found }))
    }

    /// With the newest standard that it knows.
    fn first_on_path(tools: &dyn Tools) -> Result<Found<Self>> {
        let program = ["c++", "g++", "clang++"].into_iter().find(|name| tools.has(name));
        if program.is_none() && tools.has("cl") {
            bail!(say!("only-msvc"));
        }
        let program = program.unwrap_or("c++");
        tools.write("probe.cpp", "#include <version>\nint main() {}\n")?;
        let probe = tools.path("probe.cpp");
        let mut complaint = String::new();
        for standard in STANDARDS {
            let (is_known, macros) = tools.run(&[program, standard, "-E", "-dM", &probe])?;
            if is_known {
                // GCC's order differs from run to run.
                let macros = BTreeSet::from_iter(macros.lines());
                let identity = format!("{} {macros:?}", tools.run(&[program, "--version"])?.1);
                let mut compiler =
                    Self { program, identity, standard, has_sanitizer: true, is_optimising: false };
                compiler.has_sanitizer =
                    !cfg!(windows) && compiler.makes_a_program(tools, &probe)?;
                return Ok(Ok(compiler));
            }
            complaint = macros;
        }
        Ok(Err(complaint))
    }

    /// The sanitizer may not be installed, does not start under a limit on address space, and hangs
    /// on some macOS. That can change while the compiler stays, so the cache does not keep it.
    fn makes_a_program(&self, tools: &dyn Tools, source: &str) -> Result<bool> {
        let program = tools.program("probe");
        Ok(self.link(tools, &[source], &program)?.is_none() && tools.starts(&program)?)
    }

    fn command<'a>(&self, arguments: &[&'a str]) -> Vec<&'a str> {
        let mut command = vec![self.program, self.standard, "-w"];
        if self.is_optimising {
            command.push("-O2");
        } else {
            command.extend(CHECKS);
            command.extend(if self.has_sanitizer { &SANITIZER[..] } else { &[] });
        }
        [&command, arguments].concat()
    }

    pub fn compile(&self, tools: &dyn Tools, arguments: &[&str]) -> Result<Errors> {
        let command = self.command(arguments);
        if tools.path("").is_ascii() {
            return tools.compile(&command);
        }
        // MinGW's linker cannot open a path that is not ASCII.
        let (has_succeeded, output) = tools.run_inside(&command)?;
        Ok((!has_succeeded).then_some(output))
    }

    pub fn link(&self, tools: &dyn Tools, inputs: &[&str], program: &str) -> Result<Errors> {
        self.compile(tools, &[LINKING, inputs, &["-o", program]].concat())
    }

    /// Puts [`HEADERS`], precompiled, and [`RUNTIME`] into the folder, which has the runtime's source.
    pub fn prepare(&self, tools: &dyn Tools) -> Result<Errors> {
        let key = format!("{} {:?}", self.identity, self.command(&[]));
        tools.cached(PREBUILT, &key, &|| {
            tools.write(HEADERS, include_str!("headers.hpp"))?;
            let headers = tools.path(HEADERS);
            // GCC and Clang look for this name beside a header. If it fails, they use the header.
            let precompiled = format!("{headers}.gch");
            let mut precompile = vec!["-x", "c++-header", &headers, "-o", &precompiled];
            if self.identity.contains("__clang__") {
                // Or else it would look for the header in this folder, which will be gone.
                precompile.extend(["-Xclang", "-fmodules-embed-all-files"]);
            }
            let runtime = ["-g0", "-c", &tools.path("runtime.cpp"), "-o", &tools.path(RUNTIME)];
            let (precompiling, errors) =
                both(|| self.compile(tools, &precompile), || self.compile(tools, &runtime));
            precompiling.and(errors)
        })
    }
}
