//! Each page for learners has a Chinese twin in `docs/zh/`, and the two keep in step.

use std::collections::BTreeSet;
use std::fs;

use crate::running::repo;

/// The reference pages, which have no twin.
const ENGLISH_ONLY: [&str; 4] = ["boards.md", "changelog.md", "cli.md", "contributing.md"];

/// A page and its twin lead to each other within this many lines of the top.
const TOP: usize = 6;

struct Page {
    path: String,
    text: String,
    link_to_twin: String,
}

impl Page {
    fn read(path: String, link_to_twin: String) -> Self {
        let text =
            fs::read_to_string(repo(&path)).unwrap_or_else(|error| panic!("{path}: {error}"));
        Self { path, text, link_to_twin }
    }

    /// Levels and titles. A `#` in a code block starts a comment, not a heading.
    fn headings(&self) -> Vec<(usize, &str)> {
        let (mut headings, mut in_code) = (Vec::new(), false);
        for line in self.text.lines() {
            in_code ^= line.starts_with("```");
            let title = line.trim_start_matches('#');
            if !in_code && line.starts_with('#') && title.starts_with(' ') {
                headings.push((line.len() - title.len(), title.trim()));
            }
        }
        headings
    }

    fn levels(&self) -> Vec<usize> {
        self.headings().into_iter().map(|(level, _)| level).collect()
    }

    /// The headings that are IDs, such as `missing-mask`.
    fn ids(&self) -> Vec<&str> {
        let titles = self.headings().into_iter().map(|(_, title)| title);
        titles.filter(|title| title.chars().all(|c| c.is_ascii_lowercase() || c == '-')).collect()
    }

    fn commands(&self) -> Vec<&str> {
        self.text.lines().filter(|line| line.starts_with("$ life")).collect()
    }
}

/// The English page of this name, and the Chinese one.
fn twins(name: &str) -> [Page; 2] {
    let (english, to_chinese, to_english) = match name {
        "README.md" => (name.to_owned(), format!("docs/zh/{name}"), format!("../../{name}")),
        _ => (format!("docs/{name}"), format!("zh/{name}"), format!("../{name}")),
    };
    [Page::read(english, to_chinese), Page::read(format!("docs/zh/{name}"), to_english)]
}

/// Panics if a page in either language has no twin.
fn all_twins() -> Vec<[Page; 2]> {
    let mut names = BTreeSet::from(["README.md".to_owned()]);
    for entry in ["docs", "docs/zh"].iter().flat_map(|folder| fs::read_dir(repo(folder)).unwrap()) {
        names.insert(entry.unwrap().file_name().into_string().unwrap());
    }
    names.retain(|name| name.ends_with(".md") && !ENGLISH_ONLY.contains(&name.as_str()));
    names.iter().map(|name| twins(name)).collect()
}

#[test]
fn each_page_links_its_twin_near_the_top() {
    for page in all_twins().iter().flatten() {
        let link = format!("]({})", page.link_to_twin);
        let linked = page.text.lines().take(TOP).any(|line| line.contains(&link));
        assert!(linked, "{} has no link to {} near its top", page.path, page.link_to_twin);
    }
}

#[test]
fn twins_have_headings_of_the_same_number_and_levels() {
    for [english, chinese] in all_twins() {
        assert_eq!(english.levels(), chinese.levels(), "{} and {}", english.path, chinese.path);
    }
}

#[test]
fn twins_run_the_same_commands() {
    for [english, chinese] in all_twins() {
        assert_eq!(english.commands(), chinese.commands(), "{} and {}", english.path, chinese.path);
    }
}

#[test]
fn both_languages_list_the_same_mistakes() {
    let [english, chinese] = twins("mistakes.md");
    assert!(!english.ids().is_empty());
    assert_eq!(english.ids(), chinese.ids());
}
