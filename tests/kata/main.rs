//! The solutions agree with the problem, and so with each other. `cargo kata` runs these tests.

mod agreement;
#[path = "../common/mod.rs"]
mod common;
mod elsewhere;
mod encodings;
mod follow_ups;
mod space;

use std::path::Path;

use life_kata::{Approach, solutions};
use rstest_reuse::template;

/// A test with `#[apply(every_solution)]` runs once for each file in `solutions/`, and has the
/// file in its name. So `cargo test window_sum` tests that one.
#[template]
#[rstest]
fn every_solution(
    #[files("solutions/*.rs")]
    #[exclude(r"\b(mod|naive)\.rs")]
    file: PathBuf,
) {
}

/// The solution that a file in `solutions/` holds.
fn solution(file: &Path) -> &'static dyn Approach {
    let name = file.file_stem().unwrap().to_string_lossy().replace('_', "-");
    solutions::find(&name).unwrap_or_else(|| panic!("`solutions::ALL` has none named `{name}`"))
}
