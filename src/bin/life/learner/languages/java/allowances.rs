//! Java as people keep it.

use crate::learner::languages::text::{enclosed, has, without};
use crate::learner::languages::{Cause, by_class};
use crate::learner::source::{Definition, Outline, definitions};

pub const CAUSES: &[Cause] = &[];

/// Without `package` and `public`, a class may stand in a file of any name. A marked region may
/// have been an inner class, and so `static` or `private`.
const TIES: &str =
    r"\b(package\s[\w.\s]*;)|\b(public)\s+(?:\w+\s+)?(?:class|interface|enum|record)\b";
const INNER: &str = r"\A\s*((?:(?:private|protected|static)\s+)+)(?:final\s+)?class\b";

pub fn allow(text: &str) -> String {
    let text = without(&without(text, TIES), INNER);
    let outline = Outline::read(&text, &super::JAVA.syntax);
    let is_loose = |it: &Definition| it.scopes.is_empty() && it.name.starts_with("gameOfLife");
    // Beside a loose method there may be a helper class, but not the solution's own.
    if outline.iter().flat_map(definitions).any(|it| is_loose(&it))
        && !has(&text, r"class\s+Solution\b")
    {
        return enclosed(&text, r"import\s[^;]*;", "class Solution");
    }
    text
}

pub fn rank(definition: &Definition) -> (usize, String) {
    let is_solution = definition.class().is_some_and(|class| class.ends_with("Solution"));
    (if is_solution { 0 } else { by_class(definition) }, definition.path("$") + ".")
}
