//! Which human language to speak.

use std::cell::Cell;
use std::env;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locale {
    English,
    Chinese,
}

struct Choice {
    locale: Locale,
    is_by_flag: bool,
}

static CHOICE: OnceLock<Choice> = OnceLock::new();

thread_local! {
    /// What [`Locale::speaking`] puts in the place of the choice.
    static SPOKEN: Cell<Option<Locale>> = const { Cell::new(None) };
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// Takes the `flag`, else `LIFE_LOCALE`, else the system's language. Until then it is English.
    pub fn choose(flag: Option<String>) {
        let is_by_flag = flag.is_some();
        let names = flag.or_else(|| variable("LIFE_LOCALE")).or_else(system).unwrap_or_default();
        let locale = names.split(':').find_map(Self::named).unwrap_or(Self::English);
        CHOICE.get_or_init(|| Choice { locale, is_by_flag });
    }

    /// From a name such as `zh_CN.UTF-8`.
    fn named(name: &str) -> Option<Self> {
        let language = name.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|locale| language.eq_ignore_ascii_case(locale.tag()))
    }

    pub fn current() -> Self {
        SPOKEN.get().or(CHOICE.get().map(|choice| choice.locale)).unwrap_or(Self::English)
    }

    /// Puts something into words in this language, whichever was chosen.
    pub fn speaking<T>(self, words: impl FnOnce() -> T) -> T {
        let before = SPOKEN.replace(Some(self));
        let result = words();
        SPOKEN.set(before);
        result
    }

    /// The value for `--locale`, if that was given.
    pub fn flag() -> Option<&'static str> {
        CHOICE.get().filter(|choice| choice.is_by_flag).map(|choice| choice.locale.tag())
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// As in gettext, `LANGUAGE` is a list of preferences that comes first, unless the locale is "C".
fn system() -> Option<String> {
    let locale = system_locale().filter(|name| name != "C" && name != "POSIX")?;
    variable("LANGUAGE").or(Some(locale))
}

#[cfg(not(windows))]
fn system_locale() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable)
}

#[cfg(windows)]
fn system_locale() -> Option<String> {
    sys_locale::get_locale()
}
