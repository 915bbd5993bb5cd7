//! Why a submission is not tested.

use std::fmt::{self, Display};

use crate::tool::text::printable;

/// How many lines of a compiler's output are shown.
const DIAGNOSTIC_LINES: usize = 12;

/// None of these gets a mark. Even a compile error may be caused by the teacher's toolchain.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    CompileError,
    NoProgram,
    SeveralPrograms,
    CannotBuild,
    CannotStart,
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::CompileError => "compile error",
            Self::NoProgram => "no program",
            Self::SeveralPrograms => "several programs",
            Self::CannotBuild => "cannot build",
            Self::CannotStart => "cannot start",
        })
    }
}

/// Its texts are safe to print.
#[derive(Clone)]
pub struct Untested {
    pub reason: Reason,
    /// The cause in one line.
    pub headline: String,
    /// What follows the reason in a report.
    pub details: String,
}

impl Untested {
    pub fn new(reason: Reason, cause: impl Display) -> Self {
        Self { reason, headline: cause.to_string(), details: format!(": {cause}") }
    }

    /// Keeps a few lines of a compiler's output, from just before its first error on. The wording
    /// chooses only which lines are shown.
    pub fn compile_error(lines: &[&str]) -> Self {
        let signs = ["error:", "error[", "Error:", "undefined reference", "multiple definition"];
        let is_error = |line: &&str| signs.iter().any(|sign| line.contains(sign));
        let first = lines.iter().position(is_error).unwrap_or(0);
        let start = if lines.len() > DIAGNOSTIC_LINES { first.saturating_sub(2) } else { 0 };
        let shown = lines[start..].iter().take(DIAGNOSTIC_LINES);
        let mut details: String = shown.map(|line| format!("\n  {}", printable(line))).collect();
        let headline = printable(lines.get(first).unwrap_or(&"the compiler gave no message"));
        if headline.contains("bits/stdc++.h") {
            details += "\nOnly GCC has that header. On macOS, choose GCC, as in CXX=g++-15.";
        }
        Self { reason: Reason::CompileError, headline, details }
    }
}

impl Display for Untested {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.reason, self.details)
    }
}
