use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;
use crate::learner::languages;
use crate::outline::Constants;

fn grammar(extension: &str) -> &'static Grammar {
    &languages::ALL.into_iter().find(|language| language.is_called(extension)).unwrap().grammar
}

#[rstest]
#[case("cpp", "#if 0\nvoid old() {\n#else\nvoid f() { g(R\"(})\"); }\n#endif\n", "f")]
#[case(
    "cpp",
    "#define rep(i, n) for (int i = 0; i < n; i++)\nstruct A { void f() { rep(i, 3) g(i); } };",
    "A.f"
)]
#[case("cpp", "namespace n { void A::f(int i) {} }", "n.A.f")]
#[case("rs", "/* /* fn old() { */ */ mod m { impl A { fn f(&self) {} } }", "m.A.f")]
#[case("js", "const a = { f(b) { /}/.test(b); }, g: (b) => b };", "a.f a.g")]
#[case("js", "A.prototype.f = function (b) { function inner() {} };", "A.f")]
#[case("py", "class A:\n  @cache\n  def f[T](self, b: T): return f'{b!r:>{3}}'\n", "A.f")]
#[case("java", "class A { String s = \"\"\"\n}\"\"\"; static class B { void f() {} } }", "A.B.f")]
fn functions_are_found(#[case] extension: &str, #[case] text: &str, #[case] expected: &str) {
    let found = definitions(&grammar(extension).outline(text).unwrap());
    let paths: Vec<String> =
        found.iter().map(|one| format!("{}.{}", one.path("."), one.name)).collect();
    assert_eq!(paths.iter().map(|path| &path[1..]).collect::<Vec<_>>().join(" "), expected);
}

#[rstest]
#[case("return (i < 0 || j < 0 || i >= m) ? 0 : 1;", "i < 0, j < 0, i >= m")]
#[case("if (i<this->m && j>(n)) g();", "i<this->m, j>(n)")]
#[case("pair<int, T&&> p = g<int>(1 << i && i <= 2);", "i <= 2")]
fn cpp_comparisons_are_not_taken_for_templates(#[case] body: &str, #[case] expected: &str) {
    let outline = grammar("cpp").outline(&format!("int f() {{ {body} }}")).unwrap();
    let found: Vec<&str> = outline.all(Role::Comparison).map(|node| node.text()).collect();
    assert_eq!(found.join(", "), expected);
    assert!(!outline.has(Role::Error));
}

/// The judge looks for arrays and keys of these sizes.
#[rstest]
#[case("py", "N = 30\nSIZE = N * N - N // 4 + N % 7", Some(895))]
#[case("py", "SIZE = 10 ** 3 + (1 << 4) + (40 >> 2)", Some(1026))]
#[case("py", "SIZE = (12 & 10) + (12 | 10)", Some(22))]
#[case("py", "N = 30\nN = 40\nSIZE = N", None)]
#[case("py", "SIZE = -7 // 2", None)]
#[case("py", "SIZE = -7 % 2", None)]
#[case("js", "const SIZE = 1e3 + 0x10 + 0b11 + 1_000;", Some(2019))]
#[case("js", "const SIZE = 2.5;", None)]
#[case("cpp", "#define N 30\n#define ALL (N * N + 5)\nint SIZE = ALL;", Some(905))]
#[case("cpp", "#define N (30 - 5)\nint SIZE = N;", None)]
#[case("java", "class A { int SIZE = N * 2; static final int N = 25; }", Some(50))]
fn a_constant_is_worked_out(
    #[case] extension: &str,
    #[case] text: &str,
    #[case] expected: Option<i64>,
) {
    let outline = grammar(extension).outline(text).unwrap();
    let size = outline.all(Role::Identifier).find(|name| name.text() == "SIZE").unwrap();
    assert_eq!(Constants::of(&outline).value(size), expected);
}

#[rstest]
#[case::feeders(
    "py",
    "def f(b):\n s = str(b)\n s += '!'\n print(f'{s}')\n b[0] = 1",
    "def f(b): pass pass pass b[0] = 1"
)]
#[case::needed_too(
    "py",
    "def f(b):\n c = copy(b); print(c); b[0] = c[0]",
    "def f(b): c = copy(b); pass ; b[0] = c[0]"
)]
#[case::builder(
    "java",
    "class A { void f() { S s = new S(); for (;;) s.append(1); IO.print(s); } }",
    "class A { void f() { {} for (;;) {} {} } }"
)]
#[case::placeholder(
    "rs",
    "fn f(b: B) { let s = g(b); println!(\"{s:?}\"); }",
    "fn f(b: B) { {} {} ; }"
)]
#[case::helper(
    "js",
    "function show(b) { console.log(b); } function f(b) { show(copy(b)); g('print'); }",
    "function show(b) { {} } function f(b) { {} g('print'); }"
)]
fn prints_go_with_what_only_feeds_them(
    #[case] extension: &str,
    #[case] text: &str,
    #[case] left: &str,
) {
    let grammar = grammar(extension);
    let silent = prints::without(grammar, &grammar.outline(text).unwrap()).unwrap();
    assert_eq!(silent.lines().count(), text.lines().count());
    assert_eq!(silent.split_whitespace().collect::<Vec<_>>().join(" "), left);
}

#[test]
fn thousands_of_prints_are_removed() {
    let body: String = (0..2000).map(|n| format!(" v{n} = b\n print(v{n})\n")).collect();
    let outline = grammar("py").outline(&format!("def f(b):\n{body}")).unwrap();
    assert_eq!(prints::statements(&outline).len(), 4000);
}

#[test]
fn nesting_past_the_limit_is_refused() {
    let text = format!("function f() {}{}", "{".repeat(100_000), "}".repeat(100_000));
    let error = grammar("js").outline(&text).err().unwrap();
    assert_eq!(error.to_string(), "line 1 is nested more than 1000 levels deep");
}
