//! Every sentence for a learner. They stand in a [Fluent](https://projectfluent.org) file for
//! each language, and the code asks for them by key with [`say`]. Tests hold all three together.

pub mod boards;
pub mod fixes;
mod locale;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::rule::Rule;
pub use locale::Locale;

const ENGLISH: &str = include_str!("en.ftl");
const CHINESE: &str = include_str!("zh.ftl");
const CHINESE_BOARDS: &str = include_str!("boards.zh.ftl");
const CHINESE_HELP: &str = include_str!("help.zh.ftl");

type Bundle = FluentBundle<FluentResource>;

fn current_bundle() -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; 2] = [OnceLock::new(), OnceLock::new()];
    let locale = Locale::current();
    BUNDLES[locale as usize].get_or_init(|| bundle(locale))
}

fn bundle(locale: Locale) -> Bundle {
    let files = match locale {
        Locale::English => &[ENGLISH][..],
        Locale::Chinese => &[CHINESE, CHINESE_BOARDS, CHINESE_HELP],
    };
    let mut bundle =
        FluentBundle::new_concurrent(vec![locale.tag().parse().expect("a language tag")]);
    // Direction marks would end up in commands that are meant to be pasted.
    bundle.set_use_isolating(false);
    bundle.add_function("LIFE", |_, _| life().into()).expect("each function once");
    for &file in files {
        let resource = FluentResource::try_new(file.to_owned()).expect("valid Fluent");
        bundle.add_resource(resource).expect("each key once");
    }
    bundle
}

/// The sentence with a key, given the value of each of its variables as `name = value`.
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::sentence($key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

/// What [`say`] calls.
pub fn sentence(key: &str, values: Vec<(&str, FluentValue)>) -> String {
    let bundle = current_bundle();
    let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
        return key.to_owned();
    };
    let values: FluentArgs = values.into_iter().collect();
    bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
}

/// How a suggested command starts. It keeps a language that was chosen by the flag.
pub fn life() -> String {
    Locale::flag().map_or("life".to_owned(), |tag| format!("life --locale {tag}"))
}

/// Text from elsewhere, without the control characters that would act on a terminal.
pub fn visible(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\t', "\u{fffd}")
}

/// A path, for a sentence.
pub fn name_of(path: &Path) -> String {
    visible(&path.to_string_lossy())
}

/// A part of the help, in any language but English.
pub fn help(key: &str) -> Option<String> {
    let key = format!("help-{key}");
    current_bundle().has_message(&key).then(|| sentence(&key, Vec::new()))
}

/// A file of a practice folder, with its comments and its commands in the learner's language.
/// `en.ftl` has the comments as they stand in the starters.
pub fn starter(text: &str) -> String {
    let comments = ENGLISH.lines().filter(|line| line.starts_with("starter-"));
    let mut text = text.to_owned();
    for (key, english) in comments.filter_map(|line| line.split_once(" = ")) {
        text = text.replace(english, &sentence(key, Vec::new()));
    }
    text.replace("`life ", &format!("`{} ", life()))
}

/// The statement of the task with this ID.
pub fn problem(task: &str) -> &'static str {
    let versions = match task {
        "infinite" => {
            [include_str!("problems/infinite.en.md"), include_str!("problems/infinite.zh.md")]
        }
        "stream" => [include_str!("problems/stream.en.md"), include_str!("problems/stream.zh.md")],
        "wrap" => [include_str!("problems/wrap.en.md"), include_str!("problems/wrap.zh.md")],
        _ => [include_str!("problems/classic.en.md"), include_str!("problems/classic.zh.md")],
    };
    versions[Locale::current() as usize]
}

/// "a, b and c".
pub fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, |rest, last| say!("list-and", rest = rest, last = last))
}

/// "a, b or c".
pub fn one_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    list(items, |rest, last| say!("list-or", rest = rest, last = last))
}

fn list(
    items: impl IntoIterator<Item = impl ToString>,
    join_last: fn(String, &str) -> String,
) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => join_last(rest.join(&say!("list-comma")), last),
        _ => items.concat(),
    }
}

/// "(2,1)".
pub fn place<T: ToString>((row, col): (T, T)) -> String {
    format!("({},{})", row.to_string(), col.to_string())
}

pub fn rule_name(rule: Rule) -> String {
    match rule {
        Rule::Underpopulation => say!("rule-underpopulation"),
        Rule::Survival => say!("rule-survival"),
        Rule::Overcrowding => say!("rule-overcrowding"),
        Rule::Birth => say!("rule-birth"),
        Rule::NoBirth => say!("rule-no-birth"),
    }
}

/// "Cell (0,1) is live with 2 live neighbours, so it survives."
pub fn fate(cell: &str, is_live: bool, n: i32) -> String {
    let rule = Rule::of(is_live, n);
    match rule {
        Rule::Underpopulation | Rule::Overcrowding => {
            say!("cell-dies", cell = cell, n = n, rule = rule_name(rule))
        }
        Rule::Survival => say!("cell-lives-on", cell = cell, n = n),
        Rule::Birth => say!("cell-is-born", cell = cell, n = n),
        Rule::NoBirth => say!("cell-stays-dead", cell = cell, n = n),
    }
}
