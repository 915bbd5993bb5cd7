//! Every verdict of the Knightmare judge.

use crate::common::{program, Dialogue, Folder, Ran};

/// White wins this at once, by `4 4`.
const SAMPLE: &str = "8 8\n2 3 1 8\n";

fn judge(position: &str, timeout: &str, script: &str) -> Ran {
    Folder::new().run(
        &format!("knightmare judge --timeout {timeout} --"),
        &["sh", "-c", script],
        position,
    )
}

#[test]
fn verdicts_do_not_depend_on_a_race_with_the_exit() {
    for [script, verdict] in [
        ["echo WHITE; echo 4 4", "\nwon: White wins in 1 move"],
        [
            "echo BLACK",
            "\nlost: White wins in 1 move, on its target (4, 4)\nThe player took the losing side",
        ],
        [
            "echo WHITE; echo 3 3; kill -KILL $$",
            "\nillegal move: (2, 3) to (3, 3) is not a knight's move",
        ],
        ["echo WHITE; echo 0 2; exit 3", "\nillegal move: (2, 3) to (0, 2) leaves the board"],
        ["echo white", "\nmalformed output: expected WHITE or BLACK, found \"white\""],
        [
            "echo WHITE; echo 4",
            "\nmalformed output: expected a column, found the end of the output",
        ],
        ["echo WHITE; echo 4 4; echo 6 5", "\nwon: White wins in 1 move"],
        ["yes", "\nmalformed output: expected WHITE or BLACK, found \"y\""],
        ["yes | tr -d '\\n'", "\nmalformed output: expected WHITE or BLACK, found \"yyy"],
        ["echo WHITE; echo oops >&2; exit 3", "  oops\n\ncrash: it ended with exit status: 3"],
        ["echo WHITE; echo 4 4; exit 3", "\ncrash: "],
    ] {
        let first = judge(SAMPLE, "60", script);
        first.says(i32::from(!verdict.contains("won")), verdict);
        for _ in 1..10 {
            assert_eq!(
                judge(SAMPLE, "60", script).stdout.lines().last(),
                first.stdout.lines().last()
            );
        }
    }
}

#[test]
fn a_player_who_keeps_us_waiting_gets_a_hint() {
    for [script, verdict] in [
        ["read a; read b; read c; echo WHITE", "Does the player flush"],
        ["cat > /dev/null; echo WHITE", "only at the end of its input"],
        ["yes ''", "time-out: "],
        ["echo WHITE; printf '4 4'; sleep 100", "end each line with a newline"],
        ["echo WHITE; echo 4 4; sleep 100", "did not exit after winning"],
    ] {
        judge(SAMPLE, "0.05", script).says(1, verdict);
    }
}

#[test]
fn a_player_that_reads_on_after_its_win_has_won() {
    let ran = judge(SAMPLE, "60", "echo WHITE; echo 4 4; cat > /dev/null");
    ran.says(0, "\nwon: White wins in 1 move");
    ran.says(0, "It waited for input after its winning move");
}

#[test]
fn start_up_has_its_own_allowance() {
    let slow = "i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done; exec $knightmare";
    judge(SAMPLE, "0.05", slow).says(0, "won: ");
    judge(SAMPLE, "0.2", "sleep 0.8; exec $knightmare").says(0, "won: ");
}

#[test]
fn the_move_that_throws_the_win_away_is_named() {
    let ran = judge("8 8\n2 3 4 2\n", "60", "echo WHITE; echo 1 1");
    ran.says(1, "  > WHITE\n  > 1 1\n");
    ran.says(1, "threw the win away at its move 1, to (1, 1). A move to (4, 2) keeps it.");
}

#[test]
fn nonsense_from_a_lost_position_is_blamed_on_the_losing_move() {
    let ran = judge("40 40\n1 1 30 30\n", "60", "echo WHITE; echo -1 x");
    ran.says(1, "\nlost: The player took the losing side: Black wins from this start.\nAfter that: malformed");
}

#[test]
fn a_game_without_a_winner_after_350_moves_is_a_draw() {
    // Both knights shuffle where they are, and White could always go home first.
    let position = format!("40 40\n17 17 40 40\n{}", "39 38\n40 40\n".repeat(175));
    let shuffle = "echo WHITE; while :; do echo 16 15; echo 17 17; done";
    let ran = judge(&position, "60", shuffle);
    ran.says(1, "\ndraw: no winner after 350 moves");
    assert_eq!(ran.stdout.matches("  > 1").count(), 350);
}

#[test]
fn a_move_in_the_file_cannot_make_the_referee_slip() {
    judge("8 8\n2 3 1 8\n1 1\n", "60", "echo BLACK").says(1, "lost: White wins in 1 move");
}

#[test]
#[ignore = "slow"]
fn the_referee_wins_what_it_can_on_the_largest_board() {
    let folder = Folder::new();
    for family in ["photo-finish", "block", "escape"] {
        let position =
            folder.run(&format!("knightmare gen {family} --size 1000 --seed 1"), &[], "").clean();
        folder
            .run("knightmare judge --timeout 60 --", &[program("knightmare")], position)
            .says(0, "won: ");
    }
    let block = folder.run("knightmare gen block --size 1000 --seed 1", &[], "").clean();
    let racer = [program("textbook"), "knightmare", "nearer-side"];
    folder.run("knightmare judge --timeout 60 --", &racer, block).says(1, "\nlost: ");
}

#[test]
fn without_a_command_the_judge_speaks_on_its_own_streams() {
    let folder = Folder::new().with("game", SAMPLE);
    for (said, answers, status) in [("WHITE\n4 4\n", &[][..], 0), ("BLACK\n", &["-1 -1"], 1)] {
        let mut judge = Dialogue::new(folder.command("knightmare judge game --timeout 60"));
        judge.exchange("", &["8 8", "2 3 1 8"]);
        judge.exchange(said, answers);
        assert_eq!(judge.status(), Some(status));
    }
}

#[test]
fn a_reacting_defence_beats_a_player_that_captures_only_by_accident() {
    let folder = Folder::new();
    let position = "6 8\n4 3 4 5\ndefence sacrifice\n";
    let play = |mistake| {
        folder.run("knightmare judge --", &["$textbook", "knightmare", mistake], position)
    };
    play("captures-by-accident").says(1, "\nlost: White wins in 4 moves");
    assert_eq!(play("captures-by-accident").stdout, play("captures-by-accident").stdout);
    play("").says(0, "by capture");
    folder.run("knightmare explain", &[], "8 8\n1 2 3 5\ndefence best\n").refuses("line 3");
}
