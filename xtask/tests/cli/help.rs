//! The help texts, as snapshots.

use assert_cmd::Command;

use crate::common::program;

test_each!(every_help_has_an_example);
fn every_help_has_an_example(name: &str) {
    let judging = if name == "knightmare" { "judge" } else { "check" };
    let mut all = String::new();
    for command in ["", "explain", "draw", judging, "validate", "gen", "stress", "grade"] {
        let mut call = Command::new(program(name));
        let shown =
            call.args(command.split_whitespace()).arg("--help").assert().success().stderr("");
        let help = str::from_utf8(&shown.get_output().stdout).unwrap();
        assert!(help.split_once("Example").unwrap().1.contains(&format!("{name} {command}")));
        all += &format!("$ {name} {command} --help\n{help}\n");
    }
    insta::assert_snapshot!(name, all);
}

#[test]
fn xtask() {
    let shown = Command::new(program("xtask")).arg("--help").assert().success();
    insta::assert_snapshot!(str::from_utf8(&shown.get_output().stdout).unwrap());
}
