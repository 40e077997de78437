//! The line that the judge marks and the names that it gives, held to the fixtures' labels.

use std::fs;
use std::path::Path;

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::running::{check, check_all, fixtures, label_of, repo};

const SCREEN_ROWS: usize = 24;

/// The items of a field such as `3,4`. A `-` stands for none.
fn items(field: &str) -> Vec<&str> {
    field.split(',').filter(|item| *item != "-").collect()
}

/// What a report says of the code. A runtime's own message differs between its versions.
fn diagnosis(path: &Path, json: &Value) -> String {
    let paragraphs: Vec<&str> = json["report"].as_str().unwrap().split("\n\n").collect();
    let start = if json["verdict"] == "runtime-error" { 3 } else { 2 };
    let mut said = paragraphs[start..paragraphs.len() - 1].to_vec();
    let left_out = ["  expected", "  actual", "Your code printed"];
    said.retain(|text| !left_out.iter().any(|title| text.starts_with(title)));
    let board = json["failure"]["input"].to_string();
    format!("== {} {board:.60}\n{}\n\n", path.file_name().unwrap().display(), said.join("\n"))
}

/// The labels say which line is faulty. The snapshot holds each sentence and each value.
#[test]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn the_marked_line_is_a_faulty_one() {
    let paths = fixtures("findings");
    let reports = check_all(&paths, &[]);
    for (path, json) in paths.iter().zip(&reports) {
        let [file, faulty, need, _] = label_of(path, "lines.tsv");
        let line = match &json["failure"] {
            Value::Null => &json["space_line"],
            failure => &failure["line"],
        };
        let is_as_labelled = match line {
            Value::Null => need == "may",
            line => items(&faulty).contains(&line.to_string().as_str()),
        };
        assert!(is_as_labelled, "{file}: line {line} is marked");
    }
    let all: String =
        paths.iter().zip(&reports).map(|(path, json)| diagnosis(path, json)).collect();
    insta::assert_snapshot!("findings", all);
}

/// On `[[1,1,1]]` the first cell dies, and the second is then counted with one live neighbour.
#[test]
fn the_json_has_the_line_the_cell_and_its_count() {
    let path = repo("tests/fixtures/wrong/reads-updated-cells.rs");
    let source = fs::read_to_string(&path).unwrap();
    let write = source.lines().position(|line| line.contains("board[i][j] = ")).unwrap() + 1;
    let failure = &check(&path, &[]).json()["failure"];
    let found = json!([failure["line"], failure["origin"], failure["count"]]);
    assert_eq!(found, json!([write, [0, 1], 1]));
}

/// What one report gets right and wrong.
struct Grade {
    is_faulty_line_marked: bool,
    is_innocent_line_marked: bool,
    has_its_names: bool,
    has_a_false_name: bool,
    fits_the_screen: bool,
}

fn grade(path: &Path, json: &Value) -> Grade {
    let [file, faulty, fitting, not_false, _] = label_of(path, "labels.tsv");
    let names: Vec<String> = serde_json::from_value(json["mistakes"].clone()).unwrap();
    let line = &json["failure"]["line"];
    let quoted: &[Value] = json["failure"]["lines"].as_array().expect(&file);
    assert!(line.is_null() || quoted.contains(line), "{file}");
    println!("{file}: line {line} for {faulty}; {names:?} for {fitting}");

    let is_faulty = items(&faulty).contains(&line.to_string().as_str());
    let true_names = [items(&fitting), items(&not_false)].concat();
    Grade {
        is_faulty_line_marked: is_faulty,
        is_innocent_line_marked: !line.is_null() && !is_faulty,
        has_its_names: items(&fitting).iter().all(|name| names.iter().any(|given| given == name)),
        has_a_false_name: names.iter().any(|name| !true_names.contains(&name.as_str())),
        fits_the_screen: json["report"].as_str().unwrap().lines().count() <= SCREEN_ROWS,
    }
}

/// `pairs` has files with two mistakes or with none that has a name, and no labels for lines.
/// `blind` was not written for the names.
#[rstest]
#[case::slips("slips", true, 100.0)]
#[case::pairs("pairs", false, 100.0)]
#[case::blind("blind", true, 90.0)]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn a_set_meets_the_targets(#[case] set: &str, #[case] has_lines: bool, #[case] least_named: f64) {
    let paths = fixtures(set);
    let reports = check_all(&paths, &[]);
    let grades: Vec<Grade> =
        paths.iter().zip(&reports).map(|(path, json)| grade(path, json)).collect();
    let percent = |holds: fn(&Grade) -> bool| {
        100.0 * grades.iter().filter(|grade| holds(grade)).count() as f64 / grades.len() as f64
    };
    if has_lines {
        assert!(percent(|grade| grade.is_faulty_line_marked) >= 70.0);
        assert!(percent(|grade| grade.is_innocent_line_marked) <= 15.0);
    }
    assert!(percent(|grade| grade.fits_the_screen) >= 80.0);
    assert!(percent(|grade| grade.has_its_names) >= least_named);
    assert_eq!(percent(|grade| grade.has_a_false_name), 0.0);
}
