//! Running the `life` command in a scratch folder.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The tests share a cache, which is not the user's.
pub const CACHE: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/cache");

pub struct Folder(tempfile::TempDir);

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// A path inside the repository.
pub fn repo(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Runs `life` in an empty folder.
pub fn life(args: &[&str]) -> Output {
    Folder::new().life(args)
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let program = std::env::var_os("LIFE_UNDER_TEST");
        let mut command = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_life").into()));
        command.args(args).current_dir(self.0.path()).env_remove("CLICOLOR_FORCE");
        command.env("LIFE_LOCALE", "en").env("LIFE_CACHE_DIR", CACHE);
        command
    }

    pub fn life(&self, args: &[&str]) -> Output {
        Output::of(&mut self.command(args))
    }

    pub fn life_with_stdin(&self, args: &[&str], stdin: &str) -> Output {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin.as_bytes()).unwrap();
        file.rewind().unwrap();
        Output::of(self.command(args).stdin(file))
    }
}

impl Output {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code().expect("not killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output, after checking for exit 0.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// Checks for exit 2, with a message that holds `cause`.
    #[track_caller]
    pub fn refused(self, cause: &str) {
        assert_eq!(self.code, 2, "{self:?}");
        assert!(self.stderr.contains(cause), "expected {cause:?} in {:?}", self.stderr);
    }
}

/// Waits for another process to bring something about.
#[track_caller]
pub fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..6000 {
        if condition() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    panic!("still waiting after two minutes");
}

pub fn signal(child: &std::process::Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// Judges a copy of the file, and asks for JSON.
pub fn check(path: &Path, options: &[&str]) -> Output {
    let (folder, name) = (Folder::new(), path.file_name().unwrap().to_str().unwrap());
    // With this much time, no result depends on how busy the machine is.
    let args = [&["check", name, "--json", "--time-limit", "20"], options].concat();
    folder.write(name, std::fs::read(path).unwrap()).life(&args)
}

/// Judges files in one run, on all cores. Gives the JSON of each.
pub fn check_all(paths: &[PathBuf], options: &[&str]) -> Vec<serde_json::Value> {
    let folder = Folder::new();
    let mut command = folder.command(&["check", "--json"]);
    if !options.iter().any(|option| option.starts_with("--time-limit")) {
        command.arg("--time-limit=20");
    }
    let reports = match Output::of(command.args(options).args(paths)).json() {
        serde_json::Value::Array(reports) => reports,
        report => vec![report],
    };
    assert_eq!(reports.len(), paths.len());
    reports
}

/// The files in a folder of `tests/fixtures`, without its labels.
pub fn fixtures(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(repo("tests/fixtures").join(folder)).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> = paths.filter(|path| path.extension().unwrap() != "tsv").collect();
    paths.sort();
    paths
}

/// The fields of a fixture's line in the table of labels beside it.
pub fn label_of<const FIELDS: usize>(path: &Path, table: &str) -> [String; FIELDS] {
    let labels = std::fs::read_to_string(path.with_file_name(table)).unwrap();
    let start = format!("{}\t", path.file_name().unwrap().display());
    let label = labels.lines().find(|line| line.starts_with(&start)).expect("a label");
    Vec::from_iter(label.split('\t').map(str::to_owned)).try_into().unwrap()
}
