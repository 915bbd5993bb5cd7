//! What `stress` and `grade` must not blame, and what they must not let pass.

use crate::common::compile::optimised_textbook;
use crate::common::{run, Folder, Ran};

fn shell(call: &str, script: &str) -> Ran {
    Folder::new().run(call, &["--", "sh", "-c", script], "")
}

#[test]
fn a_time_out_counts_only_if_a_rerun_confirms_it() {
    let script = "[ -e started ] || { : > started; sleep 1000; }; exec $guns";
    for call in ["guns stress --seed 1", "guns grade"] {
        shell(&format!("{call} --group small --timeout 0.2"), script).says(0, "not on a rerun");
    }
}

#[test]
fn a_wrong_answer_that_does_not_repeat_is_reported_at_once() {
    let folder = Folder::new();
    let script = "echo >> runs; [ $(wc -l < runs) = 2 ] || exec $guns";
    let ran = folder.run("guns stress --seed 1 --", &["sh", "-c", script], "");
    ran.says(1, "Not repeatable");
    assert_eq!(folder.read("runs").len(), 3);
    run("guns validate", folder.read("guns-failure-1.in")).says(0, "valid: 200 cases");
}

#[test]
fn a_warning_beside_right_answers_is_shown() {
    let script = "echo a.cpp:3:9: runtime error: signed integer overflow >&2; exec $guns";
    let ran = shell("guns stress --seed 1 --group small", script);
    ran.says(0, "all right");
    ran.says(0, "A sanitizer warned: a.cpp:3:9: runtime error: signed integer overflow");
}

#[test]
fn a_word_after_a_knightmare_game_changes_no_verdict() {
    let call = "knightmare stress --seed 1 --group easy";
    shell(call, "$textbook knightmare never-blocks; echo bye").says(1, "lost: ");
    let ran = shell("knightmare grade --group easy", "$knightmare; echo bye");
    ran.says(
        0,
        "Score: 50 of 50\nIt wrote more after its winning move, which a judge ignores: \"bye\"",
    );
}

#[test]
#[ignore = "slow"]
fn a_knightmare_player_for_the_easy_version_is_told_that_it_passed_that() {
    let player = [optimised_textbook(), "knightmare", "small-array"];
    let stress =
        |more: &str| Folder::new().run(&format!("knightmare stress {more} --"), &player, "");
    stress("--seed 1").says(1, "Group easy passed");
    stress("--seed 1 --group easy").says(0, "all won");
}

#[test]
#[ignore = "slow"]
fn the_snake_family_of_guns_catches_deep_recursion() {
    let textbook = optimised_textbook();
    let script = format!("$guns gen snake --seed 1 | '{textbook}' guns deep-recursion; echo $?");
    let ran = Folder::new().shell(&script);
    assert!(ran.stdout != "0\n" && ran.stderr.contains("overflowed its stack"), "{ran:?}");
}

#[test]
fn the_knightmare_referee_on_its_own_streams_reads_nothing_after_the_win() {
    let folder = Folder::new().with("game", "8 8 2 3 1 8");
    let ran = folder.run("knightmare judge game", &[], "WHITE\n4 4\njunk\n");
    assert!(ran.status == 0 && ran.stderr.contains("won: ") && !ran.stderr.contains("junk"));
}
