use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;
use crate::learner::languages;

fn outline<'a>(ending: &str, source: &'a str) -> Option<Outline<'a>> {
    let language = languages::ALL.into_iter().find(|it| it.is_called(ending)).unwrap();
    Outline::read(source, &language.syntax)
}

const SUBSCRIPTS: Hooks = Hooks { container: "<@>", assignment: "«@»", ..Hooks::NONE };
const STATEMENTS: Hooks = Hooks { enter: "E", look: "L", ..Hooks::NONE };

#[rstest]
#[case("py", "n += self.b[i][d[0]]  # b[i]", "n += <<self.b>[i]>[<d>[0]]  # b[i]")]
#[case("py", "x = y\n[a, b] = f'{c[0]}'", "x = y\n[a, b] = f'{c[0]}'")]
#[case("py", "for d in [1, 2]: f(d)[0]", "for d in [1, 2]: <f(d)>[0]")]
#[case("js", "const [r, c] = b[i]?.[j] ?? b.at(-1)", "const [r, c] = <<b>[i]>?.[j] ?? <b>.at(-1)")]
#[case("java", "int[][] a = new int[b[0].length][n];", "int[][] a = new int[<b>[0].length][n];")]
#[case("java", "x = p ? a[i] = 1 : (int) a[j]++;", "x = p ? «<a>[i] = 1» : (int) «<a>[j]++»;")]
#[case("cpp", "int a[m][n], b[3] = {c[0], d[1]};", "int a[m][n], b[3] = {<c>[0], <d>[1]};")]
#[case("cpp", "vector<int> v[3]; x = y > v[0].at(1);", "vector<int> v[3]; x = y > <<v>[0]>.at(1);")]
#[case("cpp", "auto& [r, c] = p->q[m[{1, 2}]];", "auto& [r, c] = <p->q>[m[{1, 2}]];")]
#[case(
    "rs",
    "fn f(b: &'a [i32]) { b[0] >>= vec![1][0] }",
    "fn f(b: &'a [i32]) { «<b>[0] >>= vec![1][0]» }"
)]
fn subscripts_are_told_from_other_brackets(
    #[case] ending: &str,
    #[case] source: &str,
    #[case] marked: &str,
) {
    assert_eq!(instrument(&outline(ending, source).unwrap(), &SUBSCRIPTS).0, marked);
}

#[rstest]
#[case(
    "py",
    "def f():\n  for i in x: a = 1\n  return a",
    "def f():\n  E\n  for i in x: E; a = 1; L\n  return a"
)]
#[case(
    "java",
    "class A { int n; void f() { for (;;) if (a) b(); else break; } }",
    "class A { int n; void f() {E; for (;;) {E; if (a) {b(); L;} else break;} } }"
)]
#[case(
    "js",
    "function f() {\n a = b\n + c\n if (a) d()\n else e()\n}",
    "function f() {E;\n a = b\n + c; L;\n if (a) {d(); L;}\n else {e(); L;}\n}"
)]
#[case(
    "js",
    "x = { a: 1 }; b.map(r => { r.fill(0) })",
    "x = { a: 1 }; b.map(r => {E; r.fill(0); L; })"
)]
#[case(
    "cpp",
    "void f() { switch (n) { case 2: a = 1; default: break; } }",
    "void f() {E; switch (n) { case 2: a = 1; L; default: break; } }"
)]
#[case(
    "rs",
    "const fn g() { a; } fn f() -> i32 { match a { 1 => { b; } _ => c } }",
    "const fn g() { a; } fn f() -> i32 {E; match a { 1 => { b; L; } _ => c } }"
)]
fn statements_get_their_hooks(#[case] ending: &str, #[case] source: &str, #[case] marked: &str) {
    assert_eq!(instrument(&outline(ending, source).unwrap(), &STATEMENTS).0, marked);
}

/// Whatever a file holds, reading it ends, and its hooks only add to it.
#[test]
fn any_text_can_be_read() {
    let pieces = "if else for do case default match class fn def return a b 1 at get = => -> : :: ; , . ?. * ++ | # ' \" \n é ( ) [ ] { }";
    let pieces: Vec<&str> = pieces.split(' ').collect();
    let mut rng = fastrand::Rng::with_seed(289);
    for _ in 0..1500 {
        let (mut text, mut open) = (String::new(), Vec::new());
        for _ in 0..rng.usize(1..25) {
            let piece = pieces[rng.usize(..pieces.len())];
            open.extend("([{".find(piece).map(|index| &")]}"[index..=index]));
            text += if ")]}".contains(piece) { open.pop().unwrap_or_default() } else { piece };
            text += " ";
        }
        text.extend(open.into_iter().rev());
        let language = languages::ALL[rng.usize(..5)];
        if let Some(outline) = Outline::read(&text, &language.syntax) {
            let traced = instrument(&outline, &language.hooks).0;
            let mut rest = traced.chars();
            assert!(text.chars().all(|c| rest.any(|other| other == c)), "{text}");
            let listing = Listing::of(&outline);
            let mut lines = listing.statements.iter().flat_map(|statement| &statement.lines);
            assert!(lines.all(|&line| line as usize <= text.lines().count()), "{text}");
        }
    }
    assert!(outline("java", &format!("{}{}", "{".repeat(9999), "}".repeat(9999))).is_some());
    assert!(outline("java", "}").is_none());
}
