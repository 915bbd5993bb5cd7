//! `check` as a command. The reasons for which a certificate fails are tested beside the checkers.

use crate::run::{fixture, run, Folder, Ran};

fn check(name: &str, output: &str) -> Ran {
    let folder =
        Folder::new().with("in", fixture(&format!("{name}/sample.in"))).with("out", output);
    folder.run(name, &["check", "in", "out"], "")
}

#[test]
fn plain_answers_are_compared_with_the_optimum() {
    check("knights", "5\r\n 4").says(0, "ok: 2 cases");
    check("knights", "5\n5\n").says(1, "case 2: expected 4, found 5");
    check("knights", "5\n").says(1, "case 2: the output ends before this case");
    check("knights", "5\n4\n4\n").says(1, "expected nothing after 2 cases, found \"4\"");
    check("guns", "3\n6\n").says(0, "ok: 2 cases");
    check("guns", "three\n0\n").says(1, "case 1: expected 3, found \"three\"");
}

#[test]
fn certificates_pass_whole_and_fail_when_cut_off() {
    for name in ["knights", "guns"] {
        let proof =
            run(&format!("{name} explain --json"), fixture(&format!("{name}/sample.in"))).clean();
        check(name, &proof).says(0, "ok: 2 cases");
        check(name, &proof.replace(',', ",\r\n  ")).says(0, "ok: 2 cases");
        check(name, &proof[..proof.len() - 5]).says(1, "case 2: the certificate is cut off");
        check(name, &proof.replace("answer", "reply")).says(1, "missing field `answer`");
        check(name, &proof.replace("[[", "[[-"))
            .says(1, "case 1: the certificate is malformed at line 1");
    }
}

#[test]
fn the_bonus_has_answers_certificates_and_pictures_of_its_own() {
    let folder = Folder::new().with("in", "3 3\nFFF\nFFF\nFFF\n0 0\n");
    assert_eq!(folder.run("guns --add-protectors in", &[], "").clean(), "8\n");
    let proof = folder.run("guns explain --add-protectors --json in", &[], "").clean();
    folder.run("guns check --add-protectors in -", &[], &proof).says(0, "ok");
    let smaller = r#"{"answer":1,"guns":[[0,0]],"protectors":[]}"#;
    folder.run("guns check --add-protectors in -", &[], smaller).says(1, "expected 8, found 1");
    folder.run("guns draw --add-protectors --effort 2 in", &[], "").says(0, "1  + o +\n");
    assert_eq!(folder.run("guns --effort 2 in", &[], "").status, 2);
}

#[test]
fn a_bad_input_or_a_wrong_jury_is_not_the_contestants_fault() {
    let folder = Folder::new()
        .with("in", fixture("guns/sample.in"))
        .with("right", "3 6")
        .with("wrong", "3 7");
    folder.run("guns check in right right", &[], "").says(0, "ok");
    folder.run("guns check in wrong right", &[], "").says(1, "case 2");
    folder.run("guns check in right wrong", &[], "").refuses("the jury's answer is wrong: case 2");
    folder.run("guns check in right -", &[], "3 6 7").refuses("the jury's answer is wrong");
    folder.run("guns check right right", &[], "").refuses("line 1");
}

#[test]
#[cfg(unix)]
fn check_and_stress_have_one_rule_for_answers() {
    for spoil in [r"sed s/^/0/", r"sed s/^/+/", r"{ printf '\357\273\277'; cat; printf '\032'; }"] {
        let folder = Folder::new()
            .with("in", fixture("guns/sample.in"))
            .with("sol", format!("$guns | {spoil}"));
        folder.shell("sh sol < in | $guns check in -").says(0, "ok");
        folder.shell("$guns stress --seed 1 -- sh sol").says(0, "ok");
    }
    check("knights", &format!("{}5 4", "0".repeat(99))).says(0, "ok");
    check("knights", &format!("{}54", "0".repeat(96))).says(1, "expected 5, found 54");
}
