//! `cargo xtask run`: a program on a folder of `.in` and `.out` files.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use walkdir::WalkDir;

use crate::diff::{brief, compare};
use crate::workspace::Programs;

pub fn run(program: &Path, folder: &Path) -> Result<()> {
    let programs = Programs::debug()?;
    let program = program.to_str().and_then(|name| programs.find(name)).unwrap_or(program);
    let inputs = inputs(folder)?;
    let mut failed = 0;
    for input in &inputs {
        if let Err(error) = answer(program, input) {
            println!("FAILED {}: {error:#}\n", brief(input));
            failed += 1;
        }
    }
    ensure!(failed == 0, "{} passed and {failed} failed", inputs.len() - failed);
    println!("ok: {} passed", inputs.len());
    Ok(())
}

pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", brief(folder)))?;
    let paths: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    Ok(paths.into_iter().sorted().collect())
}

/// The files at any depth, in order of their names.
pub fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let files = entries.filter_ok(|entry| entry.file_type().is_file());
    Ok(files.map_ok(|entry| entry.into_path()).try_collect()?)
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension == wanted)
}

/// The `.in` files of `folder`, of which there must be some.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    let inputs = files(folder)?.into_iter().filter(|path| has_extension(path, "in")).collect_vec();
    ensure!(!inputs.is_empty(), "{} has no .in file", brief(folder));
    Ok(inputs)
}

/// Checks that `program` answers `input` with exactly the `.out` beside it.
pub fn answer(program: &Path, input: &Path) -> Result<()> {
    let path = input.with_extension("out");
    let expected = fs::read(&path).with_context(|| format!("{} is missing", brief(&path)))?;
    compare(&expected, output(program, &[], &fs::read(input)?)?.as_bytes())
}

/// The standard output of a run that must succeed.
pub fn output(program: &Path, arguments: &[&str], input: &[u8]) -> Result<String> {
    let mut command = assert_cmd::Command::new(program);
    let run = command.args(arguments).write_stdin(input).timeout(Duration::from_secs(60)).output();
    let run = run.with_context(|| format!("cannot run {}", program.display()))?;
    let [stdout, stderr] =
        [run.stdout, run.stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
    ensure!(run.status.success(), "it ended with {}\n{stdout}{stderr}", run.status);
    Ok(stdout)
}
