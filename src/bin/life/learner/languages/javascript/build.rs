use super::JAVASCRIPT;
use crate::judge::Halt;
use crate::learner::languages::{Cause, Launch, Plan, Profile};
use crate::learner::tools::{Folder, words};
use crate::outline::Role;
use crate::words::say;

pub const FIXES: &[Cause] =
    &[Cause::new(&["NODE_OPTIONS", "internal/preload"], || say!("fix-node-options"))];

/// LeetCode supplies all of lodash. This is the part that solutions to this problem use.
const LODASH: [(&str, &str); 2] = [
    ("node_modules/lodash/index.js", "exports.cloneDeep = (value) => structuredClone(value);\n"),
    ("node_modules/lodash/cloneDeep.js", "module.exports = require('.').cloneDeep;\n"),
];

const FILES: [(&str, &str); 5] = [
    ("heap.cjs", include_str!("heap.cjs")),
    ("driver.cjs", include_str!("driver.cjs")),
    ("loader.cjs", include_str!("loader.cjs")),
    ("tracer.cjs", include_str!("tracer.cjs")),
    // A package around the temporary folder must not decide what `.js` means.
    ("package.json", "{\"type\": \"commonjs\"}\n"),
];

/// Compiled code and its bookkeeping live on the heap too, so measuring turns the compilers off.
const STEADY: [&str; 4] =
    ["--expose-gc", "--jitless", "--no-flush-bytecode", "--single-threaded-gc"];

pub fn build(folder: &Folder, plan: &Plan) -> Result<Launch, Halt> {
    plan.write_entry(folder)?;
    folder.write_all(&FILES)?;
    folder.write_all(&LODASH)?;

    // A module is strict, and stays one when its import is left out.
    let is_module = plan.name.ends_with(".mjs")
        || JAVASCRIPT.grammar.outline(plan.whole)?.has(Role::ModuleSyntax);
    let file = if is_module { "learner_file.mjs" } else { "learner_file.js" };
    let path = plan.definition.map(|definition| definition.path(".")).unwrap_or_default();
    let owner = path.strip_prefix('.').unwrap_or("Solution");
    let last_line = format!(";lifeDeclares(() => {}, () => {owner});", plan.function);
    folder.write(file, &format!("{}\n{last_line}\n", plan.text))?;
    // A syntax error must not point at the added line.
    folder.write(&format!("plain/{file}"), plan.text)?;

    // It starts in the learner's folder, where a version manager chooses it, and then comes here.
    let script =
        folder.path(if plan.profile == Profile::Traced { "tracer.cjs" } else { "driver.cjs" });
    Ok(Launch {
        run: words(&["node", &script]),
        space: words(&[&["node"], &STEADY[..], &[&script]].concat()),
        starts_at_home: true,
    })
}
