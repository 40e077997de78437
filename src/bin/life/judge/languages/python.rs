use anyhow::Result;

use super::{Build, Gauge, Language, Profile, Workshop};

pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    endings: &["py"],
    signature: "def gameOfLife(self, board)",
    install: "Python 3.9 or later",
    starter: &[("solution.py", include_str!("../starters/solution.py"))],
    gauge: Gauge::TRACED,
    build,
};

fn build(workshop: &Workshop, text: &str, _: Profile) -> Result<Build> {
    workshop.write("learner_file.py", text)?;
    workshop.write("driver.py", include_str!("../drivers/driver.py"))?;
    Ok(Build::ready(&["python3", "-B", "-X", "utf8", "driver.py"]))
}
