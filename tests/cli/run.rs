//! `life run`, `list`, `show` and `completions`, and what all commands share.

use std::process::{Command, Stdio};

use life_kata::format::{self, Format};
use life_kata::{Board, solutions};
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::common::{noise, oracle};
use crate::running::{Folder, Output, life};

const EXAMPLE1_NEXT: &str = "0 0 0\n1 0 1\n0 1 1\n0 1 0\n";

#[rstest]
#[case(&["run"], EXAMPLE1_NEXT)]
#[case(&["run", "example2"], "1 1\n1 1\n")]
#[case(&["run", "example1", "--stream"], EXAMPLE1_NEXT)]
#[case(&["run", "[[1,1],[1,0]]", "-s", "copy-buffer"], "[[1,1],[1,1]]\n")]
#[case(&["run", "[]"], "[]\n")]
#[case(&["run", "[[]]", "-n", "5"], "[[]]\n")]
#[case(&["run", "example1", "-n", "0", "--format", "json"], "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]\n")]
#[case(&["run", "[[1,1,1]]", "--pad", "1", "-n", "1001", "--threads", "2"], "[[0,0,1,0,0],[0,0,1,0,0],[0,0,1,0,0]]\n")]
#[case(&["run", "[[1,1,1]]", "--infinite"], "[[1],[1],[1]]\n")]
#[case(&["run", "[[0,0,0,0],[1,1,0,1],[0,0,0,0],[0,0,0,0]]", "--wrap"], "[[1,0,0,0],[1,0,0,0],[1,0,0,0],[0,0,0,0]]\n")]
#[case(&["run", "block", "--wrap", "--format", "rle"], "x = 4, y = 4, rule = B3/S23:T4,4\n$b2o$b2o!\n")]
fn run_prints(#[case] args: &[&str], #[case] expected: &str) {
    assert_eq!(life(args).ok(), expected);
}

#[test]
fn boards_come_from_files_and_standard_input() {
    let folder = Folder::new();
    folder.write("glider", "[[1]]").write("ragged.CELLS", "OOO\nO").write("[old] a.txt", "1 1 1");
    assert_eq!(folder.life(&["run", "glider"]).ok(), "[[0]]\n", "a file beats a built-in name");
    assert_eq!(
        folder.life(&["run", "ragged.CELLS", "-n0", "--format=json"]).ok(),
        "[[1,1,1],[1,0,0]]\n"
    );
    assert_eq!(folder.life(&["run", "[old] a.txt"]).ok(), "0 1 0\n");
    let output = folder.life_with_stdin(&["run", "-"], "Title\n111");
    assert_eq!(output.stderr, "standard input: skipped line 1 as a title: `Title`\n");
    assert_eq!(output.ok(), "0 1 0\n");
    assert!(life(&["run"]).stderr.contains("example1"));
}

#[rstest]
#[case(&["run", "[[0,1],[1]]"], "line 1, column 8: ragged board: row 1")]
#[case(&["run", "[[0,2]]"], "row 0, column 1 is `2`")]
#[case(&["run", "gone.txt"], "no file named gone.txt")]
#[case(&["run", "."], "is a folder")]
#[case(&["run", " "], "empty")]
#[case(&["run", "glidr"], "did you mean `glider`")]
#[case(&["run", "-s", "windowsum"], "did you mean `window-sum`")]
#[case(&["run", "--pad", "4000000000"], "100 million cells")]
#[case(&["run", "--threads", "0"], "--threads")]
#[case(&["run", "--animate"], "needs a terminal")]
#[case(&["run", "--stream", "-n", "2"], "cannot be used with")]
#[case(&["run", "--stream", "[[1]]"], "only a grid")]
#[case(&["run", "--stream", "#Life 1.06\n0 1\n1 0"], "Life 1.06")]
#[case(&["run", "--infinite", "--pad", "1"], "cannot be used with")]
#[case(&["run", "--wrap", "-s", "sentinel"], "cannot be used with")]
#[case(&["run", "--wrap", "--pad", "1"], "cannot be used with")]
#[case(&["run", "--wrap", "--infinite"], "cannot be used with")]
#[case(&["run", "--wrap", "--stream"], "cannot be used with")]
#[case(&["run", "--wrap", "[[1,1,1],[0,0,0]]"], "at least 3x3, but this board is 2x3")]
#[case(&["run", "rule = B3/S23:T5,5\no!", "--infinite"], "torus")]
#[case(&["run", "rule = B3/S23:T5,5\no!", "--pad", "1"], "torus")]
#[case(&["run", "rule = B3/S23:T5+1,5\no!"], "a torus with a shift")]
#[case(&["run", "rule = B3/S23:T0,5\no!"], "above 0")]
#[case(&["explain", "rule = B3/S23:T5,5\no!"], "only `life run`")]
#[case(&["show", "sentinal"], "did you mean `sentinel`")]
#[case(&["show", "simd"], "life show bit-parallel")]
fn bad_input_is_exit_2(#[case] args: &[&str], #[case] cause: &str) {
    life(args).refused(cause);
}

#[rstest]
#[case::glider_hits_the_border("x = 3, y = 3\nbo$2bo$3o!", &[], true)]
#[case::glider_with_room("x = 3, y = 3\nbo$2bo$3o!", &["--pad", "5"], false)]
#[case::block_needs_no_room("!\nOO\nOO", &[], false)]
#[case::edges_were_asked_for("x = 3, y = 3, rule = B3/S23:P3,3\nbo$2bo$3o!", &[], false)]
#[case::a_grid_is_no_pattern_file("010\n001\n111", &[], false)]
fn the_border_is_mentioned_when_it_changed_a_pattern(
    #[case] text: &str,
    #[case] more: &[&str],
    #[case] warns: bool,
) {
    let output = Folder::new().life_with_stdin(&[&["run", "-", "-n", "8"], more].concat(), text);
    assert_eq!(
        (output.code, output.stderr.matches("--pad N or --infinite").count()),
        (0, usize::from(warns))
    );
}

#[test]
fn the_border_is_mentioned_for_a_built_in_pattern_but_not_for_an_example() {
    assert!(life(&["run", "acorn", "-n", "500"]).stderr.contains("--infinite"));
    assert_eq!(life(&["run", "example1", "-n", "500"]).stderr, "");
}

/// The populations are published facts about these patterns.
#[rstest]
#[case("r-pentomino", 1103, 116)]
#[case("acorn", 5206, 633)]
#[case("diehard", 129, 2)]
#[case("diehard", 130, 0)]
#[case("gosper-gun", 0, 36)]
#[case("gosper-gun", 30, 41)]
fn the_infinite_board_has_the_published_population(
    #[case] name: &str,
    #[case] n: u32,
    #[case] population: usize,
) {
    let output = life(&["run", name, "--infinite", "-n", &n.to_string(), "--format", "rle"]);
    assert!(output.stderr.contains(&format!("population {population},")), "{output:?}");
    let plane = format::read(output.ok().as_bytes(), None).unwrap().into_plane().unwrap();
    assert_eq!(plane.population(), population);
}

#[test]
fn a_glider_moves_one_cell_diagonally_every_four_generations() {
    let output = life(&["run", "[[0,1,0],[0,0,1],[1,1,1]]", "--infinite", "-n", "28"]);
    assert!(output.stderr.ends_with("at row 7, column 7\n"));
    assert_eq!(output.ok(), "[[0,1,0],[0,0,1],[1,1,1]]\n");
}

/// It moves one cell diagonally in four generations, and 30 is a multiple of both sides.
#[test]
fn a_glider_comes_home_on_a_torus() {
    let text = "x = 6, y = 5, rule = B3/S23:T6,5\nbo$2bo$3o!\n";
    assert_eq!(life(&["run", text, "-n", "120"]).ok(), text);
    assert_ne!(life(&["run", text, "-n", "60"]).ok(), text);
}

#[test]
fn a_huge_pattern_is_refused_as_a_dense_board_and_runs_as_an_infinite_one() {
    let (folder, text) = (
        Folder::new(),
        "x = 200002, y = 180003, rule = B3/S23\n2o$2o180000$200000b2o$200000b2o!\n",
    );
    folder.write("far.rle", text).life(&["run", "far.rle"]).refused("--infinite");
    assert_eq!(folder.life(&["run", "far.rle", "--infinite", "-n", "9"]).ok(), text);
    folder.life(&["run", "far.rle", "--infinite", "--format", "grid"]).refused("--format rle");
}

#[test]
fn a_pattern_that_grows_past_32_bits_reads_back() {
    let folder = Folder::new();
    folder.write("far.rle", "3o4294967294$3o!");
    folder.write("next.rle", folder.life(&["run", "far.rle", "--infinite"]).ok());
    assert_eq!(
        folder.life(&["run", "next.rle", "--infinite"]).ok(),
        "x = 3, y = 4294967295, rule = B3/S23\n3o4294967294$3o!\n"
    );
}

#[test]
fn gzip_is_unpacked_and_the_ending_before_it_counts() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, b"OOO\nO").unwrap();
    let (folder, bytes) = (Folder::new(), encoder.finish().unwrap());
    folder.write("a.cells.gz", &bytes).write("cut.cells.gz", &bytes[..bytes.len() - 4]);
    let output = folder.life(&["run", "a.cells.gz", "-n0", "--format=json"]);
    assert_eq!(output.ok(), "[[1,1,1],[1,0,0]]\n");
    folder.life(&["run", "cut.cells.gz"]).refused("the gzip data is damaged");
}

#[rstest]
fn streaming_agrees_with_the_oracle(
    #[values(1, 2, 3, 40)] rows: usize,
    #[values(1, 2, 70)] cols: usize,
) {
    let (board, mut out) = (noise(rows, cols), Vec::new());
    format::step_stream(board.to_string().as_bytes(), &mut out).unwrap();
    assert_eq!(
        format::read(&out[..], Some(Format::Grid)).unwrap().into_board().unwrap(),
        oracle::next(&board)
    );
}

#[test]
fn a_bad_row_stops_the_stream_with_its_line() {
    Folder::new()
        .life_with_stdin(&["run", "-", "--stream"], "01\n10\n11\n1x\n")
        .refused("line 4, column 2");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    let mut command = folder.command(&["run", "glider", "--pad", "500"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn list_gives_every_solution_with_its_claims() {
    insta::assert_snapshot!(life(&["list"]).ok());
    let json = life(&["list", "--json"]).json();
    assert_eq!(json.as_array().unwrap().len(), solutions::ALL.len());
    assert_eq!(
        json[0],
        serde_json::json!({"name": "copy-buffer", "time": "O(mn)", "space": "O(mn)"})
    );
}

/// With nothing but what LeetCode adds.
#[test]
fn what_show_prints_compiles_and_runs() {
    let board = noise(9, 70);
    for approach in solutions::ALL.iter().filter(|approach| approach.name() != "simd") {
        let main = format!(
            "struct Solution; fn main() {{ let mut board = {:?}.map(Vec::from).to_vec();
             Solution::game_of_life(&mut board); println!(\"{{board:?}}\"); }}",
            board.cells()
        );
        let folder = Folder::new();
        folder.write("main.rs", format!("{main}\n{}", life(&["show", approach.name()]).ok()));
        Output::of(
            Command::new("rustc")
                .args(["--edition=2021", "-Dwarnings", "main.rs"])
                .current_dir(folder.path("")),
        )
        .ok();
        let printed = Output::of(&mut Command::new(folder.path("main"))).ok();
        assert_eq!(printed.parse::<Board>().unwrap(), oracle::next(&board), "{}", approach.name());
    }
}

#[test]
fn what_show_naive_prints_is_judged_a_wrong_answer() {
    let folder = Folder::new();
    folder.write("pasted.rs", life(&["show", "naive"]).ok());
    let output = folder.life(&["check", "pasted.rs"]);
    assert_eq!(output.code, 1, "{output:?}");
    assert!(output.stdout.starts_with("wrong answer"), "{output:?}");
    assert!(output.stdout.contains("Mistake: reads-updated-cells"), "{output:?}");
}

#[rstest]
fn every_help_has_an_example(
    #[values("start", "check", "hint", "explain", "compare", "run", "list", "show", "completions")]
    command: &str,
) {
    assert!(life(&[]).ok().contains(command));
    assert!(life(&[command, "--help"]).ok().contains("Example"));
}

#[test]
fn completions_know_the_flags() {
    assert!(life(&["completions", "bash"]).ok().contains("--in-place"));
}
