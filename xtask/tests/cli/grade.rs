//! `grade` on one solution and on a class.

use itertools::Itertools;

use crate::common::{run, Folder};

fn script(body: &str) -> String {
    format!("#!/bin/sh\n{body}\n")
}

#[test]
fn one_solution_gets_its_groups_and_the_command_for_its_first_failure() {
    // It is right only while C is 2.
    let folder = Folder::new();
    let body = "cat > in; [ $(sed -n '2s/.* //p' in) = 2 ] && exec $knights in; echo 0";
    let ran = folder.run("knights grade --", &["sh", "-c", body], "");
    let columns = |line: &str| line.split_whitespace().take(3).join(" ");
    let rows = ran.stdout.lines().skip(1).take(3).map(columns).collect_vec();
    assert_eq!(rows, ["c2 40/40 ok", "c1 0/40 wrong", "any 0/20 wrong"], "{ran:?}");
    ran.says(1, "knights gen --test c1-small-full\nScore: 40 of 100");
    // The last group stopped at its first test too.
    assert_eq!(run("knights gen --test any-small-full", "").clean(), folder.read("in"));
}

#[test]
#[ignore = "slow"]
fn each_solution_of_a_class_costs_only_its_own_row() {
    let folder = Folder::new()
        .with_script("a-hangs", &script("sleep 1000"))
        .with_script("b-floods", &script("yes"))
        .with("c-broken.c", "int main( {")
        .with_script("d-right", &script("exec $guns"))
        .with_script("e-lost", "#!/no/such/shell\n")
        .with("notes.txt", "");
    let ran = folder.run("guns grade --group small --timeout 0.2 --csv .", &[], "");
    let rows = ran.stdout.lines().map(|row| row.split(',').take(4).join(",")).collect_vec();
    let expected = [
        "solution,score,verdict,test",
        "./d-right,40,ok,",
        "./a-hangs,0,time-out,small-edges",
        "./b-floods,0,wrong answer,small-edges",
        "./c-broken.c,,compile error,",
        "./e-lost,,cannot start,",
        "./notes.txt,,no program,",
    ];
    assert_eq!(rows, expected, "{ran:?}");
    ran.says(1, "test,cpu_seconds,megabytes\n");
}

#[test]
fn file_names_stay_text() {
    let names = ["=SUM(1,2)", "\x1b[2Jx", "a;@b\n\"c"];
    let folder = names.iter().fold(Folder::new(), |it, name| it.with_script(name, &script("")));
    let score = folder.run("guns grade --group small --csv", &names, "");
    for cell in ["\n\"'=SUM(1,2)\",0,", "\n\\u{1b}[2Jx,0,", "\n\"a;'@b\\n\"\"c\",0,"] {
        score.says(1, cell);
    }
    folder.run("guns grade --group small", &names, "").says(1, "\n\\u{1b}[2Jx ");
}

#[test]
fn tests_have_distinct_names() {
    let names = run("knightmare grade --list", "").clean();
    assert!(names.lines().all_unique() && names.lines().count() > 100);
}

#[test]
fn a_family_may_be_named_as_in_a_report() {
    let map = |family: &str| run(&format!("guns gen {family} --size 30 --seed 1"), "").clean();
    assert_eq!(map("protectors-1pc"), map("protectors-1%"));
    assert_eq!(map("protectors-0_2pc"), map("protectors-0.2%"));
}

#[test]
fn a_right_output_with_a_failing_status_is_explained() {
    let ran = Folder::new().run("guns grade --group small --", &["sh", "-c", "$guns; exit 1"], "");
    ran.says(1, "exit status: 1. Its output was right");
}
