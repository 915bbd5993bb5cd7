//! Runs the fixtures through the real binaries.

use std::fs;
use std::path::Path;

use anyhow::{ensure, Result};
use itertools::Itertools;

use super::snapshots::Snapshots;
use crate::findings::{brief, Findings};
use crate::folder::{self, has_extension, output};
use crate::workspace::Problem;

/// A fixture with a longer explanation gets no snapshot, since no one would read its diff.
const MOST_SNAPSHOT_BYTES: usize = 8000;

pub fn run(problem: Problem, binary: &Path, snapshots: &mut Snapshots, findings: &mut Findings) {
    let folder = problem.fixtures();
    findings.note(brief(&folder), find_strays(&folder));
    for input in folder::inputs(&folder).unwrap_or_default() {
        let name = brief(&input);
        findings.note(&name, solve(problem, binary, binary, &input));
        let stem = input.file_stem().unwrap_or_default().to_string_lossy();
        let snapshot = format!("{}-{stem}", problem.name());
        match findings.note(format_args!("the proof of {name}"), proof(problem, binary, &input)) {
            Some(text) if text.len() > MOST_SNAPSHOT_BYTES => {}
            Some(text) => {
                findings.note(
                    format_args!("the snapshot of {name}"),
                    snapshots.compare(&snapshot, &text),
                );
            }
            None => snapshots.keep(&snapshot),
        }
    }
}

/// Other tools choke on anything but pairs of `.in` and `.out`.
fn find_strays(folder: &Path) -> Result<()> {
    folder::inputs(folder)?;
    let belongs = |path: &Path| {
        has_extension(path, "in")
            || has_extension(path, "out") && path.with_extension("in").exists()
    };
    let strays = folder::files(folder)?.into_iter().filter(|path| !belongs(path));
    let strays = strays.map(|path| brief(&path)).join(", ");
    ensure!(strays.is_empty(), "not part of a fixture: {strays}");
    Ok(())
}

/// Compares what `solver` says with the `.out`. A player must also beat `binary`'s referee.
pub fn solve(problem: Problem, solver: &Path, binary: &Path, input: &Path) -> Result<()> {
    folder::answer(solver, input)?;
    if problem == Problem::Knightmare {
        // Without the fixture's own moves, the referee plays the exact table's best defence.
        let position = fs::read_to_string(input)?.split_whitespace().take(6).join(" ");
        let judge = ["judge", "--timeout", "30", "--", &solver.to_string_lossy()];
        output(binary, &judge, position.as_bytes())?;
    }
    Ok(())
}

/// The explanation and the certificate, once `check` has accepted that.
fn proof(problem: Problem, binary: &Path, input: &Path) -> Result<String> {
    let text = fs::read(input)?;
    let certificate = output(binary, &["explain", "--json"], &text)?;
    if problem != Problem::Knightmare {
        output(binary, &["check", &input.to_string_lossy(), "-"], certificate.as_bytes())?;
    }
    Ok(format!("{}\n{certificate}", output(binary, &["explain"], &text)?))
}
