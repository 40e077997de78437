use super::jdk::{Jdk, QUICK, UTF_8};
use crate::judge::Halt;
use crate::learner::languages::{Cause, Launch, Plan, Profile};
use crate::learner::tools::{Folder, words};
use crate::outline::{Node, Role};
use crate::words::say;

pub const FIXES: &[Cause] = &[Cause::new(&["Picked up"], || say!("fix-java-options"))];

/// What LeetCode imports. It joins line 1, so that line numbers stay.
const IMPORTS: &str = "import java.math.*; import java.util.*; import java.util.function.*; import java.util.stream.*; ";
/// What a file without a class imports by itself, from this version on.
const MODULE_IMPORT: (u32, &str) = (25, "import module java.base; ");
/// LeetCode runs this version with its preview features.
const FIRST_WITH_PREVIEW: u32 = 21;
const LIMITS: [&str; 3] = ["-Xmx256m", "-Xss16m", "-XX:-OmitStackTraceInFastThrow"];

pub fn build(folder: &Folder, plan: &Plan) -> Result<Launch, Halt> {
    plan.write_entry(folder)?;
    let jdk = Jdk::find(folder)?;
    jdk.prepare(folder)?;
    compile(folder, plan, &jdk)?;

    let program = jdk.program("java");
    let main =
        if plan.profile == Profile::Traced { "life_judge.Tracer" } else { "life_judge.Driver" };
    let java = |options: &[&str]| {
        let preview =
            if jdk.version >= FIRST_WITH_PREVIEW { &["--enable-preview"][..] } else { &[] };
        words(
            &[&[program.as_str()], options, &LIMITS, &UTF_8, preview, &["-cp", ".", main]].concat(),
        )
    };
    // A collection must leave no dead object behind, and reflection must not grow later on.
    let exact = ["-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB", "-Dsun.reflect.noInflation=true"];
    // Compiled code lets go of a grid after its last use, at a moment that differs from run to run.
    let interpreted = format!("-XX:CompileCommand=exclude,*::{}", plan.function);
    Ok(Launch {
        run: java(if plan.profile == Profile::Fast { &QUICK[..2] } else { &QUICK }),
        space: java(&[&QUICK[..], &exact, &[&interpreted]].concat()),
        starts_at_home: false,
    })
}

fn compile(folder: &Folder, plan: &Plan, jdk: &Jdk) -> Result<(), Halt> {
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
    let Some(errors) = Halt::errors_of(jdk.compile(folder, options, &files))? else {
        return Ok(());
    };
    let indent = format!("\n{}", " ".repeat(imports.len()));
    let errors = errors.replace(&imports, "").replace(&indent, "\n");
    let without_notes = errors.split_inclusive('\n').filter(|line| !line.starts_with("Note: "));
    Err(Halt::Unusable(without_notes.collect()))
}
