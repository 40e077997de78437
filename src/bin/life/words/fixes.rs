//! The fix for each mistake. It is taken from the manual, so that the two cannot differ.

use super::Locale;

/// The paragraph that says how to fix a mistake, as plain text on one line.
pub fn of(id: &str) -> Option<String> {
    let manual = match Locale::current() {
        Locale::English => include_str!("../../../../docs/mistakes.md"),
        Locale::Chinese => include_str!("../../../../docs/zh/mistakes.md"),
    };
    let (_, section) = manual.split_once(&format!("\n## {id}\n\n"))?;
    // The first paragraph says what the mistake is.
    let fix = section.split("\n\n").nth(1)?;
    Some(fix.replace("**", "").trim().replace('\n', " "))
}
