//! Which human language to speak.

use std::env;
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Locale {
    English,
    Chinese,
}

static CHOSEN: OnceLock<Locale> = OnceLock::new();

impl Locale {
    /// Takes the `flag`, else `LIFE_LOCALE`, else the system's language. Until then it is English.
    pub fn choose(flag: Option<String>) {
        let name = flag.or_else(|| variable("LIFE_LOCALE")).or_else(system).unwrap_or_default();
        let language = name.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_chinese = language.eq_ignore_ascii_case("zh");
        CHOSEN.get_or_init(|| if is_chinese { Self::Chinese } else { Self::English });
    }

    pub fn current() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::English)
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

#[cfg(not(windows))]
fn system() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable)
}

#[cfg(windows)]
fn system() -> Option<String> {
    sys_locale::get_locale()
}
