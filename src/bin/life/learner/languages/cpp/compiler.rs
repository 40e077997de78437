//! The compiler and its flags, and what is built once for them: the usual headers and the runtime.

use std::collections::BTreeSet;

use anyhow::anyhow;

use crate::judge::Halt;
use crate::learner::languages::Profile;
use crate::learner::tools::{Folder, Known, both, is_on_path};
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
    pub fn find(folder: &Folder, profile: Profile) -> Result<Self, Halt> {
        let found = COMPILERS.or_find(folder, Self::first_on_path)?;
        Ok(Self { is_optimising: profile == Profile::Fast, ..found })
    }

    /// With the newest standard that it knows.
    fn first_on_path(folder: &Folder) -> Result<Self, Halt> {
        let program = ["c++", "g++", "clang++"].into_iter().find(|name| is_on_path(name));
        if program.is_none() && is_on_path("cl") {
            return Err(anyhow!(say!("only-msvc")).into());
        }
        let program = program.unwrap_or("c++");
        folder.write("probe.cpp", "#include <version>\nint main() {}\n")?;
        let probe = folder.path("probe.cpp");
        let with_macros =
            |standard| Ok((standard, folder.run(&[program, standard, "-E", "-dM", &probe])?));
        let (standard, macros) =
            with_macros(STANDARDS[0]).or_else(|_: Halt| with_macros(STANDARDS[1]))?;
        // GCC's order differs from run to run.
        let macros = BTreeSet::from_iter(macros.lines());
        let identity = format!("{} {macros:?}", folder.run(&[program, "--version"])?);
        let sanitizing =
            Self { program, identity, standard, has_sanitizer: true, is_optimising: false };
        let has_sanitizer = !cfg!(windows) && sanitizing.makes_a_program(folder, &probe)?;
        Ok(Self { has_sanitizer, ..sanitizing })
    }

    /// The sanitizer may not be installed, does not start under a limit on address space, and hangs
    /// on some macOS. That can change while the compiler stays, so the cache does not keep it.
    fn makes_a_program(&self, folder: &Folder, source: &str) -> Result<bool, Halt> {
        let program = folder.program("probe");
        let errors = Halt::errors_of(self.link(folder, &[source], &program))?;
        Ok(errors.is_none() && folder.starts(&program)?)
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

    pub fn compile(&self, folder: &Folder, arguments: &[&str]) -> Result<String, Halt> {
        let command = self.command(arguments);
        // MinGW's linker cannot open a path that is not ASCII.
        if folder.path("").is_ascii() { folder.run(&command) } else { folder.run_inside(&command) }
    }

    pub fn link(&self, folder: &Folder, inputs: &[&str], program: &str) -> Result<String, Halt> {
        self.compile(folder, &[LINKING, inputs, &["-o", program]].concat())
    }

    /// Puts [`HEADERS`], precompiled, and [`RUNTIME`] into the folder, which has the runtime's source.
    pub fn prepare(&self, folder: &Folder) -> Result<(), Halt> {
        let key = format!("{} {:?}", self.identity, self.command(&[]));
        folder.cached(PREBUILT, &key, || {
            folder.write(HEADERS, include_str!("headers.hpp"))?;
            let headers = folder.path(HEADERS);
            // GCC and Clang look for this name beside a header. If it fails, they use the header.
            let precompiled = format!("{headers}.gch");
            let mut precompile = vec!["-x", "c++-header", &headers, "-o", &precompiled];
            if self.identity.contains("__clang__") {
                // Or else it would look for the header in this folder, which will be gone.
                precompile.extend(["-Xclang", "-fmodules-embed-all-files"]);
            }
            let runtime = ["-g0", "-c", &folder.path("runtime.cpp"), "-o", &folder.path(RUNTIME)];
            let (precompiled, compiled) =
                both(|| self.compile(folder, &precompile), || self.compile(folder, &runtime));
            Halt::errors_of(precompiled).and(compiled)
        })
    }
}
