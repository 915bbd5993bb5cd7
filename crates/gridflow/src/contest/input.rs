//! A file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::failure::{warn, Failure};
use crate::scan::Scanner;

/// The one kind of scanner that the binaries use, so that each reader is compiled once.
pub type Reader = Scanner<Box<dyn Read>>;

pub struct Input {
    pub reader: Box<dyn Read>,
    /// Whether a person is typing. We then never wait for an end of input.
    pub is_typed: bool,
    /// Whether it is known to be a regular file, so that no read waits for a writer.
    pub is_file: bool,
}

impl Input {
    /// The file at `path`, or standard input if there is none or it is `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                warn("Waiting for input: type it, or name a file. Ctrl-C quits; --help says more.");
            }
            let is_file = Path::new("/dev/stdin").is_file();
            return Ok(Self { reader: Box::new(io::stdin()), is_typed, is_file });
        };
        let file = match path.is_dir() {
            true => Err(io::Error::other("it is a folder")),
            false => File::open(path),
        };
        let file = file.map_err(|error| Failure::unreadable(path, error))?;
        Ok(Self { is_file: path.is_file(), ..Self::new(file) })
    }

    pub fn new(reader: impl Read + 'static) -> Self {
        Self { reader: Box::new(reader), is_typed: false, is_file: false }
    }

    pub fn of_text(text: impl Into<Vec<u8>>) -> Self {
        Self::new(io::Cursor::new(text.into()))
    }

    pub fn scanner(self) -> Reader {
        Scanner::new(self.reader)
    }
}
