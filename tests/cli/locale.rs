//! The command in Chinese.

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::running::{Folder, Output, check, life, repo};

fn has_chinese(text: &str) -> bool {
    text.chars().any(|c| ('一'..='龥').contains(&c))
}

#[cfg(unix)]
#[rstest]
#[case(&[], &[("LANG", "zh_CN.UTF-8")], true)]
#[case(&[], &[("LANG", "zh_TW.UTF-8"), ("LC_ALL", "C")], false)]
#[case(&[], &[("LANG", "de_DE"), ("LC_MESSAGES", "zh_HK"), ("LC_ALL", "")], true)]
#[case(&[], &[("LC_ALL", "zh_CN"), ("LIFE_LOCALE", "fr")], false)]
#[case(&["--locale", "zh"], &[("LIFE_LOCALE", "en")], true)]
#[case(&["--locale=en"], &[("LIFE_LOCALE", "zh")], false)]
#[case(&[], &[], false)]
#[case(&[], &[("LANG", "en_US.UTF-8"), ("LANGUAGE", "fr:zh_CN:en")], true)]
#[case(&[], &[("LANG", "zh_CN.UTF-8"), ("LANGUAGE", "en")], false)]
#[case(&[], &[("LANG", "C"), ("LANGUAGE", "zh_CN")], false)]
fn the_flag_comes_first_then_the_variable_then_the_system(
    #[case] flags: &[&str],
    #[case] variables: &[(&str, &str)],
    #[case] is_chinese: bool,
) {
    let folder = Folder::new();
    let mut command = folder.command(&["hint"]);
    let hint = Output::of(command.args(flags).env_clear().envs(variables.iter().copied())).ok();
    assert_eq!(has_chinese(&hint), is_chinese, "{hint}");
}

#[rstest]
fn every_line_of_help_is_chinese_but_for_commands(
    #[values(
        "",
        "start",
        "check",
        "hint",
        "explain",
        "compare",
        "run",
        "list",
        "show",
        "completions"
    )]
    command: &str,
) {
    let help = |locale| {
        let words = ["--locale", locale, command, "--help"];
        life(&words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>()).ok()
    };
    let chinese = help("zh");
    assert_eq!(chinese.lines().count(), help("en").lines().count(), "{chinese}");
    for line in chinese.lines().filter(|line| !line.is_empty() && !line.contains("life ")) {
        assert!(has_chinese(line), "{line}");
    }
}

#[rstest]
fn the_statement_and_the_starters_comments_are_chinese(
    #[values("classic", "infinite", "stream", "wrap")] task: &str,
) {
    let files = ["src/lib.rs", "Solution.java", "solution.py", "solution.cpp", "solution.js"];
    for (language, file) in ["rust", "java", "python", "cpp", "javascript"].into_iter().zip(files) {
        let folder = Folder::new();
        folder.life(&["start", ".", "--lang", language, "--task", task, "--locale", "zh"]).ok();
        assert!(has_chinese(folder.read("PROBLEM.md").lines().next().unwrap()));
        let starter = folder.read(file);
        for text in [&starter, &folder.read("PROBLEM.md")] {
            assert!(text.contains("`life --locale zh check`"), "{text}");
            assert_eq!(text.matches("`life ").count(), text.matches("`life --locale zh ").count());
        }
        for comment in starter.lines().filter(|line| line.contains("// ") || line.contains("# ")) {
            assert!(has_chinese(comment) && !comment.ends_with('.'), "{comment}");
        }
    }
}

#[test]
fn a_printed_command_keeps_a_locale_that_the_flag_gave() {
    assert!(life(&["--locale", "zh", "start"]).ok().ends_with("life --locale zh check\n"));
    assert!(life(&["hint", "--locale", "zh"]).ok().ends_with("life --locale zh hint 2\n"));
    assert!(life(&["hint"]).ok().ends_with("life hint 2\n"));
}

#[test]
fn only_the_report_differs_in_the_json() {
    let path = repo("tests/fixtures/wrong/wrong-rule+wraps-around.rs");
    let (mut english, mut chinese) =
        (check(&path, &[]).json(), check(&path, &["--locale", "zh"]).json());
    english["report"].take();
    insta::assert_snapshot!(chinese["report"].take().as_str().unwrap());
    assert_eq!(english, chinese);
}
