//! Why a failed test may not be the student's fault, so that it gets no score.
//!
//! Choosing the program among a student's files takes guesses. A guess may earn marks, because the
//! program did pass every test. It never costs any. So the list here is of the files that are known
//! to be harmless, and any other file raises a doubt.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use super::outline::{defines_main, is_executable};
use super::toolchain::{has_ending, Language, HEADERS};
use crate::tool::text::{printable, quoted};

const TEXT_AND_PICTURES: &str = "txt md rst tex pdf doc docx odt rtf log png jpg jpeg gif svg";
const TEST_DATA: &str = "in out ans dat csv";
const BUILD_SETTINGS: &str =
    "mk cmake gradle properties toml lock json xml yml yaml ini cfg iml sln vcxproj filters pbxproj";
/// Whole names, in lower case.
const HARMLESS_NAMES: &str = "readme license licence authors makefile gnumakefile meson.build \
    build.gradle.kts settings.gradle.kts gradlew gradlew.bat mvnw mvnw.cmd";

#[derive(Clone)]
pub enum Doubt {
    /// Files that may be the program, in the place of the one that we tested.
    OtherPrograms(Vec<PathBuf>),
    /// Files of which more than one may supply the same header, class or symbol.
    Versions(Vec<PathBuf>),
    /// The classes of the entry that have a `main`.
    MainClasses(Vec<String>),
    MissingModule(String),
    /// A module that the program may import does not compile.
    BrokenModule(String),
    MissingAtStart,
}

impl Doubt {
    /// The doubt that the other `files` below `root` raise about its `entry`.
    pub fn about_entry(root: &Path, files: &[PathBuf], entry: &Path) -> Option<Self> {
        let is_rival = |file: &&PathBuf| *file != entry && !is_harmless(&root.join(file), entry);
        let rivals = Vec::from_iter(files.iter().filter(is_rival).cloned());
        (!rivals.is_empty()).then_some(Self::OtherPrograms(rivals))
    }
}

/// Whether the file at `path` is known not to be a program of its own.
fn is_harmless(path: &Path, entry: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    match (Language::of(path), Language::of(entry)) {
        (Some(Language::Cargo), _) => true,
        (Some(Language::Rust), Some(Language::Rust)) if name == "build.rs" => true,
        (Some(Language::C | Language::Cpp), Some(Language::C | Language::Cpp)) => {
            !defines_main(path)
        }
        (Some(language), of_entry) => Some(language) == of_entry && !defines_main(path),
        (None, _) if HARMLESS_NAMES.split(' ').any(|it| it == name) => true,
        (None, _) => {
            let kinds = [HEADERS, TEXT_AND_PICTURES, TEST_DATA, BUILD_SETTINGS];
            // Neither `main.cpp.txt` nor `a.out` is what its ending says.
            let is_renamed_source = Language::of(&path.with_extension("")).is_some();
            kinds.iter().any(|it| has_ending(path, it))
                && !is_renamed_source
                && !is_executable(path)
        }
    }
}

/// The cause, and how to settle it. It is safe to print.
impl Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherPrograms(files) => write!(
                f,
                "the program may be in {} instead; name it with --entry NAME, or mark it yourself",
                quoted(files)
            ),
            Self::Versions(files) => write!(
                f,
                "more than one of {} may supply what it needs; remove any that is not part of it",
                quoted(files)
            ),
            Self::MainClasses(names) => write!(
                f,
                "each of {} has a `main`; keep only the right one",
                printable(&names.join(", "))
            ),
            Self::MissingModule(name) => write!(
                f,
                "it imports `{}`, which is neither among its files nor installed; install it, or mark it yourself",
                printable(name)
            ),
            Self::BrokenModule(error) => {
                write!(f, "one of its modules does not compile ({error}); mark it yourself")
            }
            Self::MissingAtStart => f.write_str(
                "status 127 means that a library or an interpreter is missing; install it, or mark it yourself",
            ),
        }
    }
}
