//! The cache makes a check faster, and changes nothing else.

use std::fs;
use std::path::PathBuf;
use std::thread;

use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::running::{Folder, Output, life};

const FILLING: &str = "kept in the cache";
const SECRET: &str = "the_learners_own";

/// A folder with a correct solution, and with a cache of its own.
struct Machine {
    folder: Folder,
    file: String,
}

impl Machine {
    fn new(language: &str) -> Self {
        let (folder, file) = (Folder::new(), format!("{SECRET}/{SECRET}.{language}"));
        let source = life(&["show", "window-sum", "--lang", language]).ok();
        folder.write(&file, source.replace("sum", SECRET));
        Self { folder, file }
    }

    /// Gives the notes of a check, which must accept the file.
    fn check(&self) -> String {
        let mut command = self.folder.command(&["check", &self.file, "--board", "example1"]);
        let output = Output::of(command.env("LIFE_CACHE_DIR", self.folder.path("cache")));
        assert_eq!(output.code, 0, "{output:?}");
        output.stderr
    }

    fn cached_files(&self) -> Vec<PathBuf> {
        let inside =
            |folder| fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path());
        inside(self.folder.path("cache")).flat_map(inside).collect()
    }
}

#[rstest]
#[case::java("java")]
#[case::cpp("cpp")]
#[ignore = "needs a JDK and a C++ compiler"]
fn it_is_filled_once_holds_nothing_of_the_learners_and_mends_itself(#[case] language: &str) {
    let machine = Machine::new(language);
    let notes = thread::scope(|scope| {
        [(); 3].map(|()| scope.spawn(|| machine.check())).map(|check| check.join().unwrap())
    });
    assert_eq!(notes.concat().matches(FILLING).count(), 1, "{notes:?}");

    let files = machine.cached_files();
    assert!(!files.is_empty());
    for file in files {
        let mut bytes = fs::read(&file).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(SECRET), "{file:?}");
        assert!(!fs::metadata(&file).unwrap().permissions().readonly(), "{file:?}");
        let middle = bytes.len() / 2;
        bytes[middle] ^= 1;
        fs::write(&file, bytes).unwrap();
    }
    assert!(machine.check().contains(FILLING));
    assert_eq!(machine.check(), "");
}

#[test]
#[ignore = "needs a JDK"]
fn a_check_works_without_it() {
    let machine = Machine::new("java");
    machine.folder.write("cache", "a file, where the folder should be");
    let notes = machine.check();
    assert!(notes.contains("LIFE_CACHE_DIR") && !notes.contains(FILLING), "{notes}");
    assert_eq!(machine.folder.read("cache"), "a file, where the folder should be");
}
