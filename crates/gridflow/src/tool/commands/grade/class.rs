//! The solutions that some files and folders stand for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::contest::{warn, Failure};
use crate::tool::judging::compile::{Entry, Language};
use crate::tool::process::is_executable;

/// A missing file or compiler is found here, before any time is spent.
pub fn entries(paths: &[&PathBuf]) -> Result<Vec<Entry>, Failure> {
    let mut files = Vec::new();
    for &path in paths {
        let unreadable = |error| Failure::message(format_args!("cannot read {path:?}: {error}"));
        match path.metadata().map_err(unreadable)?.is_dir() {
            true => files.extend(solutions_in(path).map_err(unreadable)?),
            false => files.push(path.clone()),
        }
    }
    if files.is_empty() {
        return Err(Failure::message(
            "no executable, and no C, C++, Rust, Python or Java source is there",
        ));
    }
    for language in files.iter().filter_map(|file| Language::of(file)) {
        language.compiler()?;
    }
    Ok(files.into_iter().map(Entry::File).collect())
}

/// Whatever else is in the folder is named, so that no one's work is left out in silence.
fn solutions_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| entry.map(|entry| entry.path()));
    let mut solutions = Vec::new();
    for path in paths.collect::<io::Result<BTreeSet<_>>>()? {
        if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            continue;
        } else if path.is_file() && (Language::of(&path).is_some() || is_executable(&path)) {
            solutions.push(path);
        } else {
            let kind = if path.is_dir() {
                "a folder inside the folder"
            } else {
                "no source and no executable"
            };
            warn(format_args!("note: {path:?} is skipped, as it is {kind}"));
        }
    }
    Ok(solutions)
}
