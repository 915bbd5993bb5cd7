//! How a run ends when it cannot do its job.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::grid::Error;
use crate::scan::InputError;

#[derive(Debug)]
pub enum Failure {
    /// Standard output does not take what we write.
    Write(io::Error),
    /// Bad input or usage.
    Refusal(String),
}

impl Failure {
    pub fn refusal(cause: impl Display) -> Self {
        Self::Refusal(cause.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Write(error)
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::refusal(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::refusal(error)
    }
}

/// Writes a line to standard error. If even that fails, there is no one left to tell.
pub fn warn(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Reports a failure, and gives the status with which `program` should exit.
pub fn exit_status(program: &str, result: Result<ExitCode, Failure>) -> ExitCode {
    match result {
        Ok(status) => return status,
        // The reader has seen enough, as with `| head`.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS
        }
        Err(Failure::Write(error)) => {
            warn(format_args!("{program}: cannot write the output: {error}"))
        }
        Err(Failure::Refusal(cause)) => warn(format_args!("{program}: {cause}")),
    }
    ExitCode::from(2)
}
