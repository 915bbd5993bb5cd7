//! The bundles, built as a judge would build them.

use std::process::Command;

use xtask::folder::inputs;
use xtask::workspace::{succeed, Problem};

use crate::run::{assert_solves, for_each, Folder};

#[test]
fn every_bundle_answers_the_fixtures() {
    for_each(Problem::ALL, |&problem| {
        let folder = Folder::new().with("main.rs", xtask::bundle::source(problem).unwrap());
        let program = folder.path("main").with_extension(std::env::consts::EXE_EXTENSION);
        let mut compiler = Command::new("rustc");
        succeed(compiler.args(["--edition=2021", "-o"]).args([&program, &folder.path("main.rs")]))
            .unwrap();
        for_each(inputs(&problem.fixtures()).unwrap(), |input| {
            assert_solves(problem, &program, input)
        });
    });
}
