//! Boards as people paste and save them: each reads as its clean form, or is refused with a place.

use life_kata::Board;
use life_kata::format::{self, Format, ReadError};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use rstest::rstest;

use crate::common::{boards, picture, seeded};

const FORMATS: [Format; 5] =
    [Format::Json, Format::Grid, Format::Cells, Format::Rle, Format::BoundedRle];

fn read(bytes: &[u8], format: Option<Format>) -> Result<Board, ReadError> {
    format::read(bytes, format)?.into_board()
}

fn written(board: &Board, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    format::write(board, format, &mut bytes).unwrap();
    bytes
}

#[rstest]
#[case::one_line("[[0,1,0],[1,1,0]]")]
#[case::many_lines("[\n  [0, 1, 0], // top\n  [1, 1, 0,],\n]")]
#[case::assignment("board = [[0,1,0],[1,1,0]]")]
#[case::named_x("x = [[0,1,0],[1,1,0]]")]
#[case::example("Example 1:\n\nInput: board = [[0,1,0],[1,1,0]]\nOutput: [[1,1,0],[1,1,0]]")]
#[case::markdown("**Input:** `board = [[0,1,0],[1,1,0]]`\n**Output:** `[[1,1,0],[1,1,0]]`")]
#[case::chinese(
    "示例 1：\n输入：board\u{a0}=\u{a0}[[0，1，0]，[1，1，0]]\n输出：[[1,1,0],[1,1,0]]"
)]
#[case::java("int[][] board = new int[][] {{0,1,0}, new int[] {1,1,0}};")]
#[case::cpp("int board[2][3] = {{0,1,0},{1,1,0}};")]
#[case::cpp_braces("vector<vector<int>> board{{0,1,0},{1,1,0}};")]
#[case::rust("let mut board = vec![vec![0,1,0], vec![1,1,0]];")]
#[case::rust_array("let board: [[i32; 3]; 2] = [[0,1,0], [1,1,0]];")]
#[case::numpy("[[0 1 0]\n [1 1 0]]")]
#[case::numpy_repr("array([[0., 1., 0.],\n       [1., 1., 0.]], dtype=float32)")]
#[case::bare("010\n110")]
#[case::spaces(" 0 1  0 \n 1 1  0")]
#[case::tabs("0\t1\t0\n1\t1\t0")]
#[case::spreadsheet("\nMy board [2x3],,\n,,\n\"0\",\"1.0\",\"0\"\n\"1\",\"1\",\"0.0\"\n,,\n")]
#[case::semicolons("0E+00;1;0\n1;1;0")]
#[case::fenced("Board 1\n```text\n010\n110\n```")]
#[case::savetxt("0.00e+00 1.00e+00 0.00e+00\n1.00e+00 1.00e+00 0.00e+00")]
#[case::picture(".O.\n*X.")]
#[case::picture_with_hashes(". # .\n# # .")]
#[case::cells("\n!Name: x = [[1]]\n\n!\n.O.\nOO")]
#[case::rle("#N name\n#O author\n\nx = 3, y = 2, rule = B3/S23\nbo$2o!")]
#[case::rle_spacing("x=3,y=2,gen=7,rule=s23/b3\nb o $\n2\no! and then [[1]] text")]
#[case::rle_old_rule("#r 23/3\nx = 3, y = 2\n.A$2A")]
#[case::rle_named_rule("x = 3 y = 2 rule = LIFE\nbo$2o$!")]
#[case::rle_without_slash("x = 3, y = 2, rule = b3s23\nbo$2o!")]
#[case::rle_without_header("bob$2o")]
#[case::rle_lone_letters("x = 3, y = 2\nbx$pyb!")]
#[case::cells_lower_case("!\n.o.\noo")]
#[case::rle_past_its_header("x = 1, y = 1\nbob$2o!")]
fn reads_as_the_clean_form(#[case] text: &str, #[values("\n", "\r\n", "\r")] ending: &str) {
    let text = text.replace('\n', ending);
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let encodings: [Vec<u8>; 4] = [
        text.clone().into(),
        format!("\u{feff}{text}{ending}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for bytes in encodings {
        assert_eq!(read(&bytes, None), Ok(picture(".#. ##.")));
    }
}

#[rstest]
#[case::blank_cells_row(b"!\nO\n\n.O\n\n", "#. .. .# ..")]
#[case::latin1_comment(b"#C caf\xe9\no2$bo!", "#. .. .#")]
#[case::hashes_are_no_comments(b"#O\n#.", "## #.")]
#[case::life_106(b"#Life 1.06\n#D note\n1 -1\n-1 0\n\n0 0\n1 -1", "..# ##.")]
#[case::floats_in_one_column(b"1.0\n0.0", "# .")]
#[case::margins_from_the_header(b"x = 3, y = 2\no!", "#.. ...")]
#[case::centred_in_a_bounded_board(b"x = 2, y = 1, rule = B3/S23:P5,2\n2o!", "..... .##..")]
#[case::placed_in_a_bounded_board(
    b"#CXRLE Pos=-2,-1\nx = 1, y = 1, rule = B3/S23:P4,2\no!",
    "#... ...."
)]
fn reads_as(#[case] bytes: &[u8], #[case] rows: &str) {
    assert_eq!(read(bytes, None), Ok(picture(rows)));
}

#[rstest]
#[case("[[0,1],\n [1]]", (2, 2), "row 1 has length 1")]
#[case("[[0,1],[1,2]]", (1, 11), "row 1, column 1 is `2`")]
#[case("[[0，，1]]", (1, 5), "column 1 is empty")]
#[case("[[01,1]]", (1, 3), "`01`")]
#[case("[[0,1 1]]", (1, 7), "expected `,`")]
#[case("[[0,1][1,1]]", (1, 7), "expected `,`")]
#[case("[[0,1],[1,1]", (1, 13), "the text ends")]
#[case("[[0,1}]", (1, 6), "`]`")]
#[case("[0,1]", (1, 2), "open a row")]
#[case("[[[0]]]", (1, 3), "nested")]
#[case("[[0 ... 1]]", (1, 5), "left out")]
#[case("[[1]] [[0]]", (1, 7), "nothing after")]
#[case("0 1\n[[1]]", (1, 1), "outside")]
#[case("[0,1],\nboard = [[1]]", (1, 2), "open a row")]
#[case("Input: [[1]]\nOutput: [[0]]\nInput: [[0]]", (3, 1), "second example")]
#[case("0 1\n1", (2, 1), "row 1 has length 1")]
#[case(".O.\nO", (2, 1), "ragged")]
#[case("0,,1\n1,1,1", (1, 3), "row 0, column 1 is empty")]
#[case("\t1\t0\n1\t0\t", (1, 1), "column 0 is empty")]
#[case("0 l 0\n1 1 1", (1, 3), "`l`")]
#[case("NaN,1,0\n1,1,1", (1, 1), "`NaN`")]
#[case("1;unknown\n1;1", (1, 3), "`unknown`")]
#[case("0 missing 1\n1 1 1", (1, 3), "`missing`")]
#[case("Input: 010\n111", (1, 1), "a title or a row")]
#[case("___\n.O.", (1, 1), "a title or a row")]
#[case("O10\n111", (1, 1), "`O`")]
#[case("2 2\n0 1\n1 0", (1, 1), "`2`")]
#[case("0 0.5", (1, 3), "`0.5`")]
#[case("01\n\n10", (2, 1), "blank line")]
#[case("01\n10\nthe end", (3, 1), "`the`")]
#[case("!\nOXO", (2, 2), "ambiguous")]
#[case("x = 2, y = 1\nopA!", (2, 2), "third state")]
#[case("hello", (1, 1), "expected a board")]
#[case("!\n.O\n.0", (3, 2), "`0`")]
#[case("x = 1, y = 1, rule = B36/S23\no!", (1, 22), "`B36/S23` is not Life")]
#[case("x = 1, y = 1, rule = 3/23\no!", (1, 22), "not Life")]
#[case("#r 23/36\no!", (1, 4), "not Life")]
#[case("x = 1, y = 1, rule = B3/S23:T9,9\no!", (1, 22), "torus")]
#[case("x = 1, y = 1, rule = B3/S23:P0,9\no!", (1, 22), "above 0")]
#[case("x = 3, y = 1, rule = B3/S23:P2,2\n3o!", (2, 1), "outside")]
#[case("x = 2, y = 1\nAB!", (2, 2), "third state")]
#[case("x = -1, y = 1\no!", (1, 5), "not a size")]
#[case("o99999999999999999999b!", (1, 2), "overflows")]
#[case("900000000000000000$900000000000000000$o!", (1, 20), "overflows")]
#[case("o$1 2o!", (1, 5), "splits")]
#[case("o$3!", (1, 3), "not followed")]
#[case("[M2] (golly 4.2)\n#R B3/S23", (1, 1), "macrocell")]
#[case("#Life 1.05\n.*", (1, 1), "Life 1.05")]
#[case("#Life 1.06\n0 1\n1 0 1", (3, 1), "expected a cell")]
fn is_refused_at(#[case] text: &str, #[case] place: (usize, usize), #[case] cause: &str) {
    let error = read(text.as_bytes(), None).unwrap_err();
    assert_eq!(error.place(), Some(place), "{error}");
    assert!(error.to_string().contains(cause), "{error}");
}

#[rstest]
#[case(b" \n", "empty")]
#[case(b"\x89PNG\r\n\x1a\n\0\0", "binary")]
#[case(b"#Life 1.06\n0 -9000000000000000000\n0 9000000000000000000", "10^18")]
#[case(b"!only a comment", "no cells")]
#[case(b"x = 10001, y = 10000\n!", "100 million cells")]
#[case(b"x = 1, y = 10000001\n!", "10 million rows")]
fn is_refused(#[case] bytes: &[u8], #[case] cause: &str) {
    assert!(read(bytes, None).unwrap_err().to_string().contains(cause));
}

#[test]
fn too_many_live_cells_are_refused_before_they_are_made() {
    let error = format::read(&b"4000000000o!"[..], None).unwrap().into_plane().unwrap_err();
    assert!(error.to_string().contains("20 million"));
}

#[test]
fn a_tall_grid_is_refused_in_a_few_bytes_for_each_row() {
    let text = "0\n".repeat(200_000) + "00";
    let refuse =
        || assert_eq!(read(text.as_bytes(), None).unwrap_err().place(), Some((200_001, 1)));
    assert!(allocation_counter::measure(refuse).bytes_max < 2_000_000);
}

#[test]
fn rle_that_may_be_cut_short_is_noted() {
    let notes = |text: &str| format::read(text.as_bytes(), None).unwrap().notes().len();
    assert_eq!((notes("bo$2bo$"), notes("bo$2bo$3o!")), (1, 0));
}

#[test]
fn a_skipped_title_is_noted() {
    let input = format::read(&b"Glider\n0 1"[..], None).unwrap();
    assert_eq!(input.notes(), ["skipped line 1 as a title: `Glider`"]);
}

#[rstest]
#[case(Format::Json, "[[0,0,0,0],[0,1,1,0],[0,0,0,0],[1,0,0,0]]\n")]
#[case(Format::Grid, "0 0 0 0\n0 1 1 0\n0 0 0 0\n1 0 0 0\n")]
#[case(Format::Cells, "!4 rows, 4 columns\n....\n.OO.\n....\nO...\n")]
#[case(Format::Rle, "x = 4, y = 4, rule = B3/S23\n$b2o2$o!\n")]
#[case(Format::BoundedRle, "x = 4, y = 4, rule = B3/S23:P4,4\n$b2o2$o!\n")]
fn is_written_as(#[case] format: Format, #[case] text: &str) {
    assert_eq!(String::from_utf8(written(&picture(".... .##. .... #..."), format)).unwrap(), text);
}

/// Whatever the bytes are, no reader panics.
fn read_every_way(bytes: &[u8]) {
    for format in FORMATS.map(Some).into_iter().chain([None]) {
        let _ = read(bytes, format).map_err(|error| assert!(!error.to_string().is_empty()));
    }
    let _ = format::step_stream(bytes, std::io::sink());
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_format_round_trips(board in boards(12, 90)) {
        for format in FORMATS {
            let input = format::read(&written(&board, format)[..], None).unwrap();
            assert_eq!((input.format(), input.into_board().unwrap()), (format, board.clone()));
        }
    }

    #[test]
    fn arbitrary_bytes_cause_no_panic(bytes: Vec<u8>, text in r#"([\[\]{}()01,;.=:!$#"'|/*xybo \t\n，é-]|np.|rule|vec!|Input|#r |B3/S23:P){0,30}"#) {
        read_every_way(&bytes);
        read_every_way(text.as_bytes());
    }

    #[test]
    fn a_damaged_file_causes_no_panic(board in boards(5, 5), at: prop::sample::Index, byte: u8, cut in 0..4usize) {
        for format in FORMATS {
            let mut bytes = written(&board, format);
            let at = at.index(bytes.len());
            read_every_way(&bytes[..at]);
            bytes.splice(at..bytes.len().min(at + cut), [byte]);
            read_every_way(&bytes);
        }
    }
}
