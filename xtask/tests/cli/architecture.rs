//! Each "never imports" of ARCHITECTURE.md.

use std::fs;
use std::path::{Path, PathBuf};

use xtask::folder::{files, has_extension};
use xtask::workspace::{root, Problem};

use crate::run::for_each;

fn sources(path: &Path) -> Vec<PathBuf> {
    match files(path) {
        Ok(entries) => entries.iter().flat_map(|entry| sources(entry)).collect(),
        Err(_) => Vec::from_iter(has_extension(path, "rs").then(|| path.to_owned())),
    }
}

/// Checks the code, without its comments, of every file in a folder of `crates`.
fn assert_of_code(folder: &str, check: impl Fn(&str)) {
    let sources = sources(&root().join("crates").join(folder));
    assert!(!sources.is_empty(), "{folder} has no code");
    for_each(sources, |path| {
        let text = fs::read_to_string(path).unwrap();
        check(&text.lines().filter(|line| !line.trim().starts_with("//")).collect::<String>());
    });
}

fn assert_never_names(folder: &str, banned: &[&str]) {
    assert_of_code(folder, |code| {
        let mut names = code.split(|c: char| !c.is_alphanumeric() && c != '_');
        assert_eq!(names.find(|name| banned.contains(name)), None);
    });
}

#[test]
fn checkers_and_validators_use_nothing_of_a_solver_but_its_plain_data() {
    let data = ["solve::Cave;", "solve::Map;", "solve::RowColumn;", "solve::{Map, RowColumn};"];
    for problem in Problem::ALL {
        let folder = format!("{}/src/verify", problem.name());
        assert_of_code(&folder, |code| {
            for path in code.split("crate::").skip(1) {
                assert!(data.iter().any(|it| path.starts_with(it)), "crate::{path:.40}");
            }
            assert!(
                !code.contains("super::super")
                    && !code.contains(" Map::")
                    && !code.contains("Cave::")
            );
        });
        let engines = ["max_flow", "Flow", "matching", "knight_distance", "warning"];
        assert_never_names(&folder, &engines);
        assert_never_names(&folder, &["Scanner", "Reader", "Cases", "scanner"]);
    }
    // A method of the plain data could bring the solver's code in with it.
    assert_of_code("guns/src/solve/map.rs", |code| assert_eq!(code.matches("pub fn").count(), 1));
    assert_of_code("knights/src/solve/cave.rs", |code| assert!(!code.contains("pub fn")));
    assert_never_names("gridflow/src/contest/strict.rs", &["Scanner", "Reader", "scanner"]);
}

#[test]
fn algorithms_do_no_io_and_never_import_what_stands_on_them() {
    for folder in ["grid", "paths", "escape", "matching", "disjoint.rs"] {
        assert_never_names(
            &format!("gridflow/src/{folder}"),
            &["tool", "contest", "scan", "io", "fs"],
        );
    }
    assert_never_names("gridflow/src/paths", &["escape", "matching"]);
    assert_never_names("gridflow/src/contest", &["tool"]);
}

#[test]
fn solvers_import_no_other_room_and_no_other_problem() {
    for problem in Problem::ALL {
        let name = problem.name();
        assert_never_names(&format!("{name}/src/solve"), &["tool", "crate"]);
        let manifest =
            fs::read_to_string(root().join("crates").join(name).join("Cargo.toml")).unwrap();
        for other in Problem::ALL.map(Problem::name) {
            assert!(!manifest.lines().any(|line| line.starts_with(other)), "{name} needs {other}");
        }
    }
}
