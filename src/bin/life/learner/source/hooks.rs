//! Putting calls of a tracer into a copy of the source.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use super::outline::{Kind, Node, Outline};
use super::subscripts::{self, Subscript, expression_end};
use super::tokens::{is_assignment, is_name};
use super::{Blocks, indents};

/// The calls of one language's tracer. In each, `#` stands for the number of the site, `@` for the
/// code that the call goes around, `?` for whether that is assigned to, and `^` for the site of the
/// subscript before it, or -1. An empty one is left out.
pub struct Hooks {
    /// A statement at the start of each loop body and function.
    pub enter: &'static str,
    /// A statement after each simple one, to see what else has changed the board.
    pub look: &'static str,
    /// The same, around a call that is the value of its block.
    pub tail: &'static str,
    /// Around `a`, around `i` and around all of `a[i]`.
    pub container: &'static str,
    pub index: &'static str,
    pub element: &'static str,
    /// Around `i..j` in `a[i..j]`, and around `get` in `a.get(i)`.
    pub range: &'static str,
    pub method: &'static str,
    /// Around `a[i] = b`, and around `*a = b`.
    pub assignment: &'static str,
    pub pointer_assignment: &'static str,
}

impl Hooks {
    pub const NONE: Self = Self {
        enter: "",
        look: "",
        tail: "",
        container: "",
        index: "",
        element: "",
        range: "",
        method: "",
        assignment: "",
        pointer_assignment: "",
    };
}

/// A place in the source that a hook reports from.
pub struct Site {
    /// One line, or all those of a body.
    pub lines: RangeInclusive<u32>,
    /// What a subscript indexes.
    pub name: Rc<str>,
    /// Whether a subscript's index is a plain number, as the second is in `dirs[k][0]`.
    pub is_fixed: bool,
}

/// The source with its hooks, and the sites by their numbers.
pub fn instrument(outline: &Outline, hooks: &Hooks) -> (String, Vec<Site>) {
    let mut editor = Editor { outline, hooks, sites: Vec::new(), wraps: Vec::new() };
    // What the compiler evaluates cannot call the tracer.
    let is_constant = |node: &Node| {
        let head = node.span.start..node.body.start;
        let has = |word| outline.tokens.find(head.clone(), &[word]).is_some();
        has("constexpr")
            || (outline.syntax.blocks == Blocks::Expressions && (has("const") || has("static")))
    };
    let is_traced = |node: Option<usize>| !outline.around(node).any(is_constant);
    for (index, node) in outline.nodes.iter().enumerate() {
        if is_traced(Some(index)) {
            editor.statement(node);
        }
    }
    let owners = outline.owners();
    // The site of each subscript, by its span.
    let mut sites = HashMap::new();
    let subscripts = subscripts::find(outline);
    let indexed: HashSet<_> = subscripts.iter().map(|it| it.container.clone()).collect();
    for subscript in subscripts.iter().filter(|it| is_traced(owners[it.index.start])) {
        let previous = sites.get(&subscript.container).copied();
        sites.insert(subscript.span(), editor.sites.len() as i64);
        editor.subscript(subscript, previous, indexed.contains(&subscript.span()));
    }
    for star in (0..owners.len()).filter(|&index| outline.tokens.at(index) == "*") {
        editor.pointer_assignment(star);
    }
    (editor.apply(), editor.sites)
}

struct Editor<'a> {
    outline: &'a Outline<'a>,
    hooks: &'a Hooks,
    sites: Vec<Site>,
    /// Some bytes, and the texts that go before and after them.
    wraps: Vec<(Range<usize>, String, String)>,
}

impl Editor<'_> {
    fn statement(&mut self, node: &Node) {
        let (tokens, blocks) = (&self.outline.tokens, self.outline.syntax.blocks);
        let Hooks { enter, look, .. } = self.hooks;
        let (span, body) = (node.span.clone(), node.body.clone());
        match node.kind {
            Kind::Loop | Kind::Function if !body.is_empty() && !enter.is_empty() => {
                let first = &tokens.all[body.start];
                let (hook, range) = match first.text {
                    _ if blocks == Blocks::Indented && first.starts_line => {
                        let indent = indents::indent_of(tokens, body.start);
                        (format!("{enter}\n{indent}@"), body)
                    }
                    _ if blocks == Blocks::Indented => (format!("{enter}; @"), body),
                    ";" => return,
                    // A constructor must call another before all else.
                    "{" if matches!(tokens.at(body.start + 1), "this" | "super")
                        && tokens.at(body.start + 2) == "(" =>
                    {
                        return;
                    }
                    "{" => (format!("@{enter};"), body.start..body.start + 1),
                    _ => (format!("{{{enter}; @}}"), body),
                };
                self.site(span, "", false);
                self.wrap(range, &hook);
            }
            Kind::Simple if self.outline.is_in_function(node) => {
                let is_closed = tokens.before(span.end) == ";";
                let is_call = tokens.before(span.end) == ")"
                    && !tokens.level(span.clone()).any(|index| is_assignment(tokens.at(index)));
                let is_body = node.parent.is_some_and(|it| self.outline.nodes[it].body == span);
                let hook = match blocks {
                    Blocks::Indented if is_closed => format!("@ {look}"),
                    Blocks::Indented => format!("@; {look}"),
                    Blocks::Expressions if is_call => self.hooks.tail.to_owned(),
                    Blocks::Expressions | Blocks::Braces if !is_closed => return,
                    _ if is_body && is_closed => format!("{{@ {look};}}"),
                    _ if is_body => format!("{{@; {look};}}"),
                    _ if is_closed => format!("@ {look};"),
                    _ => format!("@; {look};"),
                };
                self.site(span.start..span.start + 1, "", false);
                self.wrap(span, &hook);
            }
            _ => {}
        }
    }

    /// `previous` is the site of `[i]` if this is the `[j]` of `a[i][j]`, and then `[i]` `goes_on`.
    fn subscript(&mut self, subscript: &Subscript, previous: Option<i64>, goes_on: bool) {
        let (tokens, hooks) = (&self.outline.tokens, self.hooks);
        let Subscript { name, container, method, index } = subscript;
        // `&mut a[i][j]` neither reads nor writes yet.
        if tokens.before(container.start) == "mut" && previous.is_some() && !goes_on {
            return;
        }
        let is_fixed = index.len() == 1 && tokens.at(index.start).parse::<u8>().is_ok();
        self.site(index.start..index.start + 1, name, is_fixed);
        let assignment = subscript.assignment(tokens);
        let is_written = assignment.is_some().to_string();
        if let Some(assignment) = assignment {
            self.wrap(assignment, hooks.assignment);
        }
        let is_range = tokens.find(index.clone(), &["..", "..="]).is_some();
        let around_index = if is_range { hooks.range } else { hooks.index };
        if !goes_on {
            let element = hooks.element.replace('^', &previous.unwrap_or(-1).to_string());
            self.wrap(subscript.span(), &element.replace('?', &is_written));
        }
        self.wrap(container.clone(), hooks.container);
        self.wrap(index.clone(), &around_index.replace('?', &is_written));
        if let Some(method) = *method {
            self.wrap(method..method + 1, hooks.method);
        }
    }

    fn pointer_assignment(&mut self, star: usize) {
        let tokens = &self.outline.tokens;
        let starts_expression = matches!(tokens.before(star), "{" | "}" | ";" | "|" | "=>");
        if starts_expression && is_name(tokens.at(star + 1)) && is_assignment(tokens.at(star + 2)) {
            self.site(star..star + 1, "", false);
            self.wrap(star..expression_end(tokens, star), self.hooks.pointer_assignment);
        }
    }

    /// Makes a new site, which the next wraps report from.
    fn site(&mut self, span: Range<usize>, name: &str, is_fixed: bool) {
        let tokens = &self.outline.tokens.all;
        let lines = tokens[span.start].line..=tokens[span.end - 1].line;
        self.sites.push(Site { lines, name: name.into(), is_fixed });
    }

    fn wrap(&mut self, span: Range<usize>, hook: &str) {
        let hook = hook.replace('#', &(self.sites.len() - 1).to_string());
        if let Some((before, after)) = hook.split_once('@') {
            self.wraps.push((self.outline.tokens.bytes(span), before.to_owned(), after.to_owned()));
        }
    }

    fn apply(&self) -> String {
        // The outer of two wraps opens first and closes last. Of equals, the earlier is the outer.
        let mut wraps: Vec<_> = self.wraps.iter().collect();
        wraps.sort_by_key(|(bytes, ..)| Reverse(bytes.len()));
        let ends = wraps.iter().rev().map(|(bytes, _, after)| (bytes.end, after));
        let starts = wraps.iter().map(|(bytes, before, _)| (bytes.start, before));
        let mut insertions: Vec<_> = ends.chain(starts).collect();
        insertions.sort_by_key(|&(at, _)| at);

        let (source, mut text, mut copied) = (self.outline.tokens.source, String::new(), 0);
        for (at, insertion) in insertions {
            text += &source[copied..at];
            text += insertion;
            copied = at;
        }
        text + &source[copied..]
    }
}
