//! Anything ambiguous is refused with its line and cause, and never answered. The messages, and the
//! answers to any earlier cases, are snapshots.

use assert_cmd::Command;
use insta::assert_snapshot;

use crate::common::{program, Folder};

/// What `call` says of `input`. It must end with status 2.
fn refusal(call: &str, input: &str) -> String {
    let folder = Folder::new();
    let mut words = call.split(' ');
    let mut command = Command::new(program(words.next().unwrap()));
    let refused =
        command.args(words).current_dir(folder.path("")).write_stdin(input).assert().code(2);
    let output = refused.get_output();
    String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap()
}

fn refusals(call: &str, inputs: &[&str]) -> String {
    inputs.iter().map(|input| format!("< {input:?}\n{}\n", refusal(call, input))).collect()
}

#[test]
fn knights() {
    let inputs = [
        "",
        "Sample input\n1\n1 1 0 1\n",
        "2\n1 1 1 1\n0 0\n",
        "1\n1 1 1 1\n0 0\n1 1 0 1\n",
        "1\n3 3 1 1\n0 0 1 1\n",
        "1\n3 3 2 1\n0 0\n",
        "2\n1 1 0 1\n3 3 1 1\n-1 0\n",
        "1\n3 3 1 1.5\n0 0\n",
        "1\n3 3 1 18446744073709551616\n0 0\n",
        "1\n3 3 2 1\n1 1 3 3\n",
        "1\n2 5 1 1\n4 0\n",
        "3 3 5 1\n0 1 1 0 1 1 1 2 2 1\n",
        "3 4 5 2\n0 2 1 1 1 2 2 2 1 3\n",
        "1\n0 0 1 1\n0 0\n",
        "1\n3 3 1 1\n\x1b[2J 0\n",
        "1\n10001 10000 0 1\n",
        "1\n3 3 2 1\n0 1 3 3\n",
    ];
    assert_snapshot!(refusals("knights", &inputs));
}

#[test]
fn knights_validate() {
    let inputs = [
        "31\n",
        "1\n51 1 0 1\n\n",
        "1\n1 1 1 5\n0 0\n",
        "1\n2 2 2 1\n0 1 0 1\n",
        "1\n2 2 2 1\n0 1\n1 1\n",
        "1\n2 2 1 1\n0  1\n",
        "1\n2 2 1 1\n00 1\n",
        "1\r\n1 1 0 1\r\n",
        "1\n2 2 1 1\n0 1",
    ];
    assert_snapshot!(refusals("knights validate", &inputs));
}

#[test]
fn guns() {
    let inputs = [
        "",
        "Map 1\n1 1\nF\n0 0\n",
        "1 1\nF\n2 3\nFFF\nFF\n0 0\n",
        "2 2\nFF\nFFFFF\n0 0\n",
        "2 3\nFF\nFFFF\n0 0\n",
        "2 3\nFF\nFF\nFF\n0 0\n",
        "3 2\nFFF\nFFF\n0 0\n",
        "2 1\nF F\n0 0\n",
        "1 2\nFF\nFF\n0 0\n",
        "2 2\nFF\n0 0\n",
        "2 2\nFF\n",
        "1 3\nF.F\n0 0\n",
        "1 2\nFF;\n0 0\n",
        "0 3\n0 0\n",
        "-1 3\n",
        "1 1\nF\n0 0\n1 1\nF\n",
        "100000 100000\n",
    ];
    assert_snapshot!(refusals("guns", &inputs));
}

#[test]
fn guns_validate() {
    let inputs = ["1 1\nF\n", "1 1\nf\n0 0\n", "1 701\n", "3 3\nFFG\nFFF\nGFF\n0 0\n"];
    assert_snapshot!(refusals("guns validate", &inputs));
}

#[test]
fn knightmare() {
    let inputs = [
        "",
        "7 8\n1 1 2 2\n",
        "1002 8\n1 1 2 2\n",
        "8 8\n0 1 2 2\n",
        "6 10\n1 1 9 2\n",
        "8 8\n2 2 2 2\n",
        "8 8\n1 1 5 4\n",
        "6 6\n4 4 2 2\n",
        "6 6\n4 4 2 2\n4 5\n",
        "6 6\n4 4 2 2\n-1 3\n",
    ];
    assert_snapshot!(refusals("knightmare", &inputs));
}

#[test]
fn knightmare_validate() {
    let inputs = ["6 7\n1 1 2 2\n", "6 6\n3 3 2 2\n", "6 6 1 1 2 2\n"];
    assert_snapshot!(refusals("knightmare validate", &inputs));
}

#[test]
fn guns_too_many_cells() {
    let input = format!("700 700\n{}1 1\nF\n0 0\n", format!("{}\n", "F".repeat(700)).repeat(700));
    assert_snapshot!(refusal("guns validate", &input));
}

#[test]
#[cfg(unix)]
fn calls_of_knights_guns_and_knightmare() {
    let calls = [
        "knights missing.txt",
        "knightmare .",
        "guns --no-such-flag",
        "guns --effort 2",
        "knights gen --seed 1 full --size 10001",
        "guns gen --seed 1 --size 0",
        "knightmare gen --seed 1 --size 7",
        "guns gen --test full-nothing",
        "guns grade",
        "guns grade missing.cpp",
        "guns grade .",
        "guns grade --group large -- true",
        "guns stress --timeout 0 -- true",
        "knightmare judge",
        "fourth_problem explain",
    ];
    assert_snapshot!(
        "calls",
        calls.map(|call| format!("$ {call}\n{}\n", refusal(call, ""))).concat()
    );
}
