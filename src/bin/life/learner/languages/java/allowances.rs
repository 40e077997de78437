//! Java as people keep it.

use crate::learner::languages::by_class;
use crate::learner::syntax::Definition;

pub fn rank(definition: &Definition) -> (usize, String) {
    let is_solution = definition.class().is_some_and(|class| class.ends_with("Solution"));
    (if is_solution { 0 } else { by_class(definition) }, definition.path("$") + ".")
}
