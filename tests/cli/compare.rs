//! `life compare`: what it measures and reports. No test here depends on how fast anything is.

use life_kata::solutions;
use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::running::{Folder, Output, life, repo};

fn column(report: &Value, field: &str) -> Value {
    report["results"].as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn fixture(name: &str) -> String {
    repo(&format!("tests/fixtures/{name}")).to_str().unwrap().to_owned()
}

#[test]
fn every_solution_is_measured() {
    let report = life(&["compare", "--size", "20x30", "-n", "2", "--json"]).json();
    assert_eq!(
        column(&report, "solution"),
        solutions::ALL.iter().map(|approach| approach.name()).collect::<Value>()
    );
    for row in report["results"].as_array().unwrap() {
        assert_eq!(
            [&row["rows"], &row["cols"], &row["agrees"]],
            [&json!(20), &json!(30), &json!(true)]
        );
        assert!(row["cells_per_second"].as_f64().unwrap() > 0.0);
    }
    // The copy is 20 vectors of 30 four-byte cells.
    let peaks = column(&report, "peak_extra_bytes");
    assert_eq!([&peaks[0], &peaks[2]], [20 * (size_of::<Vec<i32>>() + 30 * 4), 0]);
}

#[test]
fn a_slow_solution_gets_fewer_generations() {
    let report =
        life(&["compare", "--size", "200x200", "-s", "window-sum", "-n", "1000000000", "--json"])
            .json();
    assert!(report["results"][0]["generations"].as_u64().unwrap() < 1_000_000_000);
}

#[test]
fn the_table_and_the_plot_name_a_learners_file_as_text() {
    let folder = Folder::new();
    folder.write("a&b.rs", std::fs::read(fixture("attempts/copy.rs")).unwrap());
    let table = folder
        .life(&[
            "compare", "-s", "simd", "--simd", "scalar", "--with", "a&b.rs", "--svg", "plot.svg",
        ])
        .ok();
    assert!(table.contains("Board 25x25\n") && table.contains("a&b.rs (Rust)"), "{table}");
    assert!(table.contains("1.00x") && !table.contains("n/a"), "{table}");
    assert!(folder.read("plot.svg").contains("a&amp;b.rs (Rust)"));
    folder.life(&["compare", "glider", "--svg", "plot.svg"]).ok();
    folder.life(&["compare", "--svg", "a&b.rs"]).refused("did not write it");
}

#[test]
fn the_table_fits_80_columns_and_gives_the_answer() {
    let table = life(&["compare", "--size", "30x30", "-n", "3", "--baseline", "simd"]).ok();
    assert!(table.lines().all(|line| line.chars().count() <= 80), "{table}");
    for part in ["\nGenerations in a round: ", "\nFastest: ", "\nFastest in O(1) space: "] {
        assert!(table.contains(part), "{table}");
    }
}

#[rstest]
#[case("row-buffer")]
#[case("mine.rs")]
fn the_baseline_is_measured_and_has_speed_1(#[case] baseline: &str) {
    let folder = Folder::new();
    folder.write("mine.rs", std::fs::read(fixture("attempts/copy.rs")).unwrap());
    let args = ["compare", "-s", "sentinel", "--with", "mine.rs", "--baseline", baseline];
    let table = folder.life(&args).ok();
    let row = table.lines().find(|line| line.starts_with(baseline)).unwrap();
    assert!(row.contains(" 1.00x") && !table.contains("window-sum"), "{table}");
}

#[test]
fn density_fills_the_seeded_boards() {
    let live_set = |density| {
        let args = ["-s", "live-set", "--size", "20x20", "--json", "--density", density];
        let row = life(&[&["compare"], &args[..]].concat()).json()["results"][1].clone();
        (row["board"].clone(), row["peak_extra_bytes"].as_u64().unwrap())
    };
    let [empty, thin, half] = ["0", "0.07", "0.5"].map(live_set);
    assert_eq!([empty.0, thin.0, half.0], ["20x20 0% live", "20x20 7% live", "20x20"]);
    // This solution's memory follows the population.
    assert!(empty.1 == 0 && 0 < thin.1 && thin.1 < half.1);
}

#[test]
fn a_failure_past_leetcodes_limits_is_not_available() {
    let file = fixture("accepted/cells/fixed_array.rs");
    let output = life(&[
        "compare",
        "-s",
        "window-sum",
        "--with",
        &file,
        "--size",
        "25x25",
        "--size",
        "40x40",
        "--json",
    ]);
    let timed = column(&output.json(), "cells_per_second");
    assert_eq!((output.code, timed[1].is_null(), timed[3].is_null()), (0, false, true));
}

#[test]
fn a_wrong_file_is_exit_1_with_its_board() {
    let output = life(&[
        "compare",
        "-s",
        "window-sum",
        "--with",
        &fixture("wrong/missing-mask.rs"),
        "--json",
    ]);
    assert_eq!((output.code, column(&output.json(), "agrees")), (1, json!([true, false])));
    assert!(output.stderr.contains("[[1,1,1]]"));
}

#[test]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn attempts_in_other_languages_stand_side_by_side() {
    let files = ["Copy.java", "deep_copy.py", "assigns_copy.cpp", "declaration.js"]
        .map(|name| fixture(&format!("accepted/cells/{name}")));
    let with = files.iter().flat_map(|file| ["--with", file]);
    let report = life(
        &["compare", "example1", "-s", "window-sum", "--json"]
            .into_iter()
            .chain(with)
            .collect::<Vec<_>>(),
    )
    .json();
    assert_eq!(column(&report, "language"), json!([null, "Java", "Python", "C++", "JavaScript"]));
    assert!(column(&report, "cells_per_second").as_array().unwrap().iter().all(Value::is_f64));
}

#[test]
#[ignore = "needs python3"]
fn a_file_in_another_language_gets_the_command_for_a_fair_comparison() {
    let folder = Folder::new();
    folder.write("my copy.py", std::fs::read(fixture("accepted/cells/deep_copy.py")).unwrap());
    let args = ["compare", "example2", "-s", "window-sum", "--with", "my copy.py"];
    let table = folder.life(&args).ok();
    assert!(table.ends_with("\n  life compare --lang python --with \"my copy.py\"\n"), "{table}");
    let table = folder.life(&[&args[..], &["--lang", "python"]].concat()).ok();
    assert!(!table.contains("life compare"), "{table}");
}

/// `ladders.rs` judges every file, so one language is enough for the whole ladder.
#[rstest]
#[case("py", "Python", &["copy-buffer", "window-sum", "neighbour-bitmask", "sentinel", "row-buffer"])]
#[case("java", "Java", &["window-sum"])]
#[case("cpp", "C++", &["window-sum"])]
#[case("javascript", "JavaScript", &["window-sum"])]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn a_language_has_its_own_ladder_measured_at_25x25(
    #[case] lang: &str,
    #[case] name: &str,
    #[case] ladder: &[&str],
) {
    let choice: &[&str] = if let [one] = ladder { &["-s", one] } else { &[] };
    let output = life(&[&["compare", "--lang", lang, "--json"], choice].concat());
    let report = output.json();
    assert_eq!((output.code, column(&report, "solution")), (0, json!(ladder)));
    for row in report["results"].as_array().unwrap() {
        assert_eq!(
            [&row["language"], &row["board"], &row["agrees"]],
            [&json!(name), &json!("25x25"), &json!(true)]
        );
        assert!(row["cells_per_second"].is_f64(), "{row}");
    }
}

#[test]
fn a_missing_toolchain_is_exit_2() {
    let folder = Folder::new();
    let mut command = folder.command(&["compare", "--lang", "python"]);
    Output::of(command.env("PATH", folder.path("nothing"))).refused("python3");
}

#[rstest]
#[case(&["--lang", "go"], "possible values")]
#[case(&["--lang", "java", "-s", "simd"], "only in Rust")]
#[case(&["--lang", "java", "--baseline", "simd"], "only in Rust")]
#[case(&["--baseline", "rowbuffer"], "did you mean `row-buffer`")]
#[case(&["--with", "./mine.py", "--baseline", "mine.py"], "did you mean `./mine.py`")]
#[case(&["--density", "50"], "from 0 to 1")]
#[case(&["--density", "-0.1"], "from 0 to 1")]
#[case(&["--density", "nan"], "from 0 to 1")]
#[case(&["glider", "--density", "0.1"], "add --size")]
#[case(&["--size", "0x5"], "above 0")]
#[case(&["--size", "20000x20000"], "100 million cells")]
#[case(&["--size", "9999999999x9999999999"], "100 million cells")]
#[case(&["-n", "0"], "--generations")]
#[case(&["[]"], "no cells")]
#[case(&["-s", "smid"], "did you mean `simd`")]
fn bad_usage_is_refused(#[case] args: &[&str], #[case] cause: &str) {
    life(&[&["compare"], args].concat()).refused(cause);
}
