//! From a file to a command: a source is compiled once, in a temporary folder, as a judge would.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::contest::Failure;
use crate::tool::process::{is_on_path, Limits, Process, Solution, TempFolder};

/// A compiler gets much room, but a source can make one run away too.
const COMPILER_LIMITS: Limits =
    Limits { time: Duration::from_secs(60), megabytes: 4096, is_per_move: false };
/// How many lines of a compiler's diagnostics are shown.
const DIAGNOSTIC_LINES: usize = 12;

/// A solution as the user names it.
pub enum Entry {
    /// An executable or a source.
    File(PathBuf),
    Command(Vec<OsString>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
    Java,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?;
        Some(match &*ending.to_lowercase() {
            "c" if ending == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "py" => Self::Python,
            "java" => Self::Java,
            _ => return None,
        })
    }

    /// The words that start its compiler, which must be there.
    pub fn compiler(self) -> Result<Vec<OsString>, Failure> {
        let (words, language) = match self {
            Self::C => (variable("CC", "cc")?, "C"),
            Self::Cpp => (variable("CXX", "c++")?, "C++"),
            Self::Rust => (vec!["rustc".into()], "Rust"),
            Self::Python => (vec!["python3".into()], "Python"),
            Self::Java => (vec!["javac".into()], "Java"),
        };
        let missing = || {
            Failure::message(format_args!(
                "{language} needs {:?}, which is not installed",
                words[0]
            ))
        };
        is_on_path(&words[0]).then(|| words.clone()).ok_or_else(missing)
    }
}

/// The words of an environment variable, as a shell would split them.
fn variable(name: &str, default: &str) -> Result<Vec<OsString>, Failure> {
    let value = std::env::var(name).ok().filter(|value| !value.trim().is_empty());
    let words = shlex::split(value.as_deref().unwrap_or(default))
        .filter(|it| default.is_empty() || !it.is_empty());
    let words =
        words.ok_or_else(|| Failure::message(format_args!("cannot split {name} into words")))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

fn words(text: &str) -> Vec<OsString> {
    text.split(' ').map(OsString::from).collect()
}

pub enum Build {
    /// The folder holds the program, and must be kept for as long as that runs.
    Ready(Solution, Option<TempFolder>),
    /// The verdict, and under it the first lines that the compiler wrote.
    Failed(String),
}

impl Entry {
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => path.to_string_lossy().into(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into(),
        }
    }

    pub fn build(&self, limits: Limits) -> Result<Build, Failure> {
        let as_it_is = |words| Ok(Build::Ready(Solution { words, folder: None, limits }, None));
        let path = match self {
            Self::Command(words) => return as_it_is(words.clone()),
            // With a folder before it, the name is neither a flag nor looked for on the PATH.
            Self::File(path) => Path::new(".").join(path.strip_prefix(".").unwrap_or(path)),
        };
        let unreadable =
            |error| Failure::message(format_args!("cannot read {:?}: {error}", self.name()));
        path.metadata().map_err(unreadable)?;
        let Some(language) = Language::of(&path) else { return as_it_is(vec![path.into()]) };
        let scratch = TempFolder::new()
            .map_err(|error| Failure::message(format_args!("no temporary folder: {error}")))?;
        let compiler = Compiler { language, source: &path, folder: scratch.path(), limits };
        Ok(match compiler.compile() {
            Ok(words) => {
                let folder = Some(scratch.path().into());
                Build::Ready(Solution { words, folder, limits }, Some(scratch))
            }
            Err(BuildError::Diagnostics(lines)) => {
                Build::Failed(format!("compile error\n{}", lines.trim_end()))
            }
            Err(BuildError::Internal(Failure::Write(error))) => return Err(unreadable(error)),
            Err(BuildError::Internal(failure)) => return Err(failure),
        })
    }
}

enum BuildError {
    Diagnostics(String),
    Internal(Failure),
}

impl<E: Into<Failure>> From<E> for BuildError {
    fn from(error: E) -> Self {
        Self::Internal(error.into())
    }
}

struct Compiler<'a> {
    language: Language,
    source: &'a Path,
    folder: &'a Path,
    limits: Limits,
}

impl Compiler<'_> {
    /// The words that run the compiled program.
    fn compile(&self) -> Result<Vec<OsString>, BuildError> {
        let program = self.folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let files = vec![self.source.into(), "-o".into(), program.clone().into()];
        let arguments = match self.language {
            Language::Python => return self.python(),
            Language::Java => return self.java(),
            Language::Rust => {
                vec![words("-O --edition=2021 --crate-name=solution -Awarnings"), files]
            }
            Language::C | Language::Cpp => {
                let (standard, flags) = match self.language {
                    Language::C => ("-std=gnu17", "CFLAGS"),
                    _ => ("-std=gnu++20", "CXXFLAGS"),
                };
                // The user's flags come after ours, so that they win.
                let [preprocessor, own, linker, libraries] =
                    ["CPPFLAGS", flags, "LDFLAGS", "LDLIBS"].map(|name| variable(name, ""));
                let ours = words(&format!("-O2 -w -DONLINE_JUDGE {standard}"));
                vec![ours, preprocessor?, own?, linker?, files, libraries?, words("-lm")]
            }
        };
        self.run_compiler(arguments.concat()).map(|()| vec![program.into()])
    }

    /// It runs from a copy, so that a classmate's `queue.py` is not what it imports.
    fn python(&self) -> Result<Vec<OsString>, BuildError> {
        let copy = self.folder.join("solution.py");
        fs::copy(self.source, &copy)?;
        self.run_compiler([words("-I -m py_compile"), vec![copy.clone().into()]].concat())?;
        Ok(vec!["python3".into(), copy.into()])
    }

    /// A public class must be in a file of its own name, and javac tells which that is.
    fn java(&self) -> Result<Vec<OsString>, BuildError> {
        let mut text = Vec::new();
        crate::scan::decoded(fs::File::open(self.source)?).read_to_end(&mut text)?;
        let compile_as = |name: &str| {
            let copy = self.folder.join(name).with_extension("java");
            fs::write(&copy, &*String::from_utf8_lossy(&text))?;
            let flags = words("-J-Duser.language=en -encoding UTF-8 -nowarn -d");
            self.run_compiler([flags, vec![self.folder.into(), copy.into()]].concat())
        };
        match compile_as("Main") {
            Err(BuildError::Diagnostics(lines)) => {
                let rest = lines.split_once("should be declared in a file named ").map(|it| it.1);
                let name = rest.and_then(|rest| rest.split_once(".java")).map(|it| it.0.to_owned());
                let is_plain =
                    |name: &String| name.chars().all(|c| c.is_alphanumeric() || "_$".contains(c));
                compile_as(&name.filter(is_plain).ok_or(BuildError::Diagnostics(lines))?)?;
            }
            compiled => compiled?,
        }
        let class = main_class(self.folder)?
            .ok_or(BuildError::Diagnostics("  no class has a `main`\n".into()))?;
        // Java sizes its own stack and heap, and would not collect garbage before the limit.
        let [stack, heap] =
            [(self.limits.megabytes / 2).clamp(1, 1024), (self.limits.megabytes * 3 / 4).max(8)];
        // With reserved pages, Java needs six times the stack's memory to report that it overflowed.
        // Java 8 has no such pages, and must overlook the flag.
        let overflow = "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0";
        let sizes = format!("-XX:+UseSerialGC -Xss{stack}m -Xmx{heap}m");
        Ok(words(&format!("java {overflow} {sizes} -DONLINE_JUDGE=true -cp . {class}")))
    }

    fn run_compiler(&self, arguments: Vec<OsString>) -> Result<(), BuildError> {
        let words = [self.language.compiler()?, arguments].concat();
        let mut process =
            Process::start(&Solution { words, folder: None, limits: COMPILER_LIMITS })?;
        process.close_input();
        let _ = io::copy(&mut process, &mut io::sink());
        let is_compiled = process.wait().is_some_and(|status| status.success());
        let ending = process.finish();
        let ran_away =
            ending.excess.map(|excess| format!("the compiler was stopped ({})", excess.verdict));
        let lines = ran_away.iter().chain(&ending.stderr.0).take(DIAGNOSTIC_LINES);
        let folder = format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR);
        let diagnostics = lines.map(|line| format!("  {}\n", line.replace(&folder, ""))).collect();
        is_compiled.then_some(()).ok_or(BuildError::Diagnostics(diagnostics))
    }
}

/// The full name of a class under `folder` whose constants name a `main(String[])`.
fn main_class(folder: &Path) -> io::Result<Option<String>> {
    let mut found = None;
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let class = if path.is_dir() {
            main_class(&path)?.map(|class| format!("{name}.{class}"))
        } else {
            let code = String::from_utf8_lossy(&fs::read(&path)?).into_owned();
            (code.contains("\0\x04main") && code.contains("([Ljava/lang/String;)V")).then_some(name)
        };
        // The order of a folder is by chance, so the choice goes by name: `Main`, or else the first.
        found = found
            .into_iter()
            .chain(class)
            .min_by_key(|name: &String| (!name.ends_with("Main"), name.clone()));
    }
    Ok(found)
}
