use anyhow::Result;

use super::source::regex;
use super::{Build, Gauge, Language, Profile, Workshop, words};

pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    endings: &["js", "cjs", "mjs"],
    signature: "var gameOfLife = function(board)",
    install: "Node.js 18 or later",
    starter: &[("solution.js", include_str!("../starters/solution.js"))],
    gauge: Gauge::SAMPLED,
    build,
};

fn build(workshop: &Workshop, text: &str, _: Profile) -> Result<Build> {
    // The file runs as a plain script, so `export` goes and `import` becomes `require`.
    let exports = regex(r"(?m)^[ \t]*export[ \t]+(default[ \t]+)?|\A#!.*");
    let imports = regex(
        r#"(?m)^import[ \t]+(?:\*[ \t]+as[ \t]+)?(\w+|\{[\w\s,]*\})[ \t]+from[ \t]+(['"].*?['"])"#,
    );
    let script = exports.replace_all(text, "");
    workshop.write("learner_file.js", &imports.replace_all(&script, "const $1 = require($2)"))?;
    workshop.write("driver.cjs", include_str!("../drivers/driver.cjs"))?;
    // Compiled code and its bookkeeping live on the heap too, so measuring turns the compilers off.
    let steady = ["--expose-gc", "--jitless", "--no-flush-bytecode", "--single-threaded-gc"];
    Ok(Build::Ready {
        run: words(&["node", "driver.cjs"]),
        space: words(&[&["node"], &steady[..], &["driver.cjs"]].concat()),
    })
}
