//! The markers that editor plugins put around what is submitted.

/// Those of the VS Code plugin, of leetgo and of the JetBrains plugin.
const STARTS: [&str; 3] = ["@lc code=start", "@lc code=begin", "leetcode submit region begin"];
const ENDS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

/// Each marked region, after as many empty lines as keep its lines' numbers.
pub fn marked(text: &str) -> Vec<String> {
    let (mut regions, mut open) = (Vec::new(), None);
    for (index, line) in text.lines().enumerate() {
        if ENDS.iter().any(|marker| line.contains(marker)) {
            regions.extend(open.take());
        } else if let Some(region) = &mut open {
            *region = format!("{region}{line}\n");
        } else if STARTS.iter().any(|marker| line.contains(marker)) {
            open = Some("\n".repeat(index + 1));
        }
    }
    regions
}
