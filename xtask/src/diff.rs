//! Differences between what a program wrote and what it should have.

use std::path::Path;

use anyhow::{ensure, Result};
use itertools::Itertools;
use similar::TextDiff;

use crate::workspace::root;

const MAX_LINES: usize = 60;

/// `path` from the root of the workspace, if it is inside.
pub fn brief(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

/// Fails with a diff unless the bytes are the same.
pub fn compare(expected: &[u8], found: &[u8]) -> Result<()> {
    ensure!(expected == found, "-expected +found\n{}", changes(expected, found, 1));
    Ok(())
}

/// The first lines that differ, each with its number, and `context` equal lines around them.
pub fn changes(old: &[u8], new: &[u8], context: usize) -> String {
    if str::from_utf8(old).is_err() {
        return "(not text)".into();
    }
    let [old, new] = [old, new].map(String::from_utf8_lossy);
    let diff = TextDiff::from_lines(&old, &new);
    let operations = diff.grouped_ops(context).concat();
    let lines = operations.iter().flat_map(|it| diff.iter_changes(it)).map(|change| {
        let number = change.old_index().or(change.new_index()).unwrap_or_default() + 1;
        let text = change.value().replace('\r', "␍").replace(" \n", "␠\n");
        let note = if change.missing_newline() { " (no newline)" } else { "" };
        format!("{number:>3} {}{}{note}", change.tag(), text.trim_end_matches('\n'))
    });
    lines.take(MAX_LINES).join("\n")
}
