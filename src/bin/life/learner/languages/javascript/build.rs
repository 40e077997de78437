use anyhow::Result;

use crate::learner::languages::{Build, Cause, Plan, Profile, Tools, words};
use crate::words::say;

pub const MENDS: &[Cause] = &[Cause {
    message: "NODE_OPTIONS|internal/preload",
    source: "",
    say: || say!("mend-node-options"),
}];

/// Compiled code and its bookkeeping live on the heap too, so measuring turns the compilers off.
const STEADY: [&str; 4] =
    ["--expose-gc", "--jitless", "--no-flush-bytecode", "--single-threaded-gc"];

pub fn build(tools: &dyn Tools, plan: &Plan) -> Result<Build> {
    plan.write_entry(tools)?;
    tools.write("learner_file.js", plan.text)?;
    tools.write("driver.cjs", include_str!("driver.cjs"))?;
    tools.write("loader.cjs", include_str!("loader.cjs"))?;
    tools.write("tracer.cjs", include_str!("tracer.cjs"))?;
    let script = if plan.profile == Profile::Traced { "tracer.cjs" } else { "driver.cjs" };
    Ok(Build::Ready {
        run: words(&["node", script]),
        space: words(&[&["node"], &STEADY[..], &["driver.cjs"]].concat()),
    })
}
