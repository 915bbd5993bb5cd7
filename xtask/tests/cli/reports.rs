//! The tables and reports of `grade`, `stress` and `judge`, as snapshots.

use assert_cmd::Command;
use gridflow::tool::text::shell_word;
use insta::assert_snapshot;

use crate::common::compile::optimised_textbook;
use crate::common::{program, Folder};

const RIGHT: &str = "#!/bin/sh\nexec $guns\n";

/// Standard output and then standard error, of a run in which a solution fails.
fn failing(folder: &Folder, name: &str, arguments: &[&str]) -> String {
    let failed =
        Command::new(program(name)).args(arguments).current_dir(folder.path("")).assert().code(1);
    let output = failed.get_output();
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

/// Times and sizes vary from run to run.
fn without_figures() -> impl Drop {
    let mut settings = insta::Settings::clone_current();
    settings.add_filter(r"\d\.\d\d +\d+", "T.TT  MB");
    settings.add_filter(r"\d\.\d\d,\d+", "T.TT,MB");
    settings.bind_to_scope()
}

#[test]
fn a_class() {
    let _filter = without_figures();
    let folder = Folder::new()
        .with_script("class/right", RIGHT)
        .with("class/wrong/src/main.py", "print(0)")
        .with("class/crashing.py", "import sys\nsys.exit('no idea')")
        .with("class/undecided/a.py", "")
        .with("class/undecided/b.py", "")
        .with("class/packed/work.zip", "");
    let table =
        failing(&folder, "guns", &["grade", "--group", "small", "class", "--reports", "out"]);
    assert_snapshot!("table", table);
    assert_snapshot!(
        "csv",
        failing(&folder, "guns", &["grade", "--group", "small", "--csv", "class"])
    );
    let reports = ["right", "wrong", "crashing.py", "undecided", "packed"];
    assert_snapshot!(
        "reports",
        reports.map(|name| folder.read(&format!("out/{name}.txt"))).join("\n---\n")
    );
}

#[test]
#[ignore = "slow"]
fn one_solution_of_knights() {
    let _filter = without_figures();
    let script = format!("#!/bin/sh\nexec '{}' knights unlimited-exits", optimised_textbook());
    let folder = Folder::new().with_script("solution", &script);
    assert_snapshot!(failing(&folder, "knights", &["grade", "solution"]));
}

#[test]
fn stress_on_guns() {
    let arguments =
        ["stress", "--seed", "1", "--", program("textbook"), "guns", "protector-ignored"];
    assert_snapshot!(failing(&Folder::new(), "guns", &arguments));
}

#[test]
fn stress_on_knightmare() {
    let arguments =
        ["stress", "--seed", "1", "--", program("textbook"), "knightmare", "nearer-side"];
    let report = failing(&Folder::new(), "knightmare", &arguments);
    assert_snapshot!(report.replace(&shell_word(program("textbook").as_ref()), "textbook"));
}
