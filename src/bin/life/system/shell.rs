//! Quoting for the commands that a report suggests.

use std::path::Path;

/// A path to put in a suggested command. One that starts with a hyphen would be taken for an option.
pub fn shell_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    shell_word(&if text.starts_with('-') { format!("./{text}") } else { text.into_owned() })
}

/// A word to put in a suggested command.
pub fn shell_word(word: &str) -> String {
    if cfg!(windows) { windows_word(word) } else { unix_word(word) }
}

fn unix_word(word: &str) -> String {
    // A control character must not reach the terminal. Bash and zsh read it from an escape.
    if word.contains(char::is_control) {
        let escape = |c: char| match c {
            '\'' | '\\' => format!("\\{c}"),
            _ if c.is_control() => {
                c.to_string().bytes().map(|byte| format!("\\x{byte:02x}")).collect()
            }
            _ => c.to_string(),
        };
        return format!("$'{}'", word.chars().map(escape).collect::<String>());
    }
    let plain = |c: char| c.is_alphanumeric() || "/._-+".contains(c);
    match shlex::try_quote(word) {
        Ok(quoted) if !word.chars().all(plain) => quoted.into_owned(),
        _ => word.to_owned(),
    }
}

/// Double quotes are the one form that both cmd and PowerShell take. Within them each would still
/// expand some signs, so a word with those is quoted for PowerShell alone.
fn windows_word(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "/\\:._-+".contains(c)) {
        word.to_owned()
    } else if word.contains(['$', '`', '%', '"']) {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{}\"", word.trim_end_matches('\\'))
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[test]
    fn a_control_character_is_written_as_an_escape() {
        assert_eq!(super::unix_word("it's\x1b[2J.py"), r"$'it\'s\x1b[2J.py'");
    }

    #[rstest]
    #[case(r"C:\work\life-practice", r"C:\work\life-practice")]
    #[case(r"my work\a.py", r#""my work\a.py""#)]
    #[case("[[1,1],[1,0]]", r#""[[1,1],[1,0]]""#)]
    #[case("it's $(x).py", "'it''s $(x).py'")]
    fn a_word_for_cmd_and_powershell(#[case] word: &str, #[case] quoted: &str) {
        assert_eq!(super::windows_word(word), quoted);
    }
}
