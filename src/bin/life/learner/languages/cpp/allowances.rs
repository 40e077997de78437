//! C++ as people keep it. `headers.hpp` supplies what LeetCode does.

use std::collections::HashSet;

use crate::learner::languages::by_class;
use crate::learner::syntax::Definition;
use crate::outline::Span;

pub fn rank(definition: &Definition) -> (usize, String) {
    (by_class(definition), definition.path("::"))
}

/// An `#if` whose `#endif` has not come yet.
struct Conditional {
    /// Whether its present arm is compiled, if that is known.
    is_taken: Option<bool>,
    has_taken_an_arm: bool,
}

/// The lines that the preprocessor skips, as under `#if 0` or `#ifdef LOCAL`, and the directives
/// around them. The grammar would parse both arms of each conditional.
pub fn skipped(text: &str) -> Vec<Span> {
    let mut skipped = Vec::new();
    let mut open: Vec<Conditional> = Vec::new();
    let mut defined: HashSet<&str> = HashSet::new();
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default();
        let mut words = directive
            .split(|c: char| c.is_whitespace() || c == '/')
            .filter(|word| !word.is_empty());
        let keyword = words.next().unwrap_or_default();
        let argument = words.next().unwrap_or_default();
        let mut is_skipped = open.iter().any(|outer| outer.is_taken == Some(false));

        match keyword {
            "if" | "ifdef" | "ifndef" => {
                let is_taken =
                    truth(keyword, argument, &defined).filter(|_| !directive.contains(['&', '|']));
                open.push(Conditional { is_taken, has_taken_an_arm: is_taken != Some(false) });
                is_skipped = true;
            }
            "else" | "elif" => {
                if let Some(last) = open.last_mut() {
                    // Where the compiler's choice is not known, the first arm stands for all.
                    let is_taken = !last.has_taken_an_arm && (keyword == "else" || argument != "0");
                    last.is_taken = Some(is_taken);
                    last.has_taken_an_arm |= is_taken;
                }
                is_skipped = true;
            }
            "endif" => is_skipped = open.pop().is_some(),
            "define" if !is_skipped => drop(defined.insert(argument)),
            _ => {}
        }
        if is_skipped {
            skipped.push(offset..offset + line.len());
        }
        offset += line.len();
    }
    skipped
}

/// The grammar can take `j < 0 || i >= m` for the template `j<0 || i>`. So such a `<` becomes a
/// `>`, which parses alike and opens nothing.
pub fn without_false_templates(text: String) -> String {
    let mut changed = text.clone();
    for (offset, _) in text.match_indices('<') {
        let after = &text[offset + 1..];
        let ends_the_operand = |&(end, _): &(usize, &str)| !after[..end].ends_with('-');
        let end = after.match_indices(['<', '>', ';', '{']).find(ends_the_operand);
        let between = &after[..end.map_or(0, |(end, _)| end)];
        // The `&&` of a type, as in `pair<int, T&&>`, has nothing after it.
        let has_logic =
            ["&&", "||"].iter().any(|sign| between.trim_end_matches('&').contains(sign));
        if has_logic && !text[..offset].ends_with('<') {
            changed.replace_range(offset..=offset, ">");
        }
    }
    changed
}

fn truth(keyword: &str, argument: &str, defined: &HashSet<&str>) -> Option<bool> {
    match (keyword, argument) {
        ("if", "0" | "false") => Some(false),
        // The compiler defines names of this kind itself.
        ("if", _) => None,
        (_, name) if name.starts_with('_') => None,
        (_, name) => Some(defined.contains(name) == (keyword == "ifdef")),
    }
}
