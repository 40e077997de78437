use super::compiler::{Compiler, HEADERS, RUNTIME};
use crate::judge::{Halt, Task};
use crate::learner::languages::{Cause, Launch, Phrases, Plan, Profile, has_any};
use crate::learner::tools::{Folder, both};
use crate::words::say;

pub const FIXES: &[Cause] = &[Cause::new(&["xcode-select", "xcrun"], || say!("fix-xcode"))];

/// What the standard library has beyond `headers.hpp`. An older one lacks some of these.
const RARE_HEADERS: &str = "any atomic barrier bit cctype cerrno cfenv cfloat charconv chrono \
    cinttypes clocale compare complex concepts condition_variable csetjmp cstdarg cstddef cwchar \
    cwctype exception expected filesystem flat_map flat_set format forward_list fstream future \
    generator initializer_list iomanip iterator latch limits locale mdspan memory_resource mutex \
    numbers optional print random ranges ratio regex scoped_allocator semaphore shared_mutex \
    source_location span spanstream stdexcept stop_token string_view syncstream system_error \
    thread type_traits typeindex typeinfo utility valarray variant";
const ALL_HEADERS: &str = "all_headers.hpp";

const FILES: [(&str, &str); 8] = [
    ("runtime.cpp", include_str!("runtime.cpp")),
    ("crashes.hpp", include_str!("crashes.hpp")),
    ("memory.hpp", include_str!("memory.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
    ("driver.hpp", include_str!("driver.hpp")),
    ("tracer.hpp", include_str!("tracer.hpp")),
    ("std.hpp", "using namespace std;\n"),
    // GCC's header for everything, which Clang's library lacks. Our headers have come before it.
    ("bits/stdc++.h", ""),
];

/// How GCC and Clang say that a name is missing.
pub const UNKNOWN_NAME: Phrases = &[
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
const STALE_HEADERS: Phrases = &["precompiled", "PCH"];

pub fn build(folder: &Folder, plan: &Plan) -> Result<Launch, Halt> {
    let compiler = Compiler::find(folder, plan.profile)?;
    folder.write_all(&FILES)?;
    compiler.prepare(folder)?;
    compile(folder, plan, &compiler)?;
    let program = folder.program("driver");
    compiler.link(folder, &[&folder.path("driver.o"), &folder.path(RUNTIME)], &program)?;
    Ok(Launch::by(&[&program]))
}

/// Compiles the file into `driver.o`.
fn compile(folder: &Folder, plan: &Plan, compiler: &Compiler) -> Result<(), Halt> {
    folder.write("learner_file.cpp", plan.text)?;
    let with_header = |header: &str, arguments: &[&str]| {
        let headers = ["-I", &folder.path("."), "-include", &folder.path(header)];
        Halt::errors_of(compiler.compile(folder, &[&headers, arguments].concat()))
    };
    let serve = match plan.task {
        Task::Classic | Task::Wrap => "-DLIFE_SERVE=serve_boards",
        Task::Infinite => "-DLIFE_SERVE=serve_cells",
        Task::Stream => "-DLIFE_SERVE=serve_streams",
    };
    let entry = format!("-DLIFE_ENTRY={}", entry(plan));
    let (source, object) = (folder.path("driver.cpp"), folder.path("driver.o"));
    let mut arguments = vec![serve, &entry, "-c", &source, "-o", &object];
    arguments.extend((plan.profile == Profile::Traced).then_some("-DLIFE_TRACED"));

    // Compiled alone, the file tells only of itself, and of no name or line of the driver's.
    let alone =
        ["-include", &folder.path("std.hpp"), "-fsyntax-only", &folder.path("learner_file.cpp")];

    if with_header(HEADERS, &arguments)?.is_none() {
        return Ok(());
    }
    let mut errors = with_header(HEADERS, &alone)?;
    let lacks_headers =
        |errors: &str| has_any(errors, UNKNOWN_NAME) || has_any(errors, STALE_HEADERS);
    if errors.as_deref().is_some_and(lacks_headers) {
        folder.write(ALL_HEADERS, &all_headers())?;
        let (with_driver, own) =
            both(|| with_header(ALL_HEADERS, &arguments), || with_header(ALL_HEADERS, &alone));
        if with_driver?.is_none() {
            return Ok(());
        }
        errors = own?;
    }
    Err(Halt::Unusable(errors.map_or(plan.no_entry.to_owned(), |errors| own_messages(&errors))))
}

fn all_headers() -> String {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    format!("#include \"{HEADERS}\"\n{}", String::from_iter(RARE_HEADERS.split(' ').map(include)))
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
