//! `check` as a command. The reasons for which a certificate fails are tested beside the checkers.

use crate::common::{fixture, run, Folder, Ran};

fn check(name: &str, output: &str) -> Ran {
    let folder =
        Folder::new().with("in", fixture(&format!("{name}/sample.in"))).with("out", output);
    folder.run(name, &["check", "in", "out"], "")
}

#[test]
fn plain_answers_of_knights_and_guns_are_compared_with_the_optimum() {
    check("knights", "5\r\n 4").says(0, "ok: 2 cases");
    check("knights", "5\n5\n").says(1, "case 2: expected 4, found 5");
    check("knights", "5\n").says(1, "case 2: the output ends before this case");
    check("knights", "5\n4\n4\n").says(1, "expected nothing after 2 cases, found \"4\"");
    check("guns", "3\n6\n").says(0, "ok: 2 cases");
    check("guns", "three\n0\n").says(1, "case 1: expected 3, found \"three\"");
}

test_each!(certificates_pass_whole_and_fail_when_cut_off: knights, guns);
fn certificates_pass_whole_and_fail_when_cut_off(name: &str) {
    let proof =
        run(&format!("{name} explain --json"), fixture(&format!("{name}/sample.in"))).clean();
    check(name, &proof).says(0, "ok: 2 cases");
    check(name, &proof.replace(',', ",\r\n  ")).says(0, "ok: 2 cases");
    check(name, &proof[..proof.len() - 5]).says(1, "case 2: the certificate is cut off");
    check(name, &proof.replace("answer", "reply")).says(1, "missing field `answer`");
    check(name, &proof.replace("[[", "[[-"))
        .says(1, "case 1: the certificate is malformed at line 1");
}

#[test]
fn the_guns_bonus_has_answers_certificates_and_pictures_of_its_own() {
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
fn a_guns_bonus_output_must_be_as_good_as_the_best_placement_known() {
    let folder = Folder::new().with("in", "5 5\n".to_owned() + &"FFFFF\n".repeat(5));
    let check = |output: &str| folder.run("guns check --add-protectors in -", &[], output);
    for output in [
        "0..999999",
        r#"{"answer":0,"bound":999999,"guns":[],"protectors":[]}"#,
        r#"{"answer":0,"bound":25,"guns":[],"protectors":[],"unit":1,"prices":[[1,1,1,0]]}"#,
    ] {
        check(output).says(1, "a better solution is known");
    }
}

#[test]
fn guns_prices_spare_the_search_and_an_unproven_number_is_not_the_optimum() {
    let map = run("guns gen protectors-5% --size 60 --seed 1", "").clean();
    let proof = run("guns explain --add-protectors --json", &map).clean();
    let mut old: serde_json::Value = serde_json::from_str(&proof).unwrap();
    let [low, high] = ["answer", "bound"].map(|field| old[field].to_string());
    assert_ne!(low, high);
    old.as_object_mut().unwrap().retain(|field, _| field != "prices" && field != "unit");
    let files = [
        ("in", map),
        ("new", proof),
        ("old", old.to_string()),
        ("range", format!("{low}..{high}")),
        ("low", low),
        ("high", high),
    ];
    let folder = files.iter().fold(Folder::new(), |folder, (name, text)| folder.with(name, text));
    let check =
        |files: &str| folder.run(&format!("guns check --add-protectors in {files}"), &[], "");
    assert_eq!(check("new high").clean(), "ok: 1 case\n");
    let searched = check("old");
    searched.says(0, "ok");
    assert!(searched.stderr.replace('\n', " ").contains("its own search"), "{searched:?}");
    // A range that is all we know is right. A number inside it is decided only by the jury.
    for files in ["range", "range high", "low low", "high high"] {
        check(files).says(0, "ok");
    }
    check("low high").says(1, "case 1: expected");
    check("high low").says(1, "case 1: expected");
    for files in ["low", "high", "high range", "high new"] {
        check(files).refuses("case 1: cannot prove or refute");
    }
}

#[test]
fn a_bad_input_or_a_wrong_jury_is_not_the_contestants_fault() {
    let folder = Folder::new()
        .with("in", fixture("guns/sample.in"))
        .with("right", "3 6")
        .with("wrong", "3 7");
    folder.run("guns check in right right", &[], "").says(0, "ok");
    folder.run("guns check in wrong right", &[], "").says(1, "case 2");
    folder.run("guns check in right wrong", &[], "").refuses("case 2: the jury's answer is wrong");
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
        folder.shell("$guns stress --seed 1 --group small -- sh sol").says(0, "ok");
    }
    check("knights", &format!("{}5 4", "0".repeat(99))).says(0, "ok");
    check("knights", &format!("{}54", "0".repeat(96))).says(1, "expected 5, found 54");
}
