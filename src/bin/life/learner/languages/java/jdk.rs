//! The JDK, and the judge's own classes, which are built once for it.

use std::path::Path;

use crate::judge::Halt;
use crate::learner::tools::{Folder, Known};

/// Start quickly, and leave no file behind.
pub const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1"];

/// What a JDK prints is otherwise in the system's encoding, such as GBK. The first is for JDK 17 and
/// older, the second for their Windows console, and the others for newer ones.
pub const UTF_8: [&str; 4] = [
    "-Dfile.encoding=UTF-8",
    "-Dsun.stderr.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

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
    pub fn find(folder: &Folder) -> Result<Self, Halt> {
        JDKS.or_find(folder, |folder| {
            let settings = javac(folder, "javac", &["-XshowSettings:properties", "-version"], &[])?;
            Self::described_by(&settings).ok_or(Halt::Unusable(settings))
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
    pub fn prepare(&self, folder: &Folder) -> Result<(), Halt> {
        folder.cached(PACKAGE, &format!("{} {}", self.home, self.release), || {
            let archive = format!("-XX:ArchiveClassesAtExit={}", folder.path(ARCHIVE));
            // Not every JDK can make an archive.
            self.build(folder, &[&archive], &[], &DRIVER)
                .or_else(|_| self.build(folder, &[], &[], &DRIVER))
        })
    }

    /// Compiles files against the judge's classes.
    pub fn compile(
        &self,
        folder: &Folder,
        options: &[&str],
        files: &[(&str, &str)],
    ) -> Result<String, Halt> {
        let archive = format!("-XX:SharedArchiveFile={}", folder.path(ARCHIVE));
        // Without a fitting archive, it starts as usual, and says nothing of that.
        self.build(folder, &[&archive, "-Xshare:auto", "-Xlog:disable"], options, files)
    }

    fn build(
        &self,
        folder: &Folder,
        for_the_jvm: &[&str],
        options: &[&str],
        files: &[(&str, &str)],
    ) -> Result<String, Halt> {
        folder.write_all(files)?;
        let paths: Vec<String> = files.iter().map(|(name, _)| folder.path(name)).collect();
        let here = folder.path(".");
        let mut arguments = vec!["-encoding", "UTF-8", "-proc:none", "-nowarn"];
        arguments.extend(["-XDstringConcat=inline", "-d", &here, "-cp", &here]);
        arguments.extend(options.iter().copied().chain(paths.iter().map(String::as_str)));
        javac(folder, &self.program("javac"), &[&QUICK, for_the_jvm].concat(), &arguments)
    }
}

fn javac(
    folder: &Folder,
    program: &str,
    for_the_jvm: &[&str],
    arguments: &[&str],
) -> Result<String, Halt> {
    let passed_on: Vec<String> =
        UTF_8.iter().chain(for_the_jvm).map(|option| format!("-J{option}")).collect();
    let passed_on: Vec<&str> = passed_on.iter().map(String::as_str).collect();
    folder.run(&[&[program], &passed_on[..], arguments].concat())
}
