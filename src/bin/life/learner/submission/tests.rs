use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;

fn submit(file: &str, text: &str, task: Option<Task>, entry: Option<&str>) -> Result<Submission> {
    let language = languages::of_text(Path::new(file), text)?;
    Submission::of_text(file, language, text, &Wanted { task, entry: entry.map(str::to_owned) })
}

/// The names of the solutions, with a star after the one that is judged.
fn entries(submission: &Submission) -> String {
    let name = |it: &Entry| format!("{}{}", it.name, if it.is_judged { "*" } else { "" });
    submission.entries.iter().map(name).collect::<Vec<_>>().join(" ")
}

const PYTHON: &str = "\
class Solution:
    def gameOfLife(self, board): first()
    def gameOfLife2(self, board): second()
s = Solution()
s.gameOfLife([[1]])
class Solution2:
    def gameOfLife(self, board): third()
class Solution:
    def twoSum(self, numbers): other()
";

#[rstest]
#[case(None, "Solution* gameOfLife2 Solution2")]
#[case(Some("2"), "Solution gameOfLife2* Solution2")]
#[case(Some("gameOfLife2"), "Solution gameOfLife2* Solution2")]
#[case(Some("Solution2"), "Solution gameOfLife2 Solution2*")]
fn an_entry_is_chosen_by_name_or_by_place(#[case] entry: Option<&str>, #[case] expected: &str) {
    assert_eq!(entries(&submit("a.py", PYTHON, None, entry).unwrap()), expected);
}

#[test]
fn a_class_of_the_same_name_goes_with_the_code_that_tries_it() {
    let text = submit("a.py", PYTHON, None, None).unwrap().text;
    let kept: Vec<bool> = text.lines().map(|line| !line.trim().is_empty()).collect();
    assert_eq!(kept, [true, true, true, false, false, true, true, false, false]);
    let error = submit("a.py", PYTHON, None, Some("4")).err().unwrap().to_string();
    assert!(error.contains("#3 Solution2 (line 7)"), "{error}");
}

#[rstest]
#[case(
    "A.java",
    "class B { void gameOfLife(int[][] b) {} } class A { void gameOfLife(int[][] b) {} }",
    "B A*"
)]
#[case(
    "A.java",
    "class Solution { void gameOfLife(int[][] b) {} } class Solution { void gameOfLife(int[][] b) {} }",
    "Solution Solution*"
)]
#[case(
    "A.java",
    "class Solution { void gameOfLife(int[][] b) {} void gameOfLife(int[][] b, int i) {} }",
    "Solution*"
)]
#[case("A.java", "import java.util.*; public void gameOfLife(int[][] b) {}", "Solution*")]
#[case(
    "a.cpp",
    "void gameOfLife(V& b) {} struct Solution { void gameOfLife(V& b) { ::gameOfLife(b); } };",
    "Solution*"
)]
#[case("a.cpp", "class S { void gameOfLife(V& b); }; void S::gameOfLife(V& b) {}", "S*")]
#[case(
    "a.js",
    "class Solution { gameOfLife(b) {} }\nconst gameOfLife = b => {}",
    "Solution gameOfLife*"
)]
#[case(
    "a.rs",
    "mod a { pub fn game_of_life(b: B) {} } fn game_of_life_v2(b: B) {}",
    "game_of_life* game_of_life_v2"
)]
#[case("a.py", "    def gameOfLife(self, b):\n        pass\n", "gameOfLife*")]
#[case("notes.txt", "var gameOfLife = function(board) {};", "gameOfLife*")]
#[case("289. Game of Life", "void gameOfLife(vector<vector<int>>& b) {}", "gameOfLife*")]
fn the_solutions_in_a_file(#[case] file: &str, #[case] text: &str, #[case] expected: &str) {
    assert_eq!(entries(&submit(file, text, None, None).unwrap()), expected);
}

#[rstest]
#[case(&["Stream"], None, Some((Task::Stream, "gameOfLifeStream")))]
#[case(&["Wrap", ""], None, Some((Task::Classic, "gameOfLife")))]
#[case(&["Wrap", "Infinite"], None, None)]
#[case(&["Wrap", ""], Some(Task::Wrap), Some((Task::Wrap, "gameOfLifeWrap")))]
#[case(&[""], Some(Task::Wrap), Some((Task::Wrap, "gameOfLife")))]
#[case(&[""], Some(Task::Infinite), Some((Task::Infinite, "gameOfLifeInfinite")))]
fn the_functions_name_says_the_task(
    #[case] suffixes: &[&str],
    #[case] wanted: Option<Task>,
    #[case] expected: Option<(Task, &str)>,
) {
    let text: String = suffixes.iter().map(|it| format!("def gameOfLife{it}(x): pass\n")).collect();
    let submission = submit("a.py", &text, wanted, None).ok();
    assert_eq!(submission.as_ref().map(|it| (it.task, it.function.as_str())), expected);
}

#[test]
fn every_starter_is_plainly_of_its_language_and_its_task() {
    for language in languages::ALL {
        for task in Task::ALL {
            let submission = submit("a.txt", language.starter(task)[0].1, None, None).unwrap();
            assert_eq!((submission.language.id, submission.task), (language.id, task));
            assert!(submission.definition.is_some());
        }
    }
}

#[test]
fn a_near_miss_is_found() {
    let submission = submit("a.py", "def gameofLife(board): pass", None, None).unwrap();
    assert_eq!(submission.near_miss.as_deref(), Some("gameofLife"));
}

/// 功 is A5 5C in Big5, and 誠 is D5 5C in GBK.
#[rstest]
fn a_comment_does_not_end_in_a_backslash(#[values(0xa5, 0xd5)] lead: u8) {
    let text = reading::decode(&[b"// ", &[lead, b'\\'][..], b"\nint a;"].concat());
    assert!(!text.contains('\\') && text.ends_with("\nint a;"), "{text}");
    assert_eq!(reading::plain("\u{a0}\u{3000}a\u{200b}\r\n"), "  a\n");
}

#[rstest]
#[case(
    "py",
    "def f(b):\n s = str(b)\n s += '!'\n print(f'{s}')\n b[0] = 1",
    "def f(b):\n pass\n pass\n pass\n b[0] = 1"
)]
#[case(
    "py",
    "def f(b):\n c = copy(b)\n print(c)\n b[0] = c[0]",
    "def f(b):\n c = copy(b)\n pass\n b[0] = c[0]"
)]
#[case(
    "java",
    "class A { void f() { S s = new S(); for (;;) s.append(1); System.out.print(s); } }",
    "class A { void f() { {} for (;;) {} {} } }"
)]
fn prints_go_with_what_only_feeds_them(
    #[case] ending: &str,
    #[case] text: &str,
    #[case] left: &str,
) {
    let language = languages::ALL.into_iter().find(|it| it.is_called(ending)).unwrap();
    let outline = Outline::read(text, &language.syntax).unwrap();
    assert_eq!(source::without_prints(&outline, &languages::regex(language.prints)).unwrap(), left);
}
