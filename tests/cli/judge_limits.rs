//! Code that does not compile, crashes or runs away ends promptly and leaves nothing behind.

use pretty_assertions::assert_eq;
use rstest::rstest;
use serde_json::{Value, json};

use crate::running::{Folder, Output};

/// A solution whose whole body, on line 3, is `body`.
fn solution(name: &str, body: &str) -> String {
    let (before, after) = match name.rsplit('.').next().unwrap() {
        "rs" => ("impl Solution {\npub fn game_of_life(board: &mut Vec<Vec<i32>>) {\n", "\n}}"),
        "py" => ("class Solution:\n  def gameOfLife(self, board):\n    ", ""),
        "java" => ("class Solution {\nvoid gameOfLife(int[][] board) throws Exception {\n", "\n}}"),
        "cpp" => ("struct Solution {\nvoid gameOfLife(vector<vector<int>>& board) {\n", "\n}};"),
        _ => ("var gameOfLife =\nfunction(board) {\n", "\n};"),
    };
    format!("{before}{body}{after}\n")
}

/// Judges `text` with a temporary folder of its own, which must be empty afterwards.
fn judge(name: &str, text: &str, limit: &str) -> Value {
    let (folder, temporary) = (Folder::new(), Folder::new());
    let mut command =
        folder.write(name, text).command(&["check", name, "--json", "--time-limit", limit]);
    let output = Output::of(command.env("TMPDIR", temporary.path("")));
    assert_eq!(output.code, 1, "{output:?}");
    assert_eq!(temporary.path("").read_dir().unwrap().count(), 0);
    let report = output.json()["report"].to_string();
    assert!(!report.to_lowercase().contains("driver") && !report.contains("learner_"), "{report}");
    output.json()
}

fn assert_ends(name: &str, body: &str, verdict: &str, words: &str) {
    let json =
        judge(name, &solution(name, body), if verdict == "time-limit" { "0.3" } else { "30" });
    assert_eq!(json["verdict"], verdict, "{json}");
    assert!(json["report"].as_str().unwrap().contains(words), "{json}");
    if verdict != "compile-error" {
        let failure = &json["failure"];
        // A stack can overflow as the function is entered, on line 2.
        let lines = if words == "Segmentation fault" { 2..=3 } else { 3..=3 };
        assert!(failure["line"].as_u64().is_none_or(|line| lines.contains(&line)), "{json}");
        assert_eq!([&failure["input"], &failure["expected"]], [&json!([[0]]); 2]);
        for field in ["actual", "cell", "events", "origin", "count"] {
            assert_eq!(failure.get(field), Some(&Value::Null), "{field}");
        }
    }
}

#[rstest]
#[case::type_error("let x: i32 = \"\";", "compile-error", "mine.rs:3:")]
#[case::missing_crate(
    "use itertools::Itertools; board.iter().counts();",
    "compile-error",
    "unresolved import `itertools`"
)]
#[case::unclosed_brace("{", "compile-error", "unclosed delimiter")]
#[case::panic("board[0][7] = 1;", "runtime-error", "mine.rs:3: index out of bounds")]
#[case::prints_then_panics("println!(\"here\"); todo!()", "runtime-error", "| here")]
#[case::recursion("Self::game_of_life(board);", "runtime-error", "overflow")]
#[case::exit("std::process::exit(0);", "runtime-error", "the program ended")]
#[case::stdin("std::io::stdin().lines().next().unwrap();", "runtime-error", "mine.rs:3")]
#[case::endless_loop("loop {}", "time-limit", "out of time")]
#[case::flood("loop { println!(\"{:9999}\", 1); }", "runtime-error", "printed more than")]
#[case::memory(
    "let mut v = vec![]; loop { v.push([1u8; 99999].to_vec()); }",
    "memory-limit",
    "out of memory"
)]
fn in_rust(#[case] body: &str, #[case] verdict: &str, #[case] words: &str) {
    assert_ends("mine.rs", body, verdict, words);
}

#[rstest]
#[case("mine.py", "if :", "compile-error", "\"mine.py\", line 3")]
#[case("mine.py", "input()", "runtime-error", "mine.py:3: EOFError")]
#[case("mine.py", "exit()", "runtime-error", "the program ended")]
#[case("mine.py", "self.gameOfLife(board)", "runtime-error", "RecursionError")]
#[case("mine.py", "while True: pass", "time-limit", "out of time")]
#[case("mine.py", "while True: print('x' * 9999)", "runtime-error", "printed more than")]
#[case("mine.py", "while True: board.append([1] * 99999)", "memory-limit", "out of memory")]
#[case(
    "mine.py",
    "import subprocess; subprocess.run([executable, '-c', 'a = b\"x\" * 9 ** 9 * 2; import time; time.sleep(9)'])",
    "memory-limit",
    "out of memory"
)]
#[case("Mine.java", "int x = \"\";", "compile-error", "Mine.java:3: error")]
#[case("Mine.java", "board[1][0] = 1;", "runtime-error", "Mine.java:3: java.lang.ArrayIndex")]
#[case("Mine.java", "new Scanner(System.in).next();", "runtime-error", "Mine.java:3")]
#[case("Mine.java", "System.exit(0);", "runtime-error", "the program ended")]
#[case("Mine.java", "while (true) {}", "time-limit", "out of time")]
#[case(
    "Mine.java",
    "for (var all = new ArrayList<>();;) all.add(new int[9999]);",
    "memory-limit",
    "out of memory"
)]
#[case::cpp("mine.cpp", "int x = nothing;", "compile-error", "mine.cpp:3:")]
#[case::cpp(
    "mine.cpp",
    "its_function(); }};\n#include <no_such_header>\nstruct A { void f() {",
    "compile-error",
    "no_such_header"
)]
#[case::cpp("mine.cpp", "board[0][0] = board[0][1] * 0;", "runtime-error", "mine.cpp:3")]
// Before version 18, Clang's library does not check this index, and no sanitizer sees a bit.
#[case::gcc_only("mine.cpp", "vector<bool> v(1); v[1] = true;", "runtime-error", "out-of-bounds")]
#[case::cpp("mine.cpp", "board.at(1);", "runtime-error", "out_of_range")]
#[case::cpp("mine.cpp", "gameOfLife(board);", "runtime-error", "Segmentation fault")]
#[case::cpp("mine.cpp", "exit(0);", "runtime-error", "the program ended")]
#[case::cpp("mine.cpp", "while (true) {}", "time-limit", "out of time")]
#[case::cpp("mine.cpp", "while (true) new vector<int>(99999, 1);", "memory-limit", "out of memory")]
#[case("mine.js", "let let;", "compile-error", "mine.js:3\nlet let;")]
#[case(
    "mine.js",
    "m.f(); };\nconst m = require('no-such');\n{",
    "compile-error",
    "Cannot find module"
)]
#[case("mine.js", "board[-1][0];", "runtime-error", "mine.js:3: TypeError")]
#[case("mine.js", "process.exit(0);", "runtime-error", "the program ended")]
#[case("mine.js", "while (true) {}", "time-limit", "out of time")]
#[case(
    "mine.js",
    "while (true) board.push(Array(99999).fill(1));",
    "memory-limit",
    "out of memory"
)]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn in_other_languages(
    #[case] name: &str,
    #[case] body: &str,
    #[case] verdict: &str,
    #[case] words: &str,
) {
    assert_ends(name, body, verdict, words);
}

fn assert_asks_for_the_signature(name: &str, text: &str) {
    let json = judge(name, text, "30");
    assert_eq!(json["verdict"], "compile-error");
    assert!(json["report"].as_str().unwrap().contains("has no function to call"), "{json}");
}

#[rstest]
fn rust_without_the_function(#[values("", "fn game_of_life(board: Vec<Vec<u8>>) {}")] text: &str) {
    assert_asks_for_the_signature("mine.rs", text);
}

#[rstest]
#[ignore = "needs a JDK, python3, a C++ compiler and node"]
fn other_languages_without_the_function(#[values("a.py", "A.java", "a.cpp", "a.js")] name: &str) {
    assert_asks_for_the_signature(name, "");
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let folder = Folder::new();
    let mut command = folder.write("A.java", "").command(&["check", "A.java"]);
    Output::of(command.env("PATH", "")).refused("install a JDK");
}

#[cfg(target_os = "linux")]
#[rstest]
fn a_signal_leaves_no_process_and_no_file(#[values("INT", "QUIT", "TERM", "HUP")] signal: &str) {
    let (folder, temporary) = (Folder::new(), Folder::new());
    let body = format!(
        "let child = std::process::Command::new(\"sleep\").arg(\"999\").spawn().unwrap();
         std::fs::write({:?}, format!(\"{{}} {{}}.\", std::process::id(), child.id())).unwrap(); loop {{}}",
        folder.path("pids")
    );
    folder.write("pids", "").write("mine.rs", solution("mine.rs", &body));
    let mut command = folder.command(&["check", "mine.rs", "--time-limit", "100"]);
    let mut life = command.env("TMPDIR", temporary.path("")).spawn().unwrap();
    crate::running::wait_until(|| folder.read("pids").ends_with('.'));
    crate::running::signal(&life, signal);

    assert_eq!(life.wait().unwrap().code(), Some(130));
    assert_eq!(temporary.path("").read_dir().unwrap().count(), 0);
    for pid in folder.read("pids").trim_end_matches('.').split(' ') {
        // A process that is gone, or waits only to be reaped, has no command line.
        crate::running::wait_until(|| {
            std::fs::read(format!("/proc/{pid}/cmdline")).unwrap_or_default().is_empty()
        });
    }
}
