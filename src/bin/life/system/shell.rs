//! Quoting for the commands that a report suggests.

use std::path::Path;

/// A path to put in a suggested command. One that starts with a hyphen would be taken for an option.
pub fn shell_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    shell_word(&if text.starts_with('-') { format!("./{text}") } else { text.into_owned() })
}

/// A word to put in a suggested command. Double quotes are the one form that every shell takes.
pub fn shell_word(word: &str) -> String {
    quoted(word, cfg!(windows))
}

fn quoted(word: &str, is_windows: bool) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-+".contains(c) || (is_windows && "\\:".contains(c));
    let acts_in_quotes =
        |c: char| "$`\"".contains(c) || if is_windows { c == '%' } else { "\\!".contains(c) };
    if word.chars().all(is_plain) {
        word.to_owned()
    } else if word.contains(char::is_control) {
        // It must not reach the terminal. Bash and zsh read it from an escape.
        let escape = |c: char| match c.is_control() || "'\\".contains(c) {
            true => c.to_string().as_bytes().escape_ascii().to_string(),
            false => c.to_string(),
        };
        format!("$'{}'", word.chars().map(escape).collect::<String>())
    } else if word.contains(acts_in_quotes) {
        // On Windows, this is for PowerShell alone.
        format!("'{}'", word.replace('\'', if is_windows { "''" } else { r"'\''" }))
    } else {
        format!("\"{}\"", word.trim_end_matches('\\'))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("[[1,1],[1,0]]", r#""[[1,1],[1,0]]""#, r#""[[1,1],[1,0]]""#)]
    #[case(r"C:\work\a.py", r"'C:\work\a.py'", r"C:\work\a.py")]
    #[case(r"my work\a.py", r"'my work\a.py'", r#""my work\a.py""#)]
    #[case("it's $(x).py", r"'it'\''s $(x).py'", "'it''s $(x).py'")]
    #[case("5% done!", "'5% done!'", "'5% done!'")]
    #[case("it's\x1b[2J.py", r"$'it\'s\x1b[2J.py'", r"$'it\'s\x1b[2J.py'")]
    fn a_word_for_each_system(#[case] word: &str, #[case] unix: &str, #[case] windows: &str) {
        assert_eq!(
            [false, true].map(|is_windows| super::quoted(word, is_windows)),
            [unix, windows]
        );
    }
}
