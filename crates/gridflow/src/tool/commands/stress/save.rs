//! Saves a failing input under an unused name, and overwrites it with each smaller one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::contest::Failure;
use crate::tool::kind::{Case, Prepared};
use crate::tool::output::replace_file;
use crate::tool::problem::input_text;
use crate::tool::text::shell_word;

pub struct Saver<'a> {
    folder: &'a Path,
    program: &'static str,
    /// The input's file, once there is one. The answer's ends in `.out`.
    path: Option<PathBuf>,
    error: Option<Failure>,
}

impl<'a> Saver<'a> {
    pub fn new(folder: &'a Path, program: &'static str) -> Self {
        Self { folder, program, path: None, error: None }
    }

    /// An error is stored for [`Self::outcome`], so that the report is still printed.
    pub fn keep<I: Prepared>(&mut self, cases: &[Arc<Case<I>>], prepared: &I) {
        self.error = self.write(&input_text::<I::Problem>(cases), prepared.answers()).err();
    }

    fn write(&mut self, input: &str, answer: Option<&str>) -> Result<(), Failure> {
        let path = self.path.clone().map_or_else(|| self.claim_a_name(), Ok);
        let path = self.path.insert(path.map_err(Failure::message)?);
        replace_file(path, input)?;
        answer.map_or(Ok(()), |answer| replace_file(&path.with_extension("out"), answer))
    }

    /// Creates `PROGRAM-failure-N.in`, for the first N that no file has.
    fn claim_a_name(&self) -> io::Result<PathBuf> {
        fs::create_dir_all(self.folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let path = self.folder.join(format!("{}-failure-{number}.in", self.program));
            if path.with_extension("out").symlink_metadata().is_err() {
                match File::create_new(&path) {
                    Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                    created => return created.map(|_| path),
                }
            }
        }
    }

    /// The input's file, if saving has worked.
    pub fn place(&self) -> Option<&Path> {
        self.path.as_deref().filter(|_| self.error.is_none())
    }

    /// In a game, `player` has the arguments by which `judge` is given the same player.
    pub fn outcome(&self, player: Option<String>) -> Result<String, Failure> {
        if let Some(error) = &self.error {
            return Err(Failure::message(format_args!(
                "cannot save in {:?}: {error}",
                self.folder
            )));
        }
        let program = self.program;
        let path = self.path.clone().unwrap_or_default();
        let [input, answer] = [&path, &path.with_extension("out")].map(|path| shell_word(path));
        Ok(match player {
            Some(player) => {
                format!("Saved {input}. To replay it: {program} judge {input} {player}")
            }
            None => format!("Saved {input} and {answer}."),
        })
    }
}
