//! A mistake and its evidence, in words.

use std::collections::BTreeMap;

use serde_json::json;

use super::layout::{excerpt, hanging, literal, pad};
use crate::judge::diagnosis::{Mistake, Side, Unchanged, Zone};
use crate::judge::{Named, Task};
use crate::system::output::BOLD;
use crate::words::{all_of, one_of, place, say};

const LABEL_WIDTH: usize = 8;

pub fn text(Named { mistake, example }: &Named, task: Task, is_rust: bool) -> String {
    let mut seen = seen(mistake, is_rust);
    if let Some(example) = example {
        let input = literal(&example.input);
        seen += " ";
        seen += &match &example.actual {
            Some(actual) => say!(
                "example-gives",
                input = input,
                actual = excerpt(&json!(actual).to_string(), 1, ""),
                expected = literal(&task.next(&example.input)),
            ),
            None => say!("example-crashes", input = input),
        };
    }
    let (cause, look_at) = advice(mistake);
    let mut lines = vec![format!("{BOLD}{}{BOLD:#}", say!("mistake-title", id = mistake.id()))];
    for (label, text) in
        [(say!("label-seen"), seen), (say!("label-cause"), cause), (say!("label-look"), look_at)]
    {
        lines.push(hanging(&format!("  {} ", pad(&label, LABEL_WIDTH)), &text));
    }
    lines.join("\n")
}

fn seen(mistake: &Mistake, is_rust: bool) -> String {
    match mistake {
        Mistake::AssumesSquare { wide, tall } => {
            let shapes = [wide.then(|| say!("shape-wide")), tall.then(|| say!("shape-tall"))];
            say!("assumes-square-seen", shapes = one_of(shapes.iter().flatten()))
        }
        Mistake::ThinBoard { one_row, one_column } => {
            let shapes = [
                one_row.then(|| say!("shape-one-row")),
                one_column.then(|| say!("shape-one-column")),
            ];
            say!("thin-board-seen", shapes = one_of(shapes.iter().flatten()))
        }
        Mistake::BoardUnchanged(Unchanged::Returns { is_right: true }) => {
            say!("board-unchanged-seen-returned")
        }
        Mistake::BoardUnchanged(_) => say!("board-unchanged-seen"),
        Mistake::ReadsUpdatedCells { .. } => say!("reads-updated-cells-seen"),
        Mistake::SharedRows { name: Some(name) } => say!("shared-rows-seen-in", name = name),
        Mistake::SharedRows { name: None } => say!("shared-rows-seen"),
        Mistake::CountNotReset { per_row: false } => say!("count-not-reset-seen"),
        Mistake::CountNotReset { per_row: true } => say!("count-not-reset-seen-per-row"),
        Mistake::DecidesTooEarly => say!("decides-too-early-seen"),
        Mistake::WrongDecode { markers, restores } => {
            let turns = markers.iter().map(|(marker, live)| {
                say!(
                    "decodes-as",
                    marker = marker,
                    state = u8::from(*live),
                    right = u8::from(!live)
                )
            });
            let seen = say!("wrong-decode-seen", markers = all_of(turns));
            if *restores { format!("{seen} {}", say!("wrong-decode-restores")) } else { seen }
        }
        Mistake::WrapsAround { sides, spills } => {
            let sides = all_of(sides.iter().map(|&side| side_name(side)));
            if *spills {
                say!("wraps-around-seen-spills", sides = sides)
            } else {
                say!("wraps-around-seen", sides = sides)
            }
        }
        Mistake::SkipsBorder { comes_out_dead: false } => say!("skips-border-seen"),
        Mistake::SkipsBorder { comes_out_dead: true } => say!("skips-border-seen-dead"),
        Mistake::SkipsSides { sides } => say!(
            "skips-border-seen-sides",
            sides = all_of(sides.iter().map(|&side| side_name(side)))
        ),
        Mistake::OutOfBounds => say!("out-of-bounds-seen"),
        Mistake::EdgeMiscount { zones } if zones.is_empty() => say!("edge-miscount-seen-all-over"),
        Mistake::EdgeMiscount { zones } => miscounted_zones(zones, is_rust),
        Mistake::WrongNeighbours { never, doubly } => miscounted_offsets(never, doubly),
        Mistake::CountsItself { added } => {
            say!("counts-itself-seen", counts = one_of(if *added { [1, 2] } else { [3, 4] }))
        }
        Mistake::WrongRule { exceptions } => wrong_outcomes(exceptions),
        Mistake::MissingMask { counts_as: [born, dying, surviving], .. } => {
            let how = [
                (*born != 0).then(|| say!("counts-if-born", value = born)),
                (*dying != 1).then(|| say!("counts-if-dying", value = dying)),
                (*surviving != 1).then(|| say!("counts-if-surviving", value = surviving)),
            ];
            say!("missing-mask-seen", how = all_of(how.iter().flatten()))
        }
        Mistake::NotDecoded { strays } if are_booleans(strays) => say!("not-decoded-seen-booleans"),
        Mistake::NotDecoded { strays } => {
            say!("not-decoded-seen", values = all_of(strays.iter().take(5)))
        }
        Mistake::KeepsState => say!("keeps-state-seen"),
    }
}

fn are_booleans(values: &[String]) -> bool {
    values.iter().all(|value| value == "true" || value == "false")
}

pub fn side_name(side: Side) -> String {
    match side {
        Side::Top => say!("side-top"),
        Side::Bottom => say!("side-bottom"),
        Side::Left => say!("side-left"),
        Side::Right => say!("side-right"),
    }
}

fn miscounted_zones(zones: &[Zone], is_rust: bool) -> String {
    let mut names = Vec::new();
    for zone in zones {
        match zone.sides()[..] {
            [side] => names.push(say!("zone-edge", side = side_name(side))),
            [side, other, ..] => {
                names.push(say!("zone-corner", side = side_name(side), other = side_name(other)));
            }
            [] => {}
        }
    }
    let seen = say!("edge-miscount-seen", zones = all_of(names));
    if is_rust && zones == [Side::Top, Side::Left].map(Zone::edge) {
        return format!("{seen} {}", say!("edge-miscount-underflow"));
    }
    seen
}

fn miscounted_offsets(never: &[(isize, isize)], doubly: &[(isize, isize)]) -> String {
    let list = |offsets: &[(isize, isize)]| all_of(offsets.iter().map(|&offset| place(offset)));
    let mut sentences = Vec::new();
    if !never.is_empty() {
        sentences.push(say!("wrong-neighbours-never", offsets = list(never)));
    }
    if !doubly.is_empty() {
        sentences.push(say!("wrong-neighbours-doubly", offsets = list(doubly)));
    }
    sentences.join(" ")
}

fn wrong_outcomes(exceptions: &BTreeMap<(bool, i32), bool>) -> String {
    let mut sentences = Vec::new();
    for (live, next) in [(true, false), (true, true), (false, true), (false, false)] {
        let matching = exceptions.iter().filter(|&(key, &value)| (key.0, value) == (live, next));
        let counts = one_of(matching.map(|((_, count), _)| count));
        if !counts.is_empty() {
            sentences.push(match (live, next) {
                (true, false) => say!("wrong-rule-dies", counts = counts),
                (true, true) => say!("wrong-rule-survives", counts = counts),
                (false, true) => say!("wrong-rule-born", counts = counts),
                (false, false) => say!("wrong-rule-stays-dead", counts = counts),
            });
        }
    }
    sentences.join(" ")
}

/// The likely cause, and what to look at.
fn advice(mistake: &Mistake) -> (String, String) {
    use Mistake::*;
    match mistake {
        AssumesSquare { .. } => (say!("assumes-square-cause"), say!("assumes-square-look")),
        ThinBoard { .. } => (say!("thin-board-cause"), say!("thin-board-look")),
        BoardUnchanged(why) => {
            let cause = match why {
                Unchanged::Returns { .. } => say!("board-unchanged-cause-returned"),
                Unchanged::WritesElsewhere(name) => say!("board-unchanged-cause-in", name = name),
                Unchanged::Undone => say!("board-unchanged-cause-undone"),
                Unchanged::Somehow => say!("board-unchanged-cause"),
            };
            (cause, say!("board-unchanged-look"))
        }
        ReadsUpdatedCells { false_copy: Some(name) } => (
            say!("reads-updated-cells-cause-copy", name = name),
            say!("reads-updated-cells-look-copy", name = name),
        ),
        ReadsUpdatedCells { false_copy: None } => {
            (say!("reads-updated-cells-cause"), say!("reads-updated-cells-look"))
        }
        SharedRows { .. } => (say!("shared-rows-cause"), say!("shared-rows-look")),
        CountNotReset { .. } => (say!("count-not-reset-cause"), say!("count-not-reset-look")),
        DecidesTooEarly => (say!("decides-too-early-cause"), say!("decides-too-early-look")),
        WrongDecode { .. } => (say!("wrong-decode-cause"), say!("wrong-decode-look")),
        WrapsAround { .. } => (say!("wraps-around-cause"), say!("wraps-around-look")),
        SkipsBorder { .. } => (say!("skips-border-cause"), say!("skips-border-look")),
        SkipsSides { .. } => (say!("skips-border-cause-sides"), say!("skips-border-look")),
        OutOfBounds => (say!("out-of-bounds-cause"), say!("out-of-bounds-look")),
        EdgeMiscount { zones } if zones.is_empty() => {
            (say!("edge-miscount-cause-all-over"), say!("edge-miscount-look-all-over"))
        }
        EdgeMiscount { .. } => (say!("edge-miscount-cause"), say!("edge-miscount-look")),
        WrongNeighbours { .. } => (say!("wrong-neighbours-cause"), say!("wrong-neighbours-look")),
        CountsItself { .. } => (say!("counts-itself-cause"), say!("counts-itself-look")),
        WrongRule { .. } => (say!("wrong-rule-cause"), say!("wrong-rule-look")),
        MissingMask { is_erased: true, .. } => {
            (say!("missing-mask-cause-write"), say!("missing-mask-look-write"))
        }
        MissingMask { .. } => (say!("missing-mask-cause"), say!("missing-mask-look")),
        NotDecoded { strays } if are_booleans(strays) => {
            (say!("not-decoded-cause-booleans"), say!("not-decoded-look-booleans"))
        }
        NotDecoded { .. } => (say!("not-decoded-cause"), say!("not-decoded-look")),
        KeepsState => (say!("keeps-state-cause"), say!("keeps-state-look")),
    }
}
