//! The languages, and the compilers and flags that the user has chosen for them.

use std::ffi::OsString;
use std::path::Path;

use crate::contest::Failure;
use crate::tool::process::{is_on_path, PYTHON};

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

    pub fn name(self) -> &'static str {
        ["C", "C++", "Rust", "Python", "Java"][self as usize]
    }

    /// The words that start its compiler. It is an error if that is not installed.
    pub fn compiler(self) -> Result<Vec<OsString>, Failure> {
        let (name, default) = [
            ("CC", "cc"),
            ("CXX", "c++"),
            ("RUSTC", "rustc"),
            ("PYTHON", PYTHON),
            ("JAVAC", "javac"),
        ][self as usize];
        let chosen = variable(name)?;
        installed(if chosen.is_empty() { words(default) } else { chosen }, self.name())
    }

    /// The file name and the text of a program that must compile.
    pub fn trivial_program(self) -> [&'static str; 2] {
        match self {
            Self::C => ["main.c", "#include <stdio.h>\nint main(void) { return 0; }"],
            Self::Cpp => ["main.cpp", "int main() { return 0; }"],
            Self::Rust => ["main.rs", "fn main() {}"],
            Self::Python => ["main.py", "pass"],
            Self::Java => ["Main.java", "class Main { public static void main(String[] a) {} }"],
        }
    }
}

/// Checks that the program of `command` exists, and makes its path independent of the current folder.
pub fn installed(mut command: Vec<OsString>, purpose: &str) -> Result<Vec<OsString>, Failure> {
    let program = Path::new(&command[0]);
    if !is_on_path(program) {
        return Err(Failure::message(format_args!(
            "{purpose} needs {program:?}, which is not installed"
        )));
    } else if program.components().count() > 1 {
        command[0] = std::path::absolute(program).map_err(Failure::message)?.into();
    }
    Ok(command)
}

/// The words of an environment variable, as a shell would split them. The path of a file is one word.
pub fn variable(name: &str) -> Result<Vec<OsString>, Failure> {
    let value = std::env::var(name).unwrap_or_default();
    let words = if Path::new(&value).is_file() { Some(vec![value]) } else { shlex::split(&value) };
    let words =
        words.ok_or_else(|| Failure::message(format_args!("cannot split {name} into words")))?;
    Ok(words.into_iter().map(OsString::from).collect())
}

pub fn words(text: &str) -> Vec<OsString> {
    text.split(' ').map(OsString::from).collect()
}
