use anyhow::Result;

use super::jdk::{Jdk, QUICK};
use crate::learner::languages::tools::words;
use crate::learner::languages::{Build, Cause, Errors, Plan, Profile, Tools};
use crate::outline::{Node, Role};
use crate::words::say;

pub const FIXES: &[Cause] = &[Cause::new(&["Picked up"], || say!("fix-java-options"))];

/// What LeetCode imports. It joins line 1, so that line numbers stay.
const IMPORTS: &str = "import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*; ";
/// What a file without a class imports by itself, from this version on.
const MODULE_IMPORT: (u32, &str) = (25, "import module java.base; ");
/// LeetCode runs this version with its preview features.
const FIRST_WITH_PREVIEW: u32 = 21;

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    plan.write_entry(tools)?;
    let jdk = match Jdk::find(tools)? {
        Ok(jdk) => jdk,
        Err(complaint) => return Ok(Build::Rejected(complaint)),
    };
    if let Some(errors) = jdk.prepare(tools)? {
        return Ok(Build::Rejected(errors));
    }
    if let Some(errors) = compile(tools, plan, &jdk)? {
        return Ok(Build::Rejected(errors));
    }

    let program = jdk.program("java");
    let main =
        if plan.profile == Profile::Traced { "life_judge.Tracer" } else { "life_judge.Driver" };
    let java = |options: &[&str]| {
        let mut command = [&[program.as_str()], options].concat();
        command.extend([
            "-Xmx256m",
            "-Xss16m",
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
        ]);
        // Since Java 19, what is printed has an encoding of its own.
        command.extend(["-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]);
        command.extend((jdk.version >= FIRST_WITH_PREVIEW).then_some("--enable-preview"));
        words(&[&command[..], &["-cp", ".", main]].concat())
    };
    // A collection must leave no dead object behind, and reflection must not grow later on.
    let exact = ["-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB", "-Dsun.reflect.noInflation=true"];
    // Compiled code lets go of a grid after its last use, at a moment that differs from run to run.
    let interpreted = format!("-XX:CompileCommand=exclude,*::{}", plan.function);
    Ok(Build::Ready {
        run: java(if plan.profile == Profile::Fast { &QUICK[..2] } else { &QUICK }),
        space: java(&[&QUICK[..], &exact, &[&interpreted]].concat()),
        starts_at_home: false,
    })
}

fn compile(tools: &dyn Tools, plan: &Plan, jdk: &Jdk) -> Result<Errors> {
    let (since, module_import) = MODULE_IMPORT;
    let imports = format!("{IMPORTS}{}", if jdk.version >= since { module_import } else { "" });
    let source = format!("{imports}{}", plan.text);
    let mut files = vec![("learner_file.java", source.as_str())];
    let is_own_pair = |class: Node| class.name().is_some_and(|name| name.text() == "Pair");
    if plan.text.contains("Pair") && !plan.outline.all(Role::Class).any(is_own_pair) {
        files.push(("Pair.java", include_str!("Pair.java")));
    }

    let preview = ["--enable-preview", "-source", &jdk.version.to_string()];
    let options = if jdk.version >= FIRST_WITH_PREVIEW { &preview[..] } else { &[] };
    let Some(errors) = jdk.compile(tools, options, &files)? else { return Ok(None) };
    let indent = format!("\n{}", " ".repeat(imports.len()));
    let errors = errors.replace(&imports, "").replace(&indent, "\n");
    Ok(Some(errors.split_inclusive('\n').filter(|line| !line.starts_with("Note: ")).collect()))
}
