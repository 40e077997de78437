//! Stands in for a compiler under Wine. As `NAME.exe`, it runs the Linux script `NAME` beside it.
//! Wine can start a Linux program, but not wait for it, so the results come back in files.

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

/// Wine's drive Z is the root of Linux.
fn for_linux(word: &str) -> String {
    word.replace("Z:", "").replace('\\', "/")
}

fn main() -> io::Result<()> {
    let script = env::current_exe()?.with_extension("");
    let results = env::temp_dir().join(format!("bridge-{}", process::id()));
    fs::create_dir_all(&results)?;

    let run = r#""$@" >"$0/stdout" 2>"$0/stderr"; echo $? >"$0/new"; mv "$0/new" "$0/status""#;
    let paths = [&results, &script].map(|path| path.display().to_string());
    let words = paths.into_iter().chain(env::args().skip(1)).map(|word| for_linux(&word));
    Command::new("Z:/bin/sh").args(["-c", run]).args(words).spawn()?;
    while !results.join("status").exists() {
        thread::sleep(Duration::from_millis(20));
    }

    io::stdout().write_all(&fs::read(results.join("stdout"))?)?;
    io::stderr().write_all(&fs::read(results.join("stderr"))?)?;
    let has_failed = fs::read_to_string(results.join("status"))?.trim() != "0";
    fs::remove_dir_all(results)?;
    process::exit(has_failed.into())
}
