use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;
use crate::learner::languages;

fn submit(file: &str, text: &str, task: Option<Task>, entry: Option<&str>) -> Result<Submission> {
    let language = language::of_file(Path::new(file), text)?;
    Submission::of_text(file, language, text, &Wanted { task, entry: entry.map(str::to_owned) })
}

/// The names of the solutions, with a star after the one that is judged.
fn entries(submission: &Submission) -> String {
    let name = |entry: &Entry| format!("{}{}", entry.name, if entry.is_judged { "*" } else { "" });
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
fn a_class_of_the_same_name_is_left_out() {
    let text = submit("a.py", PYTHON, None, None).unwrap().text;
    let kept: Vec<bool> = text.lines().map(|line| !line.trim().is_empty()).collect();
    assert_eq!(kept, [true; 7]);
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
    let text: String =
        suffixes.iter().map(|suffix| format!("def gameOfLife{suffix}(x): pass\n")).collect();
    let submission = submit("a.py", &text, wanted, None).ok();
    assert_eq!(submission.as_ref().map(|found| (found.task, found.function.as_str())), expected);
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

/// The lines that may be left out, if the toolchain rejects them.
fn surroundings(file: &str, text: &str) -> Vec<u32> {
    let extras = submit(file, text, None, None).unwrap().extras().unwrap();
    let mut lines: Vec<u32> = extras.into_iter().flat_map(|extra| extra.lines).collect();
    lines.retain(|line| text.lines().nth(*line as usize - 1).is_some_and(|text| !text.is_empty()));
    lines.sort_unstable();
    lines
}

#[rstest]
#[case::notes("a.py", "It's a grid (m x n\n\ndef gameOfLife(b):\n  pass\nRuntime: 3 ms, 99%\n", &[1, 5])]
#[case::fences("a.js", "```js\nvar gameOfLife = function (b) {\n};\n```\n", &[1, 4])]
#[case::demo("a.py", "N = 3\ndef gameOfLife(b): return N\nb = [[1]]\ngameOfLife(b)\n", &[3, 4])]
#[case::filled_table("a.py", "T = []\ndef fill(): T.append(1)\nfill()\ndef gameOfLife(b): return T\n", &[])]
#[case::lost_indent("a.py", "def gameOfLife(b):\n  n = 1\nb[0][0] = n\n", &[])]
#[case::prototype("a.js", "Array.prototype.f = g;\nfunction gameOfLife(b) { b.f(); }\n", &[])]
#[case::main("a.cpp", "struct Solution {\n void gameOfLife(B& b) {}\n};\nint main() { show(); }\n", &[4])]
#[case::member("A.java", "class A {\n void gameOfLife(int[][] b) {}\n @Test void t() {}\n}\n", &[3])]
#[case::attribute("a.rs", "#[derive(X)]\nstruct A;\nfn game_of_life(b: B) {}\n", &[1, 2])]
fn what_surrounds_a_solution(#[case] file: &str, #[case] text: &str, #[case] lines: &[u32]) {
    assert_eq!(surroundings(file, text), lines);
}

#[test]
fn a_marked_region_gets_what_it_needs_from_outside() {
    let file = "import os\nimport sys\nN = 3\nM = 4\n# @lc code=start\n\
                def gameOfLife(b): return N, sys\n# @lc code=end\ngameOfLife([[N]])\n";
    let text = submit("a.py", file, None, None).unwrap().text;
    let kept: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    assert_eq!(kept, ["import sys", "N = 3", "def gameOfLife(b): return N, sys"]);
}

#[rstest]
#[case("a.ts", "", "TypeScript")]
#[case("a.ipynb", "", "Notebook")]
#[case("a.txt", "func gameOfLife(board [][]int) {}", "Go")]
fn another_language_is_named(#[case] file: &str, #[case] text: &str, #[case] name: &str) {
    let error = submit(file, text, None, None).err().unwrap().to_string();
    assert!(error.contains(name) && error.contains("Java, Python, C++"), "{error}");
}

#[rstest]
#[case("py", "class Solution { void gameOfLife(int[][] b) {} }", Some("Java"))]
#[case("js", "function gameOfLife(board: number[][]): void {}", Some("TypeScript"))]
#[case(
    "java",
    "class Solution { public void GameOfLife(int[][] b) { f(b[0].Length); } }",
    Some("C#")
)]
#[case("java", "class Solution { void gameOfLife(int[][] b) { f(b[0].Length); } }", None)]
#[case("py", "def gameOfLife(b)\n  pass", None)]
fn content_that_does_not_fit_the_extension(
    #[case] extension: &str,
    #[case] text: &str,
    #[case] name: Option<&str>,
) {
    let language = languages::ALL.into_iter().find(|known| known.is_called(extension)).unwrap();
    match (language::mismatch("a", language, text), name) {
        (Some(sentence), Some(name)) => assert!(sentence.contains(&format!("like {name}"))),
        (sentence, name) => assert_eq!(sentence.as_deref(), name),
    }
}
