use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;

/// A right solution with this peak on m rows and n columns. It crashes where there is none.
fn using(bytes: fn(u64, u64) -> Option<u64>) -> impl Subject {
    Closure(move |_: &[Board], board: &Board| {
        match bytes(board.rows() as u64, board.cols() as u64) {
            None => crash(true),
            measure => Outcome::Returned { board: cells(right(board)), result: None, measure },
        }
    })
}

fn legal(m: u64, n: u64) -> bool {
    m <= 25 && n <= 25
}

#[rstest]
#[case::nothing(|_, _| Some(0), "O(1)")]
#[case::a_large_table(|_, _| Some(100_000), "O(1)")]
#[case::noise(|m, n| Some((m * 31 + n * 17) % 150), "O(1)")]
#[case::a_column(|m, _| Some(4 * m), "O(m)")]
#[case::two_rows(|_, n| Some(64 + 8 * n), "O(n)")]
#[case::a_row_and_a_column(|m, n| Some(50 * m + 40 * n), "O(m+n)")]
#[case::two_sides_each_within_the_noise(|m: u64, n: u64| Some(10 * m.min(48) + 10 * n.min(48)), "O(m+n)")]
#[case::a_copy(|m, n| Some(24 * m + 4 * m * n), "O(mn)")]
#[case::a_byte_for_each_cell(|m, n| Some(m * n), "O(mn)")]
#[case::a_copy_within_the_limits(|m, n| legal(m, n).then_some(4 * m * n), "O(mn)")]
#[case::nothing_within_the_limits(|m, n| legal(m, n).then_some(64), "O(1)")]
#[case::a_table_and_a_copy(|m, n| Some(100_000 + m * n), "O(mn)")]
#[case::a_hint_of_growth_within_the_limits(|m, n| legal(m, n).then_some(n), "unknown")]
fn growth_is_named(#[case] bytes: fn(u64, u64) -> Option<u64>, #[case] growth: &str) {
    let options = Options { board: Some(board("[[1]]")), in_place: true };
    let judgement = judge(&using(bytes), &options).unwrap();
    let passes = ["O(1)", "unknown"].contains(&growth);
    let verdict = if passes { Verdict::Accepted } else { Verdict::NotInPlace };
    assert_eq!((judgement.growth(), judgement.verdict(&options)), (growth, verdict));
}

#[test]
fn growth_fails_only_in_place() {
    let options = Options::default();
    let judgement = judge(&using(|m, n| Some(m * n)), &options).unwrap();
    assert_eq!((judgement.growth(), judgement.verdict(&options)), ("O(mn)", Verdict::Accepted));
    assert_eq!(judgement.boards, cases::for_verdict().len());
}
