//! Saves a failing input under a name that is still free.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::contest::Failure;

pub struct Saved {
    pub input: PathBuf,
    answer: Option<PathBuf>,
}

impl fmt::Display for Saved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.input.display())?;
        self.answer.iter().try_for_each(|answer| write!(f, " and {}", answer.display()))
    }
}

/// Writes `PROBLEM-failure-N.in`, and `.out` if there is an answer, for the first free N.
pub fn save(
    folder: &Path,
    problem: &str,
    input: &str,
    answer: Option<&str>,
) -> Result<Saved, Failure> {
    let create = |path: &Path, text: &str| File::create_new(path)?.write_all(text.as_bytes());
    let attempt = || -> io::Result<Saved> {
        fs::create_dir_all(folder)?;
        let mut number = 0;
        loop {
            number += 1;
            let [path, answer_path] =
                ["in", "out"].map(|kind| folder.join(format!("{problem}-failure-{number}.{kind}")));
            if answer_path.symlink_metadata().is_ok() {
                continue;
            }
            match create(&path, input) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                created => created?,
            }
            let answer = answer.map(|text| create(&answer_path, text).map(|()| answer_path));
            return Ok(Saved { input: path, answer: answer.transpose()? });
        }
    };
    attempt().map_err(|error| Failure::refusal(format_args!("cannot save in {folder:?}: {error}")))
}
