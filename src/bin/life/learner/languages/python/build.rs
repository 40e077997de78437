use std::env;

use crate::judge::Halt;
use crate::learner::languages::{Cause, Launch, Plan, Profile};
use crate::learner::tools::{Folder, Known, is_on_path};
use crate::words::say;

const NAMES: [&[&str]; 3] = [&["python3"], &["python"], &["py", "-3"]];
/// It must be Python 2 as well, to say what is wrong with that.
const WHERE: &str = "import sys; \
    sys.version_info < (3, 9) and sys.exit('This is Python ' + sys.version.split()[0]); \
    sys.stdout.buffer.write(b'at ' + sys.executable.encode() + b'\\n')";

const DRIVER: [(&str, &str); 3] = [
    ("driver.py", include_str!("driver.py")),
    ("loader.py", include_str!("loader.py")),
    ("tracer.py", include_str!("tracer.py")),
];

pub const FIXES: &[Cause] = &[Cause::new(&["Microsoft Store"], || say!("fix-python-stub"))];

static INTERPRETERS: Known<String> = Known::new();

pub fn build(folder: &Folder, plan: &Plan) -> Result<Launch, Halt> {
    let python = INTERPRETERS.or_find(folder, interpreter)?;
    plan.write_entry(folder)?;
    folder.write("learner_file.py", plan.text)?;
    folder.write_all(&DRIVER)?;
    // Under PYTHONSAFEPATH, a script cannot import the files beside it.
    let module = if plan.profile == Profile::Traced { "tracer" } else { "driver" };
    let start = format!("import sys; sys.path.insert(0, ''); import {module}; {module}.main()");
    Ok(Launch::by(&[&python, "-X", "utf8", "-c", &start]))
}

/// The first Python that really runs and is new enough, or else what each one said.
fn interpreter(folder: &Folder) -> Result<String, Halt> {
    let mut names = NAMES.to_vec();
    // A virtual environment on Windows has `python` and no `python3`.
    if env::var_os("VIRTUAL_ENV").is_some() || env::var_os("CONDA_PREFIX").is_some() {
        names.swap(0, 1);
    }
    names.retain(|name| is_on_path(name[0]));
    if names.is_empty() {
        // Starting it says what to install.
        names.push(NAMES[0]);
    }
    let mut complaints = Vec::new();
    for name in names {
        let output = match folder.run(&[name, &["-S", "-c", WHERE]].concat()) {
            Err(Halt::Unusable(complaint)) => complaint,
            output => output?,
        };
        match output.lines().find_map(|line| line.strip_prefix("at ")) {
            Some(path) => return Ok(path.to_owned()),
            None => complaints.push(format!("{}: {}", name[0], output.trim())),
        }
    }
    Err(Halt::Unusable(complaints.join("\n")))
}
