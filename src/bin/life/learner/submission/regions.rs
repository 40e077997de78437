//! The markers that editor plugins put around what is submitted.

use anyhow::Result;

use super::code::Code;
use crate::learner::languages::Language;
use crate::learner::syntax::usage::{self, Names};
use crate::learner::syntax::{blank, notes};
use crate::outline::{Role, Span};

/// Those of the VS Code plugin, of leetgo and of the JetBrains plugin.
const STARTS: [&str; 3] = ["@lc code=start", "@lc code=begin", "leetcode submit region begin"];
const ENDS: [&str; 2] = ["@lc code=end", "leetcode submit region end"];

/// Each marked region with what it needs from outside the markers, or else the whole file.
pub fn parts(language: &Language, file: &str) -> Result<Vec<Code>> {
    let regions = marked(file);
    if regions.is_empty() {
        return Ok(vec![Code::read(language, file)?]);
    }
    let outside = blank(file, regions.iter().cloned());
    let outside = blank(&outside, notes::find(&language.grammar, &outside)?);
    let outside = language.grammar.outline(&outside)?;

    let mut parts = Vec::new();
    for region in regions {
        let alone = Code::read(language, &only(file, vec![region.clone()]))?;
        let own = usage::items(&alone.outline);
        let defined: Names = own.iter().flat_map(|item| &item.defines).copied().collect();
        let used: Names = own.iter().flat_map(|item| &item.uses).copied().collect();

        let mut offered = usage::items(&outside);
        offered.retain(|item| {
            let is_around = item.span.start < region.start && region.start < item.span.end;
            !is_around && !item.node.has(Role::Error) && item.defines.is_disjoint(&defined)
        });
        let is_needed = usage::needed(&offered, used, &defined);
        let needed = offered.iter().zip(is_needed).filter(|(_, is_needed)| *is_needed);
        let spans = needed.map(|(item, _)| item.span.clone()).chain([region]).collect();
        parts.push(Code::read(language, &only(file, spans))?);
    }
    Ok(parts)
}

/// The lines between each pair of markers.
pub fn marked(text: &str) -> Vec<Span> {
    let mut regions = Vec::new();
    let mut start = None;
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if ENDS.iter().any(|marker| line.contains(marker)) {
            regions.extend(start.take().map(|start| start..offset));
        } else if start.is_none() && STARTS.iter().any(|marker| line.contains(marker)) {
            start = Some(offset + line.len());
        }
        offset += line.len();
    }
    regions
}

/// The text with all but some spans blanked.
fn only(text: &str, mut kept: Vec<Span>) -> String {
    kept.sort_by_key(|span| span.start);
    let gap_starts = [0].into_iter().chain(kept.iter().map(|span| span.end));
    let gap_ends = kept.iter().map(|span| span.start).chain([text.len()]);
    blank(text, gap_starts.zip(gap_ends).map(|(start, end)| start..end.max(start)))
}
