//! Java: `javac` builds the file, and the driver finds the method by reflection.

use anyhow::Result;

use super::text::{blank, code_only, regex};
use super::{Build, Crashes, Gauge, Language, Profile, Tools, words};
use crate::source::{Blocks, Hooks, Syntax};
use crate::words::say;

pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    endings: &["java"],
    signature: "void gameOfLife(int[][] board)",
    install: || say!("install-java"),
    starter: &[("Solution.java", include_str!("starter/Solution.java"))],
    gauge: Gauge::SAMPLED,
    crashes: Crashes {
        bad_index: &["IndexOutOfBoundsException"],
        out_of_memory: &["OutOfMemoryError"],
        last_words: &[],
        preamble: None,
    },
    syntax: SYNTAX,
    hooks: HOOKS,
    build,
};

const SYNTAX: Syntax = Syntax {
    comment: r"//[^\n]*|(?s:/\*.*?\*/)",
    string: r#"(?s:""".*?""")|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    blocks: Blocks::Braces,
    index_methods: &[],
    is_c: false,
};

const HOOKS: Hooks = Hooks {
    enter: "judge.Tracer.enter(#)",
    look: "judge.Tracer.look(#)",
    container: "judge.Tracer.of(@)",
    index: "judge.Tracer.at(#, ?, @)",
    assignment: "judge.Tracer.assigned(@)",
    ..Hooks::NONE
};

/// What LeetCode imports. It joins line 1, so that line numbers stay.
const IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

/// Start quickly, and leave no file behind.
const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

fn build(tools: &dyn Tools, text: &str, profile: Profile) -> Result<Build> {
    // Without `package` and `public`, a class may stand in a file of any name.
    let mut text = text.to_owned();
    let ties =
        regex(r"\b(package\s[\w.\s]*;)|\b(public)\s+(?:\w+\s+)?(?:class|interface|enum|record)\b");
    for found in ties.captures_iter(&code_only(&text)) {
        if let Some(tie) = found.get(1).or(found.get(2)) {
            blank(&mut text, tie.range());
        }
    }
    tools.write("learner_file.java", &format!("{IMPORTS}{text}"))?;
    tools.write("Driver.java", include_str!("Driver.java"))?;

    let runtime = QUICK.map(|option| format!("-J{option}"));
    let mut javac =
        vec!["javac", "-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-proc:none", "-nowarn"];
    javac.extend(runtime.iter().map(String::as_str));
    javac.extend([
        "-XDstringConcat=inline",
        "-cp",
        ".",
        "-d",
        ".",
        "learner_file.java",
        "Driver.java",
    ]);
    let main = if profile == Profile::Traced { "judge.Tracer" } else { "judge.Driver" };
    if profile == Profile::Traced {
        tools.write("Tracer.java", include_str!("Tracer.java"))?;
        javac.push("Tracer.java");
    }
    if let Some(errors) = tools.compile(&javac)? {
        let indent = format!("\n{}", " ".repeat(IMPORTS.len()));
        return Ok(Build::Rejected(errors.replace(IMPORTS, "").replace(&indent, "\n")));
    }

    let java = |options: &[&str]| {
        let common =
            ["-Xmx256m", "-Xss16m", "-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8"];
        words(&[&["java"], options, &common, &["-cp", ".", main]].concat())
    };
    Ok(Build::Ready {
        run: java(if profile == Profile::Fast { &QUICK[..2] } else { &QUICK }),
        // A collection must leave no dead object behind.
        space: java(&[&QUICK[..], &["-XX:MarkSweepDeadRatio=0"]].concat()),
    })
}
