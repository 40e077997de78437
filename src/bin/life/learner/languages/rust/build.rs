use crate::judge::{Halt, Task};
use crate::learner::languages::{Cause, Launch, Plan, Profile};
use crate::learner::tools::Folder;
use crate::words::say;

pub const FIXES: &[Cause] = &[
    Cause::new(&["linker", "linking with"], || say!("fix-rust-linker")),
    Cause::new(&["rustup"], || say!("fix-rust-toolchain")),
];

const INCLUDE: &str = "include!(\"driver_entry.rs\");";

pub fn build(folder: &Folder, plan: &Plan) -> Result<Launch, Halt> {
    // The way in is included in the learner's module, so that it can call a private function. A
    // glob import gives way to the file's own `Solution`, if it has one.
    let entry = format!("use crate::*;\npub fn life_judge_entry{}", entry(plan));
    folder.write("driver_entry.rs", &entry)?;
    folder.write("driver.rs", include_str!("driver.rs"))?;
    folder.write("tracer.rs", include_str!("tracer.rs"))?;
    folder.write("values.rs", include_str!("values.rs"))?;
    folder.write("heap.rs", include_str!("../../../system/heap.rs"))?;

    let Some(mut errors) = compile(folder, plan, &format!("{}\n{INCLUDE}\n", plan.text))? else {
        return Ok(Launch::by(&[&folder.program("driver")]));
    };

    // An unclosed brace swallows the added line. Compiled alone, the file tells only of itself.
    if errors.contains(INCLUDE) {
        errors = compile(folder, plan, plan.text)?.unwrap_or(errors);
    }
    let is_own = |error: &&str| {
        let place = error.lines().nth(1).unwrap_or_default();
        error.contains("learner_file")
            && !place.contains("driver")
            && !error.contains("linking with")
    };
    let own: Vec<&str> = errors.split("\n\n").filter(is_own).collect();
    Err(Halt::Unusable(match own.is_empty() {
        true if errors.contains("driver_entry.rs") => plan.no_entry.to_owned(),
        true => errors,
        false => own.join("\n\n"),
    }))
}

fn compile(folder: &Folder, plan: &Plan, text: &str) -> Result<Option<String>, Halt> {
    folder.write("learner_file.rs", text)?;
    let level = match plan.profile {
        Profile::Checked => "-Coverflow-checks=on",
        Profile::Wrapping => "-Copt-level=0",
        Profile::Fast => "-Copt-level=3",
        Profile::Traced => "--cfg=traced",
    };
    let source = folder.path("driver.rs");
    let program = folder.program("driver");
    let rustc = |edition| {
        let as_on_leetcode = ["-Cdebug-assertions=off", "--cap-lints=allow"];
        let options =
            [edition, level, "--cfg", plan.task.id(), "-Cstrip=debuginfo", "--color=never"];
        let command = [&["rustc"], &as_on_leetcode[..], &options, &["-o", &program, &source]];
        Halt::errors_of(folder.run(&command.concat()))
    };
    match rustc("--edition=2021")? {
        Some(errors) if errors.contains("2024") => rustc("--edition=2024"),
        errors => Ok(errors),
    }
}

/// The parameters and the body of the function through which the driver calls the learner's.
fn entry(plan: &Plan) -> String {
    let function = match plan.definition {
        Some(found) if found.takes_self => format!("self{}.{}", found.path("::"), found.name),
        Some(found) => format!("self{}::{}", found.path("::"), found.name),
        None => format!("Solution::{}", plan.function),
    };
    match plan.task {
        Task::Classic | Task::Wrap => {
            format!(
                "(board: &mut Vec<Vec<i32>>) -> impl std::fmt::Debug + '_ {{ {function}(board) }}"
            )
        }
        Task::Infinite => {
            let parameter = plan.definition.and_then(|found| found.parameters.first());
            let live = match parameter.map_or("&".to_owned(), |text| text.replace(' ', "")) {
                slice if slice.contains("&[") => "&live.collect::<Vec<_>>()",
                changing if changing.contains("&mut") => "&mut live.collect()",
                borrowed if borrowed.contains('&') => "&live.collect()",
                _ => "live.collect()",
            };
            let cells = format!("{function}({live}).into_iter().collect::<Vec<_>>()");
            format!(
                "(live: impl Iterator<Item = (i64, i64)>) -> String {{ format!(\"{{:?}}\", {cells}) }}"
            )
        }
        Task::Stream => format!(
            "(mut read: impl FnMut() -> Option<Vec<i32>>, mut write: impl FnMut(Vec<i32>)) \
             {{ {function}(&mut read, &mut write); }}"
        ),
    }
}
