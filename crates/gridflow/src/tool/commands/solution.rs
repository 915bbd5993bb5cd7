//! The one solution that `stress` or `judge` is given: a path, or a command after `--`.

use std::ffi::OsString;
use std::path::Path;

use itertools::Itertools;

use crate::contest::Failure;
use crate::tool::process::Limits;
use crate::tool::submission::build::{build, BuildError, Built};
use crate::tool::submission::program::Submission;
use crate::tool::submission::untested::{Reason, Untested};
use crate::tool::submission::EntryNames;
use crate::tool::text::shell_word;

pub struct NamedSolution<'a> {
    pub path: Option<&'a Path>,
    pub command: &'a [OsString],
    pub names: EntryNames<'a>,
}

impl NamedSolution<'_> {
    /// The inner error is a compile error, which is a verdict and not a failure of ours.
    pub fn build(&self, limits: Limits) -> Result<Result<Built, Untested>, Failure> {
        let submission = match self.path {
            Some(path) => Submission::named(path, self.names)?,
            None => Submission::command(self.command.into()),
        };
        match build(&submission, self.names, limits) {
            Ok(built) => Ok(Ok(built)),
            Err(BuildError::Untested(it)) if it.reason == Reason::CompileError => Ok(Err(it)),
            Err(BuildError::Untested(it)) => Err(Failure::message(it)),
            Err(BuildError::Internal(failure)) => Err(failure),
        }
    }

    /// The arguments that name it, for a command that the user may paste.
    pub fn arguments(&self) -> String {
        let Some(path) = self.path else {
            return format!(
                "-- {}",
                self.command.iter().map(|it| shell_word(it.as_ref())).join(" ")
            );
        };
        match self.names.chosen {
            Some(entry) => format!("{} --entry {}", shell_word(path), shell_word(entry)),
            None => shell_word(path),
        }
    }
}
