//! The docs cannot drift from the code. `UPDATE_DOCS=1 cargo test docs:: -- --include-ignored` refreshes them.
//!
//! - In a `console` block, each `$ life ...` line is run, in a scratch folder of the page's own,
//!   and in the page's language.
//! - `<!-- copy FILE NAME -->` first puts a file of the repository into that folder.
//!   If it is not Rust, only the ignored test runs the page's commands from there on.
//! - A `rust` block needs `<!-- excerpt FILE ITEM... -->` on the line before it. An item is a
//!   function, a trait or a constant.
//! - A `diff` block needs `<!-- diff OLD NEW ITEM... -->`, and holds the changes to those items.
//! - A `text` block after `<!-- snapshot FILE -->` holds that snapshot.
//! - A `java` or `python` block needs `<!-- excerpt FILE -->`, and holds that file's class.
//! - A `board` block must read as `[[0,1,0],[1,1,0]]`.

use std::fs;
use std::path::{Path, PathBuf};

use pretty_assertions::assert_str_eq;
use regex::Regex;
use rstest::rstest;
use rstest_reuse::{apply, template};
use similar::TextDiff;

use crate::running::{Folder, Output, repo};

fn assert_current(path: &Path, current: &str) {
    if std::env::var_os("UPDATE_DOCS").is_some()
        && fs::read_to_string(path).ok().as_deref() != Some(current)
    {
        fs::write(path, current).unwrap();
    }
    let stored = fs::read_to_string(path).unwrap();
    assert_str_eq!(
        stored,
        current,
        "refresh with `UPDATE_DOCS=1 cargo test docs:: -- --include-ignored`"
    );
}

/// A function, a trait or a constant, with its attributes and without its doc comment.
fn item(source: &str, name: &str) -> String {
    let lines: Vec<&str> = source.split_inclusive('\n').collect();
    let heads = [format!("fn {name}("), format!("trait {name}:"), format!("const {name}:")];
    let head = lines.iter().position(|line| heads.iter().any(|head| line.contains(head)));
    let head = head.unwrap_or_else(|| panic!("there is no `{name}`"));

    let attributes = lines[..head].iter().rev().take_while(|line| line.starts_with("#[")).count();
    let is_last = |line: &&str| {
        if lines[head].contains("const ") { line.ends_with(";\n") } else { *line == "}\n" }
    };
    let body = lines[head..].iter().position(is_last).unwrap();
    lines[head - attributes..=head + body].concat()
}

fn excerpt(file: &str, names: &[&str]) -> String {
    let source = fs::read_to_string(repo(file)).unwrap();
    names.iter().map(|name| item(&source, name)).collect::<Vec<_>>().join("\n")
}

fn diff(old: &str, new: &str, names: &[&str]) -> String {
    let (old, new) = (excerpt(old, names), excerpt(new, names));
    let diff = TextDiff::from_lines(&old, &new);
    let lines = diff.iter_all_changes().map(|change| format!("{}{change}", change.tag()));
    lines.map(|line| format!("{}\n", line.trim_end())).collect()
}

/// What insta stored, without its header.
fn snapshot(file: &str) -> String {
    let stored = fs::read_to_string(repo(file)).unwrap();
    stored.rsplit("---\n").next().unwrap().to_owned()
}

/// A file from `class Solution` on.
fn class(file: &str) -> String {
    let source = fs::read_to_string(repo(file)).unwrap();
    source[source.find("class Solution").expect("a class")..].to_owned()
}

fn transcript(block: &str, folder: &Folder, locale: &str) -> String {
    let run = |line: &str| {
        let words = shlex::split(line.strip_prefix("$ life").expect("a `life` command")).unwrap();
        let output = Output::of(folder.command(&[]).args(words).env("LIFE_LOCALE", locale));
        format!("{line}\n{}{}", output.stderr, output.stdout)
    };
    let output: String = block.lines().filter(|line| line.starts_with("$ ")).map(run).collect();
    let output = output.replace(std::path::MAIN_SEPARATOR, "/");
    // These figures differ from one build of Python to the next.
    let peaks = Regex::new("(Peak bytes: |内存峰值（字节）：).*").unwrap();
    peaks.replace_all(&output, "${1}...").into_owned()
}

#[derive(Clone, Copy, PartialEq)]
enum Toolchains {
    RustOnly,
    All,
}

fn refreshed(page: &str, locale: &str, toolchains: Toolchains) -> String {
    let folder = Folder::new();
    let mut result = String::new();
    let mut lines = page.split_inclusive('\n');
    let mut directive: Vec<&str> = Vec::new();
    let mut can_run = true;
    while let Some(line) = lines.next() {
        result += line;
        if let Some(language) = line.trim_end().strip_prefix("```") {
            let block: String =
                lines.by_ref().take_while(|line| line.trim_end() != "```").collect();
            result += &match (language, &directive[..]) {
                ("console", _) if can_run => transcript(&block, &folder, locale),
                ("rust", ["excerpt", file, names @ ..]) => excerpt(file, names),
                ("diff", ["diff", old, new, names @ ..]) => diff(old, new, names),
                ("text", ["snapshot", file]) => snapshot(file),
                ("java" | "python", ["excerpt", file]) => class(file),
                ("rust" | "diff" | "java" | "python", _) => {
                    panic!("this block is not an excerpt:\n{block}")
                }
                ("board", _) => {
                    assert_eq!(block.parse(), Ok(crate::common::picture(".#. ##.")), "{block}");
                    block
                }
                _ => block,
            };
            result += "```\n";
        }
        let comment =
            line.trim_end().strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
        directive = comment.unwrap_or_default().split_whitespace().collect();
        if let ["copy", file, name] = directive[..] {
            folder.write(name, fs::read(repo(file)).unwrap());
            can_run &= toolchains == Toolchains::All || name.ends_with(".rs");
        }
    }
    result
}

#[template]
#[rstest]
fn every_page(
    #[files("README.md")]
    #[files("solutions/README.md")]
    #[files("docs/**/*.md")]
    path: PathBuf,
) {
}

fn assert_page_is_current(path: &Path, toolchains: Toolchains) {
    let locale = if path.parent().unwrap().ends_with("zh") { "zh" } else { "en" };
    assert_current(path, &refreshed(&fs::read_to_string(path).unwrap(), locale, toolchains));
}

#[apply(every_page)]
fn excerpts_and_output_are_current(path: PathBuf) {
    assert_page_is_current(&path, Toolchains::RustOnly);
}

#[apply(every_page)]
#[ignore = "needs a JDK and python3"]
fn output_for_other_languages_is_current(path: PathBuf) {
    assert_page_is_current(&path, Toolchains::All);
}

#[rstest]
#[case("--svg", "docs/bit-trick.svg")]
#[case("--html", "docs/playground.html")]
fn the_figure_and_the_playground_are_current(#[case] flag: &str, #[case] file: &str) {
    let folder = Folder::new();
    folder.life(&["explain", "example1", flag, "out"]).ok();
    assert_current(&repo(file), &folder.read("out"));
}

/// As GitHub makes it from a heading.
fn anchor(heading: &str) -> String {
    let kept = heading
        .trim_start_matches(['#', ' '])
        .chars()
        .filter(|&c| c.is_alphanumeric() || " -".contains(c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

#[apply(every_page)]
fn relative_links_lead_somewhere(path: PathBuf) {
    let page = fs::read_to_string(&path).unwrap();
    let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
    for link in links.filter(|link| !link.starts_with("https://")) {
        let (file, section) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
        assert!(target.exists(), "{link}");
        if !section.is_empty() {
            let text = fs::read_to_string(target).unwrap();
            assert!(
                text.lines().any(|line| line.starts_with('#') && anchor(line) == section),
                "{link}"
            );
        }
    }
}

#[rstest]
fn every_solution_is_linked(#[values("solutions/README.md", "docs/approaches.md")] page: &str) {
    let text = fs::read_to_string(repo(page)).unwrap();
    for approach in life_kata::solutions::ALL {
        let file = format!("{}.rs", approach.name().replace('-', "_"));
        assert!(text.contains(&format!("{file})")), "{page} has no link to {file}");
    }
}

#[rstest]
fn every_file_in_a_folder_is_linked(
    #[values("elsewhere", "follow_ups", "java", "python", "cpp", "javascript")] folder: &str,
) {
    let text = fs::read_to_string(repo("solutions/README.md")).unwrap();
    for entry in fs::read_dir(repo("solutions").join(folder)).unwrap() {
        let link = format!("({folder}/{})", entry.unwrap().file_name().display());
        assert!(text.contains(&link), "solutions/README.md has no link {link}");
    }
}
