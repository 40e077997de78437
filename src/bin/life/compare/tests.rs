//! Made-up timings in, answers out. No test here looks at a clock.

use std::collections::BTreeSet;

use life_kata::solutions;
use pretty_assertions::{assert_eq, assert_str_eq};
use rstest::rstest;

use super::answer::Ranking;
use super::*;

struct Idle;

impl Approach for Idle {
    fn name(&self) -> &'static str {
        "idle"
    }

    fn time(&self) -> &'static str {
        "O(1)"
    }

    fn space(&self) -> &'static str {
        "O(1)"
    }

    fn step(&self, _: &mut Board) {}
}

#[test]
fn a_solution_that_disagrees_is_reported_with_the_board_and_not_timed() {
    let contestants = [Contestant::built_in(&Idle)];
    let cases = [Sample::given("[[1,0]]".parse().unwrap())];
    let rows = measure(&contestants, &cases, 1).unwrap();
    assert_eq!(
        rows[0].disagreement().unwrap(),
        "idle disagrees with the others on this board:\n[[1,0]]"
    );
    assert_eq!(rows[0].median(), None);
}

/// A solution's name, and the nanoseconds per cell of its rounds, sorted.
type Rounds<'a> = (&'a str, &'a [f64]);

fn rows(case: Sample, timings: &[Rounds]) -> Vec<Row<'static>> {
    let case = &*Box::leak(Box::new(case));
    let row = |&(name, nanos): &Rounds| Row {
        contestant: Box::leak(Box::new(match solutions::find(name) {
            Some(approach) => Contestant::built_in(approach),
            None => Contestant::rejected(name.as_ref()),
        })),
        case,
        agrees: true,
        is_timed: true,
        workload: Workload::ONCE,
        times: nanos.iter().map(|nanos| nanos / 1e9).collect(),
        spent: Duration::ZERO,
        peak_bytes: Some(0),
    };
    timings.iter().map(row).collect()
}

fn small() -> Sample {
    Sample::seeded(2, 2, HALF_FULL)
}

fn plain_text(rows: &[Row], baseline: &str) -> String {
    anstream::adapter::strip_str(&table::text(rows, baseline)).to_string()
}

#[test]
fn the_table_ends_with_the_answer() {
    let timings: [Rounds; 5] = [
        ("copy-buffer", &[20.0, 21.0, 22.0]),
        ("window-sum", &[19.0, 20.0, 21.0]),
        ("lookup-table", &[4.0, 4.0, 4.0]),
        ("row-buffer", &[1.0, 1.0, 1.0]),
        ("a/path/that/is/too/long/for/its/column/solution.py", &[]),
    ];
    let text = plain_text(&rows(small(), &timings), "lookup-table");
    let expected = "\
Board 2x2
solution      time   space  ns/cell    ±   speed  bytes
copy-buffer   O(mn)  O(mn)     21.0   5%  0.190x      0
window-sum    O(mn)  O(1)      20.0   5%  0.200x      0
lookup-table  O(mn)  O(1)      4.00   0%   1.00x      0
row-buffer    O(mn)  O(n)      1.00   0%   4.00x      0
a/path/that/is/too/long/for/its/column/solution.py
                                n/a  n/a     n/a      0

n/a: it failed on this board, or would take too long.
Fastest: row-buffer
Fastest in O(1) space: lookup-table
Within the noise: window-sum ≈ copy-buffer
";
    assert_str_eq!(text.split_once("\n\n").unwrap().1, expected);
}

#[rstest]
#[case::apart(&[9.5, 10.0, 10.5], &[11.5, 12.0, 12.5], "simd")]
#[case::overlapping(&[9.0, 10.0, 11.0], &[10.5, 12.0, 13.5], "simd or sentinel, too close to call")]
#[case::steady_but_close(&[10.0; 3], &[10.1; 3], "simd or sentinel, too close to call")]
#[case::one_round(&[10.0; 3], &[12.0], "simd or sentinel, too close to call")]
#[case::one_round_far_behind(&[10.0; 3], &[50.0], "simd")]
fn only_a_lead_beyond_the_noise_wins(#[case] a: &[f64], #[case] b: &[f64], #[case] winner: &str) {
    let text = plain_text(&rows(small(), &[("sentinel", b), ("simd", a)]), "simd");
    assert!(text.contains(&format!("\nFastest: {winner}\n")), "{text}");
}

#[test]
fn nothing_wins_that_was_not_timed() {
    let text = plain_text(&rows(small(), &[("window-sum", &[]), ("simd", &[1.0])]), "window-sum");
    assert!(text.ends_with("\nFastest: simd\n"), "{text}");
    assert!(Ranking::of(&rows(small(), &[("simd", &[])])).fastest().is_empty());
}

#[test]
fn the_machine_is_busy_when_most_solutions_are_unsteady() {
    let (steady, unsteady): (&[f64], &[f64]) = (&[10.0; 3], &[7.0, 10.0, 13.0]);
    let text = |second| {
        let timings = [("window-sum", steady), ("sentinel", second), ("simd", unsteady)];
        plain_text(&rows(small(), &timings), "window-sum")
    };
    assert!(!text(steady).contains("busy"));
    assert!(text(unsteady).contains("±30%") && text(unsteady).contains("busy"));
}

#[test]
fn the_plot_names_every_board_and_gives_each_solution_its_own_colour() {
    let mut timings: Vec<Rounds> =
        solutions::ALL.iter().map(|approach| (approach.name(), &[1.0][..])).collect();
    timings.push(("escape\u{1b}.py", &[2.0]));
    let mut all = rows(Sample::seeded(1024, 1024, HALF_FULL), &timings);
    all.extend(rows(Sample::sparse(30, 30), &timings));
    let svg = plot::svg(&all).unwrap();
    assert!(svg.contains("1024x1024") && svg.contains("30x30 sparse") && !svg.contains('\u{1b}'));

    let dots = svg.lines().filter(|line| line.starts_with("<circle"));
    let colours: Vec<&str> = dots.map(|dot| &dot[dot.find('#').unwrap()..][..7]).collect();
    let lines = timings.len();
    assert_eq!((colours.len(), BTreeSet::from_iter(colours).len()), (2 * lines, lines));
}
