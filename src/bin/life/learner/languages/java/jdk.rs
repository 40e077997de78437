//! The JDK, and the judge's own classes, which are built once for it.

use std::path::Path;

use anyhow::Result;

use crate::learner::languages::tools::{Found, Known, borrowed, words};
use crate::learner::languages::{Errors, Tools};

/// Start quickly, and leave no file behind.
pub const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

/// What `javac` prints is otherwise in the system's encoding, such as GBK. The first is for JDK 17
/// and older, the second for their Windows console, and the third for newer ones.
const UTF_8: [&str; 3] =
    ["-J-Dfile.encoding=UTF-8", "-J-Dsun.stderr.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"];

/// The package of the judge's classes, and so the name of their folder.
const PACKAGE: &str = "life_judge";
const DRIVER: [(&str, &str); 5] = [
    ("Driver.java", include_str!("Driver.java")),
    ("FollowUps.java", include_str!("FollowUps.java")),
    ("Heap.java", include_str!("Heap.java")),
    ("Loader.java", include_str!("Loader.java")),
    ("Tracer.java", include_str!("Tracer.java")),
];
/// An image of `javac`'s own classes, with which it takes a third less time.
const ARCHIVE: &str = "life_judge/javac.jsa";

static JDKS: Known<Jdk> = Known::new();

#[derive(Clone)]
pub struct Jdk {
    home: String,
    /// Such as 17.
    pub version: u32,
    /// Such as `17.0.15+6-LTS`.
    release: String,
}

impl Jdk {
    /// The one that has the `javac` of the learner's folder. The `java` on `PATH` may be older.
    pub fn find(tools: &dyn Tools) -> Result<Found<Self>> {
        JDKS.or_find(tools, |tools| {
            let settings = ["-J-XshowSettings:properties", "-J-version"];
            let (_, output) = tools.run(&[&["javac"], &UTF_8[..], &settings].concat())?;
            Ok(Self::described_by(&output).ok_or(output))
        })
    }

    fn described_by(settings: &str) -> Option<Self> {
        let property = |name: &str| {
            settings.lines().find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "))
        };
        Some(Self {
            home: property("java.home")?.to_owned(),
            // Java 8 calls itself 1.8. The driver's build then says what it lacks.
            version: property("java.specification.version")?.parse().unwrap_or(0),
            release: property("java.runtime.version")?.to_owned(),
        })
    }

    /// On Unix, the name of its folder may not be UTF-8. Only `PATH` leads there then.
    pub fn program(&self, name: &str) -> String {
        match Path::new(&self.home).is_dir() {
            true => format!("{}/bin/{name}", self.home),
            false => name.to_owned(),
        }
    }

    /// Puts the judge's classes into the folder.
    pub fn prepare(&self, tools: &dyn Tools) -> Result<Errors> {
        tools.cached(PACKAGE, &format!("{} {}", self.home, self.release), &|| {
            let archive = format!("-J-XX:ArchiveClassesAtExit={}", tools.path(ARCHIVE));
            match self.javac(tools, &[&archive], &DRIVER)? {
                // Not every JDK can make an archive.
                Some(_) => self.javac(tools, &[], &DRIVER),
                None => Ok(None),
            }
        })
    }

    /// Compiles files against the judge's classes.
    pub fn compile(
        &self,
        tools: &dyn Tools,
        options: &[&str],
        files: &[(&str, &str)],
    ) -> Result<Errors> {
        let archive = format!("-J-XX:SharedArchiveFile={}", tools.path(ARCHIVE));
        // Without a fitting archive, it starts as usual, and says nothing of that.
        self.javac(
            tools,
            &[&[&archive, "-J-Xshare:auto", "-J-Xlog:disable"], options].concat(),
            files,
        )
    }

    fn javac(&self, tools: &dyn Tools, options: &[&str], files: &[(&str, &str)]) -> Result<Errors> {
        tools.write_all(files)?;
        let folder = tools.path(".");
        let mut command = vec![self.program("javac")];
        command.extend(QUICK.map(|option| format!("-J{option}")));
        command.extend(words(&UTF_8));
        command.extend(words(&["-encoding", "UTF-8", "-proc:none"]));
        command.extend(words(&[
            "-nowarn",
            "-XDstringConcat=inline",
            "-d",
            &folder,
            "-cp",
            &folder,
        ]));
        command.extend(words(options));
        command.extend(files.iter().map(|(name, _)| tools.path(name)));
        tools.compile(&borrowed(&command))
    }
}
