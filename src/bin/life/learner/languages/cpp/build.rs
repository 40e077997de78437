use anyhow::Result;

use super::prebuilt;
use crate::judge::Task;
use crate::learner::languages::tools::borrowed;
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
    let command = match prebuilt::command(tools, plan.profile)? {
        Ok(command) => command,
        Err(complaint) => return Ok(Build::Rejected(complaint)),
    };
    let mut command = borrowed(&command);
    let runtime = command.pop().unwrap_or_default();
    tools.write("learner_file.cpp", plan.text)?;
    tools.write("driver.cpp", include_str!("driver.cpp"))?;

    let (source, program) = (tools.path("driver.cpp"), tools.program("driver"));
    let [entry, serve] = definitions(plan);
    let rest =
        [&prebuilt::link_flags()[..], &[&entry, &serve, &source, runtime, "-o", &program]].concat();
    let mut errors = tools.compile(&[&command[..], &rest].concat())?;
    if errors
        .as_ref()
        .is_some_and(|errors| UNKNOWN_NAME.iter().any(|phrase| errors.contains(phrase)))
    {
        command.push("-DLIFE_MORE_HEADERS");
        errors = tools.compile(&[&command[..], &rest].concat())?;
    }
    let Some(errors) = errors else { return Ok(Build::ready(&[&program])) };

    let own = own_messages(&errors);
    if own.contains("error") {
        return Ok(Build::Rejected(own));
    }
    if !errors.contains("driver.cpp") {
        return Ok(Build::Rejected(errors));
    }
    // An unclosed brace swallows the driver. Compiled alone, the file tells only of itself.
    let alone = tools.compile(&[&command[..], &["-fsyntax-only", &source]].concat())?;
    Ok(alone.map_or(Build::NoEntry, |errors| Build::Rejected(without_include_notes(&errors))))
}

/// The macros that `driver.cpp` needs.
fn definitions(plan: &Plan) -> [String; 2] {
    let entry = match plan.definition {
        Some(found) if found.class().is_some() => format!("{}().{}", found.path("::"), found.name),
        Some(found) => format!("{}::{}", found.path("::"), found.name),
        None => format!("Solution().{}", plan.function),
    };
    let serve = match plan.task {
        Task::Classic | Task::Wrap => "serve_boards",
        Task::Infinite => "serve_cells",
        Task::Stream => "serve_streams",
    };
    [format!("-DLIFE_ENTRY={entry}"), format!("-DLIFE_SERVE={serve}")]
}

/// The messages that are not about the driver. A message is a line that starts at the margin, and
/// the indented lines below it.
fn own_messages(errors: &str) -> String {
    let lines: Vec<&str> = errors.split_inclusive('\n').collect();
    let messages = lines.chunk_by(|_, next| next.starts_with([' ', '\t'])).map(<[&str]>::concat);
    let others = [
        "driver.cpp",
        "driver.hpp",
        "<command",
        "<built-in>",
        " generated.",
        "compilation terminated",
    ];
    messages.filter(|message| !others.iter().any(|phrase| message.contains(phrase))).collect()
}

fn without_include_notes(errors: &str) -> String {
    errors.split_inclusive('\n').filter(|line| !line.starts_with("In file included from")).collect()
}
