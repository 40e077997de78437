use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;

/// A correct solution with this peak on m rows and n columns. It crashes where there is none.
fn using(bytes: fn(u64, u64) -> Option<u64>) -> impl Subject {
    Closure(move |_: &[Board], board: &Board| {
        match bytes(board.rows() as u64, board.cols() as u64) {
            None => crash(true),
            measure => Outcome::Returned { board: cells(correct(board)), result: None, measure },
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
#[case::a_table_and_a_copy(|m, n| Some(100_000 + m * n), "O(mn)")]
// Where these have no peak, an array of fixed size overruns.
#[case::a_fixed_copy(|m, n| legal(m, n).then_some(0), "O(mn)")]
#[case::a_fixed_flat_copy(|m, n| (m * n <= 625).then_some(0), "O(mn)")]
#[case::fixed_rows_that_grow(|m, n| (m <= 25).then_some(4 * n), "O(mn)")]
#[case::a_fixed_row(|_, n| (n <= 25).then_some(0), "O(n)")]
#[case::a_fixed_column(|m, _| (m <= 25).then_some(0), "O(m)")]
fn growth_is_named(#[case] bytes: fn(u64, u64) -> Option<u64>, #[case] growth: &str) {
    let options = Options { board: Some(board("[[1]]")), in_place: true };
    let judgement = judge(&using(bytes), &options, SILENT).unwrap();
    let verdict = if growth == "O(1)" { Verdict::Accepted } else { Verdict::NotInPlace };
    assert_eq!((judgement.growth(), judgement.verdict(&options)), (growth, verdict));
}

#[test]
fn growth_fails_only_in_place() {
    let options = Options::default();
    let judgement = judge(&using(|m, n| Some(m * n)), &options, SILENT).unwrap();
    assert_eq!((judgement.growth(), judgement.verdict(&options)), ("O(mn)", Verdict::Accepted));
    assert_eq!(judgement.boards, Task::Classic.inputs(&NO_SOURCE).len());
}

#[rstest]
#[case::a_copy(|m, n| 4 * m * n, "O(mn)", Verdict::NotInPlace)]
#[case::a_copy_that_hides_in_the_noise(|m, n| 40 * m + m * n, "unknown", Verdict::NotInPlace)]
fn code_that_rejects_large_boards_is_measured_on_legal_ones(
    #[case] bytes: fn(u64, u64) -> u64,
    #[case] growth: &str,
    #[case] verdict: Verdict,
    #[values(crash(false), Outcome::Runaway(Runaway::Time(Default::default())))] refusal: Outcome,
) {
    let subject = Closure(|_: &[Board], board: &Board| {
        let (m, n) = (board.rows() as u64, board.cols() as u64);
        let board = cells(correct(board));
        let measure = Some(bytes(m, n));
        if legal(m, n) {
            Outcome::Returned { board, result: None, measure }
        } else {
            refusal.clone()
        }
    });
    let options = Options { board: Some(board("[[1]]")), in_place: true };
    let judgement = judge(&subject, &options, SILENT).unwrap();
    assert_eq!((judgement.growth(), judgement.verdict(&options)), (growth, verdict));
}

#[test]
fn without_a_measurement_or_a_trace_there_is_no_evidence() {
    let subject = Closure(|_: &[Board], board: &Board| left(correct(board)));
    let options = Options { board: Some(board("[[1]]")), in_place: true };
    assert!(judge(&subject, &options, SILENT).unwrap().lacks_evidence(&options));
}

/// The screen of `--watch` shows this verdict before the space is known.
#[rstest]
#[case(false, Some(Verdict::Accepted))]
#[case(true, None)]
fn a_verdict_comes_early_unless_the_space_can_change_it(
    #[case] in_place: bool,
    #[case] expected: Option<Verdict>,
) {
    let told = std::cell::Cell::new(None);
    let options = Options { board: None, in_place };
    judge(&using(|m, n| Some(m * n)), &options, &|_, verdict| told.set(Some(verdict))).unwrap();
    assert_eq!(told.get(), Some(expected));
}
