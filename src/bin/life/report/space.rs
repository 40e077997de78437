//! The paragraph on a right solution's extra space.

use crate::judge::space::{Growth, Space};
use crate::words::say;

pub fn text(space: Option<&Space>, in_place: bool) -> String {
    let Some(Space { growth, exact, peaks }) = space else {
        let unknown = if in_place { say!("space-unchecked") } else { say!("space-unknown") };
        return format!("{unknown}\n{}", say!("space-why-unknown"));
    };
    let grows = *growth != Growth::Constant;
    let mut lines = vec![say!("space-growth", growth = growth.name())];
    if grows {
        let peaks =
            peaks.map(|it| say!("space-peak", bytes = it.bytes, rows = it.rows, cols = it.cols));
        lines.push(say!("space-peaks", peaks = peaks.join(&say!("list-comma"))));
    }
    if !exact {
        lines.push(say!("space-sampled"));
    }
    lines.push(if grows { say!("next-in-place") } else { say!("next-compare") });
    lines.join("\n")
}
