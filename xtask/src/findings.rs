//! Collects failures, so that one run reports them all.

use std::fmt::Display;
use std::path::Path;

use anyhow::{bail, Result};
use itertools::Itertools;
use similar::TextDiff;

use crate::workspace::root;

#[derive(Default)]
pub struct Findings {
    passed: usize,
    failed: Vec<String>,
}

impl Findings {
    /// Notes how the check called `name` went, and returns what it made.
    pub fn note<T>(&mut self, name: impl Display, result: Result<T>) -> Option<T> {
        match &result {
            Ok(_) => self.passed += 1,
            Err(error) => {
                println!("FAILED {name}: {error:#}\n");
                self.failed.push(name.to_string());
            }
        }
        result.ok()
    }

    pub fn conclude(self) -> Result<()> {
        if !self.failed.is_empty() {
            let names = self.failed.iter().format("\n  ");
            bail!("{} passed and {} failed:\n  {names}", self.passed, self.failed.len());
        }
        println!("ok: {} passed", self.passed);
        Ok(())
    }
}

/// `path` from the root of the workspace, if it is inside.
pub fn brief(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

/// Fails with a diff unless the bytes are the same.
pub fn compare(expected: &[u8], found: &[u8]) -> Result<()> {
    if expected == found {
        return Ok(());
    }
    let visible =
        |bytes: &[u8]| String::from_utf8_lossy(bytes).replace('\r', "␍").replace(" \n", "␠\n");
    let (expected, found) = (visible(expected), visible(found));
    let diff = TextDiff::from_lines(&expected, &found);
    let diff = diff.unified_diff().header("expected", "found").to_string();
    bail!("the output differs\n{}", diff.lines().take(60).format("\n"))
}
