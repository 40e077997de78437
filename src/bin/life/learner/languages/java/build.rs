use anyhow::Result;

use crate::judge::outline::{Node, Role};
use crate::learner::languages::tools::{borrowed, words};
use crate::learner::languages::{Build, Cause, Plan, Prepared, Profile, Tools};
use crate::words::say;

pub const FIXES: &[Cause] = &[
    Cause::new(&["UnsupportedClassVersionError"], || say!("fix-java-versions")),
    Cause::new(&["Picked up"], || say!("fix-java-options")),
];

/// What LeetCode imports. It joins line 1, so that line numbers stay.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
/// What a file without a class imports by itself, from this version on.
const MODULE_IMPORT: (u32, &str) = (25, "import module java.base; ");
/// LeetCode runs this version with its preview features.
const FIRST_WITH_PREVIEW: u32 = 21;

const DRIVER: [(&str, &str); 5] = [
    ("Driver.java", include_str!("Driver.java")),
    ("FollowUps.java", include_str!("FollowUps.java")),
    ("Heap.java", include_str!("Heap.java")),
    ("Loader.java", include_str!("Loader.java")),
    ("Tracer.java", include_str!("Tracer.java")),
];

/// Start quickly, and leave no file behind.
const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

/// The `java` that the learner's folder chooses.
struct Runtime {
    program: String,
    version: u32,
}

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    plan.write_entry(tools)?;
    let runtime = runtime(tools)?;
    // For a single check, one run of `javac` for the driver and the file is quicker than two.
    let mut driver = None;
    if tools.expects_many_builds() {
        match tools.once(&format!("driver for {}", runtime.program), &compile_driver)? {
            Ok(folder) => driver = Some(folder.concat()),
            Err(complaint) => return Ok(Build::Rejected(complaint)),
        }
    }
    if let Some(errors) = compile(tools, plan, &runtime, driver.as_ref())? {
        return Ok(Build::Rejected(errors));
    }
    let separator = if cfg!(windows) { ';' } else { ':' };
    let classes = driver.map_or(".".to_owned(), |folder| format!(".{separator}{folder}"));

    let main =
        if plan.profile == Profile::Traced { "life_judge.Tracer" } else { "life_judge.Driver" };
    let java = |options: &[&str]| {
        let mut command = [&[runtime.program.as_str()], options].concat();
        command.extend([
            "-Xmx256m",
            "-Xss16m",
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
        ]);
        // Since Java 19, what is printed has an encoding of its own.
        command.extend(["-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]);
        command.extend((runtime.version >= FIRST_WITH_PREVIEW).then_some("--enable-preview"));
        words(&[&command[..], &["-cp", &classes, main]].concat())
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

/// If `java` does not say where it is, the driver's first run shows what is wrong with it.
fn runtime(tools: &dyn Tools) -> Result<Runtime> {
    let found = tools.once(&format!("java in {}", tools.home()), &|shared| {
        // Starting `javac` first says what to install, if both are missing.
        let program = if shared.has("javac") { "java" } else { "javac" };
        let (_, output) =
            shared.run(&[program, QUICK[0], QUICK[1], "-XshowSettings:properties", "-version"])?;
        let property = |name: &str| {
            output.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
        };
        let program = property("java.home").map(|home| format!("{home}/bin/java"));
        let version = property("java.specification.version").unwrap_or_default();
        Ok(Ok(words(&[program.as_deref().unwrap_or("java"), version])))
    })?;
    let [program, version] = found.ok().and_then(|found| found.try_into().ok()).unwrap_or_default();
    Ok(Runtime { program, version: version.parse().unwrap_or(0) })
}

fn compile_driver(shared: &dyn Tools) -> Result<Prepared> {
    let errors = javac(shared, &["-cp", &shared.path(".")], &DRIVER)?;
    Ok(errors.map_or(Ok(vec![shared.path(".")]), Err))
}

fn compile(
    tools: &dyn Tools,
    plan: &Plan,
    runtime: &Runtime,
    driver: Option<&String>,
) -> Result<Option<String>> {
    let (since, module_import) = MODULE_IMPORT;
    let imports = format!("{IMPORTS}{}", if runtime.version >= since { module_import } else { "" });
    let source = format!("{imports}{}", plan.text);
    let mut files = vec![("learner_file.java", source.as_str())];
    if driver.is_none() {
        files.extend(
            DRIVER
                .iter()
                .filter(|(name, _)| plan.profile == Profile::Traced || *name != "Tracer.java"),
        );
    }
    let is_own_pair = |class: Node| class.name().is_some_and(|name| name.text() == "Pair");
    if plan.text.contains("Pair") && !plan.outline.all(Role::Class).any(is_own_pair) {
        files.push(("Pair.java", include_str!("Pair.java")));
    }

    let mut options = vec!["-cp".to_owned(), driver.cloned().unwrap_or(tools.path("."))];
    if runtime.version >= FIRST_WITH_PREVIEW {
        options.extend(words(&["--enable-preview", "-source", &runtime.version.to_string()]));
    }
    let Some(errors) = javac(tools, &borrowed(&options), &files)? else { return Ok(None) };
    let indent = format!("\n{}", " ".repeat(imports.len()));
    let errors = errors.replace(&imports, "").replace(&indent, "\n");
    Ok(Some(errors.split_inclusive('\n').filter(|line| !line.starts_with("Note: ")).collect()))
}

fn javac(tools: &dyn Tools, options: &[&str], files: &[(&str, &str)]) -> Result<Option<String>> {
    tools.write_all(files)?;
    let mut command =
        words(&["javac", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-proc:none"]);
    command.extend(QUICK.map(|option| format!("-J{option}")));
    command.extend(words(&["-nowarn", "-XDstringConcat=inline", "-d", &tools.path(".")]));
    command.extend(words(options));
    command.extend(files.iter().map(|(name, _)| tools.path(name)));
    tools.compile(&borrowed(&command))
}
