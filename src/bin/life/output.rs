//! Where results, notes and files go.

use std::fmt::Display;
use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, bail};
use indicatif::{ProgressBar, ProgressStyle};

use crate::words::say;

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const BOLD: Style = Style::new().bold();

/// The second line of every page and figure, by which [`save`] knows its own work.
const SIGNATURE: &str = "<!-- Written by life-kata, which may replace this file. -->";

/// How a command ended, when the input was good.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Fine,
    /// A solution was judged and failed.
    Failed,
    /// One of several files could not be judged.
    NotJudged,
}

/// Prints a result. If the reader has gone, the command still ends with its own exit code.
pub fn print(text: impl Display) -> Result<()> {
    match writeln!(anstream::stdout(), "{}", text.to_string().trim_end_matches('\n')) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.with_context(|| say!("cannot-print")),
    }
}

pub fn note(text: impl Display) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A bar on standard error. It shows on a terminal only, and clears itself when dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{bar:30} {percent}% {msg}").expect("a valid template");
    ProgressBar::new(length).with_style(style)
}

/// A word to put in a suggested command.
pub fn shell_word(word: &str) -> String {
    if cfg!(windows) { windows_word(word) } else { unix_word(word) }
}

fn unix_word(word: &str) -> String {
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

/// Fails if `path` holds anything that [`save`] did not write, or has no folder to go in.
pub fn check_replaceable(path: &Path) -> Result<()> {
    let name = path.display().to_string();
    if path.symlink_metadata().is_err() {
        if path.parent().is_some_and(|dir| dir != Path::new("") && !dir.is_dir()) {
            bail!(say!("no-folder-to-write-in", file = name));
        }
        return Ok(());
    }
    let mut start = Vec::new();
    if path.is_file() {
        let read = fs::File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
        read.with_context(|| say!("cannot-read", file = &name))?;
    }
    if String::from_utf8_lossy(&start).lines().nth(1) != Some(SIGNATURE) {
        bail!(say!("not-ours-to-replace", file = name));
    }
    Ok(())
}

/// Signs and writes a page or a figure.
pub fn save(path: &Path, markup: &str) -> Result<()> {
    check_replaceable(path)?;
    fs::write(path, markup.replacen('\n', &format!("\n{SIGNATURE}\n"), 1))
        .with_context(|| say!("cannot-write", file = path.display().to_string()))?;
    note(say!("wrote-file", file = path.display().to_string()));
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case(r"C:\work\life-practice", r"C:\work\life-practice")]
    #[case(r"my work\a.py", r#""my work\a.py""#)]
    #[case("[[1,1],[1,0]]", r#""[[1,1],[1,0]]""#)]
    #[case("it's $(x).py", "'it''s $(x).py'")]
    fn a_word_for_cmd_and_powershell(#[case] word: &str, #[case] quoted: &str) {
        assert_eq!(super::windows_word(word), quoted);
    }
}
