//! Standard output, saved files, and progress on standard error.

mod file;

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

pub use file::{replace_file, standard_stream};

use crate::contest::Failure;

/// Buffered standard output. The caller must flush it, or a full disk goes unnoticed.
pub fn output() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints a verdict and returns its exit status, which is the same if the reader has closed the
/// pipe.
pub fn verdict(passed: bool, text: &dyn Display) -> Result<ExitCode, Failure> {
    let mut output = output();
    match writeln!(output, "{text}").and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!passed))),
    }
}

/// A progress line on standard error, shown only at a terminal and erased when dropped.
pub struct Progress;

impl Progress {
    pub fn show(&self, text: impl Display) {
        if io::stderr().is_terminal() {
            // The line is cut to 70 characters, because a wrapped line could not be overwritten.
            let _ = write!(io::stderr(), "\r{:70.70}\r", text.to_string());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
