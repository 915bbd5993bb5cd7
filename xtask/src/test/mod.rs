//! `cargo xtask test`. No failure stops a later stage, so one run shows them all.

mod docs;
mod fixtures;
mod snapshots;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::findings::{brief, Findings};
use crate::workspace::{cargo, succeed, Problem, Programs};
use crate::{bundle, folder};
use snapshots::Snapshots;

pub fn run(bless: bool) -> Result<()> {
    let mut snapshots = Snapshots::new(bless);
    let programs = Programs::build(&[])?;
    let mut findings = Findings::default();

    println!("Unit, property, command-line and doc tests");
    let mut tests = cargo(&["test", "--workspace", "--no-fail-fast", "--quiet"]);
    findings.note("cargo test", succeed(&mut tests));

    println!("Fixtures, certificates and snapshots");
    for problem in Problem::ALL {
        fixtures::run(problem, programs.of(problem), &mut snapshots, &mut findings);
    }
    findings.note("fixtures/snapshots", snapshots.find_orphans());

    println!("Bundles");
    let scratch = tempfile::tempdir()?;
    for problem in Problem::ALL {
        let name = format!("the bundle of {}", problem.name());
        let Some(bundle) = findings.note(&name, compile(problem, scratch.path())) else { continue };
        for input in folder::inputs(&problem.fixtures()).unwrap_or_default() {
            let result = fixtures::solve(problem, &bundle, programs.of(problem), &input);
            findings.note(format_args!("{name} on {}", brief(&input)), result);
        }
    }

    println!("Examples and figures in the docs");
    docs::run(&programs, bless, &mut findings)?;
    findings.conclude()
}

/// Builds a bundle as a judge would.
fn compile(problem: Problem, scratch: &Path) -> Result<PathBuf> {
    let program = scratch.join(problem.name()).with_extension(std::env::consts::EXE_EXTENSION);
    let source = program.with_extension("rs");
    fs::write(&source, bundle::source(problem)?)?;
    succeed(
        Command::new("rustc").args(["-O", "--edition", "2021", "-o"]).arg(&program).arg(source),
    )?;
    Ok(program)
}
