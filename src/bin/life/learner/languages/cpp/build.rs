use anyhow::Result;

use super::prebuilt;
use crate::learner::languages::tools::{borrowed, both};
use crate::learner::languages::{Build, Cause, Plan, Tools};
use crate::words::say;

pub const FIXES: &[Cause] = &[Cause::new(&["xcode-select", "xcrun"], || say!("fix-xcode"))];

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

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    let compiler = match prebuilt::compiler(tools, plan)? {
        Ok(compiler) => compiler,
        Err(complaint) => return Ok(Build::Rejected(complaint)),
    };
    let compiler = borrowed(&compiler);
    let (runtime, failure) =
        both(|| prebuilt::runtime(tools, &compiler), || compile(tools, plan, &compiler));
    if let Some(failure) = failure? {
        return Ok(failure);
    }
    let runtime = match runtime? {
        Ok(object) => object.concat(),
        Err(complaint) => return Ok(Build::Rejected(complaint)),
    };
    let object = tools.path("driver.o");
    let program = tools.program("driver");
    let link =
        [&compiler[..], &prebuilt::link_flags(), &[&object, &runtime, "-o", &program]].concat();
    Ok(tools.compile(&link)?.map_or(Build::ready(&[&program]), Build::Rejected))
}

/// Gives `None` once the file is compiled into `driver.o`.
fn compile(tools: &dyn Tools, plan: &Plan, compiler: &[&str]) -> Result<Option<Build>> {
    tools.write_all(&[
        ("learner_file.cpp", plan.text),
        ("driver.cpp", include_str!("driver.cpp")),
    ])?;
    let source = tools.path("driver.cpp");
    let object = tools.path("driver.o");
    let headers = prebuilt::headers(tools, compiler)?;
    let mut command = [compiler, &borrowed(&headers), &[&source]].concat();

    let entry = format!("-DLIFE_ENTRY={}", entry(plan));
    let with_entry =
        |command: &[&str]| tools.compile(&[command, &[&entry, "-c", "-o", &object]].concat());
    let mut errors = with_entry(&command)?;
    if errors
        .as_ref()
        .is_some_and(|errors| UNKNOWN_NAME.iter().any(|phrase| errors.contains(phrase)))
    {
        command.push("-DLIFE_MORE_HEADERS");
        errors = with_entry(&command)?;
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
    let learner_file = tools.path("learner_file.cpp");
    tools.write("std.hpp", "#include <more_headers.hpp>\nusing namespace std;\n")?;
    let alone = ["-include", &tools.path("std.hpp"), "-fsyntax-only", &learner_file];
    let errors = tools.compile(&[compiler, &borrowed(&headers), &alone].concat())?;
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
