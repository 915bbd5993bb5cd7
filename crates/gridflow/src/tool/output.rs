//! Standard output, and progress on standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use crate::contest::Failure;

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
