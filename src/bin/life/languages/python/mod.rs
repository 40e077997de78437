//! Python: the driver runs the file with what LeetCode imports.

use anyhow::Result;

use super::{Build, Crashes, Gauge, Language, Profile, Tools};
use crate::words::say;

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    endings: &["py"],
    signature: "def gameOfLife(self, board)",
    install: || say!("install-python"),
    starter: &[("solution.py", include_str!("starter/solution.py"))],
    gauge: Gauge::TRACED,
    crashes: Crashes {
        bad_index: &["IndexError"],
        out_of_memory: &["MemoryError"],
        last_words: &[],
        preamble: None,
    },
    build,
};

fn build(tools: &dyn Tools, text: &str, _: Profile) -> Result<Build> {
    tools.write("learner_file.py", text)?;
    tools.write("driver.py", include_str!("driver.py"))?;
    Ok(Build::ready(&["python3", "-B", "-X", "utf8", "driver.py"]))
}
