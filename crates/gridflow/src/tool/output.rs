//! Standard output, progress on standard error, and remarks beside a verdict.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use super::problem::Trial;
use super::process::{shortcomings, Limits};
use crate::contest::Failure;

pub const NOT_REPEATABLE: &str =
    "Not repeatable: a rerun passed. Look for a value that is never set, a race, or chance.";

/// Standard output with a buffer. Flush it, or a full disk goes unnoticed.
pub fn output() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints a verdict and gives its exit status, which stands even if no one reads the text.
pub fn verdict(passed: bool, text: &dyn Display) -> Result<ExitCode, Failure> {
    let mut output = output();
    match writeln!(output, "{text}").and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!passed))),
    }
}

/// One line on standard error that is written over, if that is a terminal. It leaves no trace.
pub struct Progress;

impl Progress {
    pub fn show(&self, text: impl Display) {
        if io::stderr().is_terminal() {
            // A line that wraps could not be written over.
            let _ = write!(io::stderr(), "\r{:70.70}\r", text.to_string());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}

/// What is worth a word though it is no failure: the first of each kind, and what this system
/// cannot measure. It displays as lines that each start with a line end.
pub struct Remarks {
    pub shortcomings: Vec<&'static str>,
    firsts: Vec<String>,
}

impl Remarks {
    pub fn new(limits: Limits) -> Self {
        Self { shortcomings: shortcomings(limits), firsts: Vec::new() }
    }

    pub fn add(&mut self, trial: &Trial) {
        for remark in &trial.remarks {
            if self.firsts.iter().all(|first| first.split(':').next() != remark.split(':').next()) {
                self.firsts.push(remark.clone());
            }
        }
    }
}

impl Display for Remarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines =
            self.firsts.iter().map(String::as_str).chain(self.shortcomings.iter().copied());
        lines.try_for_each(|line| write!(f, "\n{line}"))
    }
}
