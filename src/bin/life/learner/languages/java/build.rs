use anyhow::Result;

use super::JAVA;
use crate::judge::outline::{Node, Role};
use crate::learner::languages::{Build, Cause, Plan, Profile, Tools, words};
use crate::words::say;

pub const FIXES: &[Cause] = &[
    Cause::new(&["UnsupportedClassVersionError"], || say!("fix-java-versions")),
    Cause::new(&["Picked up"], || say!("fix-java-options")),
];

/// What LeetCode imports. It joins line 1, so that line numbers stay.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

const DRIVER: [(&str, &str); 4] = [
    ("Driver.java", include_str!("Driver.java")),
    ("FollowUps.java", include_str!("FollowUps.java")),
    ("Heap.java", include_str!("Heap.java")),
    ("Loader.java", include_str!("Loader.java")),
];

/// Start quickly, and leave no file behind.
const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    plan.write_entry(tools)?;
    if let Some(errors) = compile(tools, plan)? {
        let indent = format!("\n{}", " ".repeat(IMPORTS.len()));
        return Ok(Build::Rejected(errors.replace(IMPORTS, "").replace(&indent, "\n")));
    }

    let main =
        if plan.profile == Profile::Traced { "life_judge.Tracer" } else { "life_judge.Driver" };
    let java = |options: &[&str]| {
        let common =
            ["-Xmx256m", "-Xss16m", "-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8"];
        // Since Java 19, what is printed has an encoding of its own.
        let printing = ["-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
        words(&[&["java"], options, &common, &printing, &["-cp", ".", main]].concat())
    };
    Ok(Build::Ready {
        run: java(if plan.profile == Profile::Fast { &QUICK[..2] } else { &QUICK }),
        // A collection must leave no dead object behind, and reflection must not grow later on.
        space: java(
            &[&QUICK[..], &["-XX:MarkSweepDeadRatio=0", "-Dsun.reflect.noInflation=true"]].concat(),
        ),
    })
}

fn compile(tools: &dyn Tools, plan: &Plan) -> Result<Option<String>> {
    let source = format!("{IMPORTS}{}", plan.text);
    let mut files = [&[("learner_file.java", source.as_str())], &DRIVER[..]].concat();
    if plan.profile == Profile::Traced {
        files.push(("Tracer.java", include_str!("Tracer.java")));
    }
    if plan.text.contains("Pair") && !has_own_pair(plan.text)? {
        files.push(("Pair.java", include_str!("Pair.java")));
    }

    let runtime = QUICK.map(|option| format!("-J{option}"));
    let mut javac = vec!["javac", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-proc:none"];
    javac.extend(runtime.iter().map(String::as_str));
    javac.extend(["-nowarn", "-XDstringConcat=inline", "-cp", ".", "-d", "."]);
    for (name, text) in files {
        tools.write(name, text)?;
        javac.push(name);
    }
    tools.compile(&javac)
}

fn has_own_pair(text: &str) -> Result<bool> {
    let outline = JAVA.grammar.outline(text)?;
    Ok(outline.all(Role::Class).filter_map(Node::name).any(|name| name.text() == "Pair"))
}
