//! Putting calls of a tracer into a copy of the source. A hook passes on the value that it records,
//! so the code evaluates the same things in the same order.

use std::collections::{BTreeSet, HashSet};

use super::{Edits, prints};
use crate::outline::{Node, Outline, Role};

/// The calls of one language's tracer. An empty one is left out.
///
/// In each, `{site}` stands for the number of a node of the outline, `{code}` for that node's
/// source, and `{names}` for the variables that are recorded there.
pub struct Hooks {
    /// Records the variables at the start of a function or of a round of a loop.
    pub enter: &'static str,
    /// Records the variables after a statement, and whatever has changed in the board.
    pub note: &'static str,

    /// Where one of those two goes, as `{hook}`: around a body, a body that is an expression and a
    /// loop of a comprehension. `{separator}` ends a statement before a block that is indented.
    pub body: &'static str,
    pub expression_body: &'static str,
    pub clause: &'static str,
    /// The same for a statement, one that declares, one whose value is used, and a jump.
    pub statement: &'static str,
    pub declaration: &'static str,
    pub expression_statement: &'static str,
    pub jump: &'static str,

    /// Record a value: any, one that must not be moved, and an index.
    pub value: &'static str,
    pub operand: &'static str,
    pub index: &'static str,
    /// Around `a` in `a[i]`, where that tells which row it is.
    pub container: &'static str,
    /// Around an `a[i]` that is read, and one that is assigned to.
    pub element: &'static str,
    pub place: &'static str,
    /// Around that assignment. `{container}` and `{index}` are the sites of `a` and `i`.
    pub written: &'static str,
}

/// The source with its hooks, except on the `spared` lines.
pub fn instrument(outline: &Outline, hooks: &Hooks, spared: &BTreeSet<u32>) -> String {
    let prints: HashSet<usize> = prints::statements(outline).iter().map(|print| print.id).collect();
    let mut editor = Editor { hooks, edits: Edits::default() };
    let mut skipped: Option<Node> = None;
    for node in outline.nodes() {
        if skipped.is_some_and(|outer| outer.contains(node)) {
            continue;
        }
        let is_block = node.is(Role::Loop) || node.is(Role::Branch);
        let is_hooked = node.ancestor(Role::Function).is_some() && !spared.contains(&node.line());
        if node.is(Role::Untraced)
            || node.is(Role::Literal)
            || (is_block && prints::only_prints(node, &prints))
        {
            skipped = Some(node);
        } else if prints.contains(&node.id) {
            skipped = Some(node);
            if is_hooked {
                editor.print(node);
            }
        } else if is_hooked {
            editor.node(node);
        }
    }
    editor.edits.apply(outline.text())
}

struct Editor<'a> {
    hooks: &'a Hooks,
    edits: Edits,
}

impl Editor<'_> {
    fn node(&mut self, node: Node) {
        let hooks = self.hooks;
        let is_expression = node.also(Role::Expression).is_some();
        match node.role() {
            Role::Body if is_expression && !hooks.expression_body.is_empty() => {
                self.with_variables(node, hooks.expression_body, hooks.enter);
            }
            Role::Body => self.with_variables(node, hooks.body, hooks.enter),
            Role::Loop if node.is_clause() => self.with_variables(node, hooks.clause, hooks.enter),
            Role::Statement => self.with_variables(node, self.around_statement(node), hooks.note),
            Role::Jump => self.with_variables(node, hooks.jump, hooks.note),
            Role::Subscript => self.subscript(node),
            // The tracer needs the index of a write, even one that is a plain number.
            Role::Index if node.ancestor(Role::Target).is_some() => {
                self.wrap(node, node, hooks.index);
            }
            Role::Test if is_a_stray_value(node) => self.wrap(node, node, hooks.value),
            _ if node.is_constant() => {}
            Role::Test => self.wrap(node, node, hooks.value),
            Role::Operand => self.wrap(node, node, hooks.operand),
            Role::Arithmetic if node.is(Role::MayWrap) => self.wrap(node, node, hooks.value),
            Role::Index => self.wrap(node, node, hooks.index),
            Role::Container if node.ancestor(Role::Subscript).is_some_and(is_lookup) => {
                self.wrap(node, node, hooks.operand);
            }
            Role::Container => self.wrap(node, node, hooks.container),
            // Where rows are told apart by their address, an allocation is part of a declaration.
            Role::Allocation if node.also(Role::Container).is_none() => {
                self.wrap(node, node, hooks.container);
            }
            _ => {}
        }
    }

    fn around_statement(&self, statement: Node) -> &'static str {
        if statement.has(Role::Error) {
            ""
        } else if statement.also(Role::Expression).is_some() {
            self.hooks.expression_statement
        } else if statement.also(Role::Declaration).is_some() {
            self.hooks.declaration
        } else {
            self.hooks.statement
        }
    }

    /// A print gets a hook on either side, and what is recorded between the two is dropped.
    fn print(&mut self, statement: Node) {
        let hook = self.hooks.note.replace("{names}", "");
        if statement.also(Role::Expression).is_none() {
            let around = self.around_statement(statement).replace("{code}", "{hook}; {code}");
            self.wrap(statement, statement, &around.replace("{hook}", &hook));
        }
    }

    fn subscript(&mut self, subscript: Node) {
        let is_plain = [Role::Container, Role::Callee, Role::Changed]
            .iter()
            .all(|role| subscript.also(*role).is_none());
        if let Some(assignment) = subscript.assignment() {
            let site = |role| subscript.parts(role).next().map(|part| part.id);
            let (Some(container), Some(index)) = (site(Role::Container), site(Role::Index)) else {
                return;
            };
            let written = self.hooks.written.replace("{container}", &container.to_string());
            self.wrap(assignment, subscript, &written.replace("{index}", &index.to_string()));
            self.wrap(subscript, subscript, self.hooks.place);
        } else if is_plain && subscript.also(Role::Target).is_none() {
            let hook = if is_lookup(subscript) { self.hooks.value } else { self.hooks.element };
            self.wrap(subscript, subscript, hook);
        }
    }

    fn with_variables(&mut self, node: Node, around: &str, hook: &str) {
        let names: Vec<&str> = node.recorded().into_iter().map(Node::text).collect();
        // This is the one edit that adds a line. A record has the line of its site all the same.
        let indent = node.text_before();
        let separator =
            if indent.trim().is_empty() { format!("\n{indent}") } else { "; ".to_owned() };
        let hook = hook.replace("{names}", &names.join(", "));
        self.wrap(node, node, &around.replace("{separator}", &separator).replace("{hook}", &hook));
    }

    fn wrap(&mut self, node: Node, site: Node, hook: &str) {
        if let Some((before, after)) =
            hook.replace("{site}", &site.id.to_string()).split_once("{code}")
        {
            self.edits.wrap(node.span(), before, after);
        }
    }
}

fn is_lookup(subscript: Node) -> bool {
    subscript.also(Role::Lookup).is_some()
}

/// As the 3 in `n == 2 or 3` is. The 0 in `cell || 0` is only a default.
fn is_a_stray_value(test: Node) -> bool {
    test.parent().is_some_and(|outer| outer.is(Role::Logic)) && test.evaluate(&|_| None) != Some(0)
}
