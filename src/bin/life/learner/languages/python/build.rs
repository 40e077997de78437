use std::sync::OnceLock;

use anyhow::Result;

use crate::learner::languages::{Build, Cause, Plan, Profile, Tools};
use crate::words::say;

const NAMES: [&[&str]; 3] = [&["python3"], &["python"], &["py", "-3"]];
/// It must be Python 2 as well, to say what is wrong with that.
const WHERE: &str = "import sys; \
    sys.version_info < (3, 9) and sys.exit('This is Python ' + sys.version.split()[0]); \
    sys.stdout.buffer.write(b'at ' + sys.executable.encode() + b'\\n')";

pub const FIXES: &[Cause] = &[Cause::new(&["Microsoft Store"], || say!("fix-python-stub"))];

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    let python = match interpreter(tools)? {
        Ok(python) => python,
        Err(complaint) => return Ok(Build::Rejected(complaint)),
    };
    plan.write_entry(tools)?;
    tools.write("learner_file.py", plan.text)?;
    tools.write("driver.py", include_str!("driver.py"))?;
    tools.write("loader.py", include_str!("loader.py"))?;
    tools.write("tracer.py", include_str!("tracer.py"))?;
    let script = if plan.profile == Profile::Traced { "tracer.py" } else { "driver.py" };
    Ok(Build::ready(&[python, "-B", "-X", "utf8", script]))
}

/// The first Python that really runs and is new enough, or else what the first one said.
fn interpreter(tools: &dyn Tools) -> Result<Result<&'static str, String>> {
    static FOUND: OnceLock<String> = OnceLock::new();
    let mut names = NAMES.to_vec();
    names.retain(|name| tools.has(name[0]));
    if names.is_empty() {
        // Starting it says what to install.
        names.push(NAMES[0]);
    }
    let mut complaints = Vec::new();
    for name in names {
        if FOUND.get().is_none() {
            let (_, output) = tools.run(&[name, &["-S", "-c", WHERE]].concat())?;
            match output.lines().find_map(|line| line.strip_prefix("at ")) {
                Some(path) => drop(FOUND.set(path.to_owned())),
                None => complaints.push(format!("{}: {}", name[0], output.trim())),
            }
        }
    }
    Ok(FOUND.get().map(String::as_str).ok_or_else(|| complaints.join("\n")))
}
