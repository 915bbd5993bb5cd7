//! `stress` and `grade` against the known-wrong solutions.

use std::path::Path;

use itertools::Itertools;
use xtask::folder::output;
use xtask::textbook::{mistakes, Verdict};

use crate::common::compile::optimised_textbook;
use crate::common::{for_each, program, run, Folder};

/// The cells of all cases together.
fn cells(name: &str, input: &str) -> usize {
    let sizes = match name {
        "knights" => input.lines().skip(1).step_by(2).collect_vec(),
        _ => input.lines().filter(|line| line.contains(' ')).collect(),
    };
    sizes
        .iter()
        .map(|line| {
            line.split(' ').take(2).map(|side| side.parse::<usize>().unwrap()).product::<usize>()
        })
        .sum()
}

test_each!(stress_shrinks_every_wrong_solver_to_25_cells: #[ignore = "slow"] knights, #[ignore = "slow"] guns);
fn stress_shrinks_every_wrong_solver_to_25_cells(name: &str) {
    for (mistake, seed) in mistakes(name).iter().filter(|it| !it.needs_size).zip(1..) {
        let mistake = mistake.name;
        let folder = Folder::new();
        let ran = folder.run(
            &format!("{name} stress --seed {seed} --"),
            &[program("textbook"), name, mistake],
            "",
        );
        ran.says(1, "wrong answer: case ");
        assert_eq!(
            ran.stdout.contains("or is part of a case left unread?"),
            mistake == "state-kept",
            "{ran:#?}"
        );

        let [input, answer] =
            ["in", "out"].map(|kind| folder.read(&format!("{name}-failure-1.{kind}")));
        assert!(cells(name, &input) <= 25, "{name} {mistake}:\n{input}");
        run(&format!("{name} validate"), &input).says(0, "valid");
        let textbook = |arguments: &[&str]| {
            output(Path::new(program("textbook")), arguments, input.as_bytes()).unwrap()
        };
        assert_eq!(textbook(&[name]), answer);
        assert_ne!(textbook(&[name, mistake]), answer);
    }
}

#[test]
#[cfg(unix)]
fn stress_saves_a_smallest_knightmare_game_that_the_judge_replays() {
    for [mistake, verdict] in [
        ["nearer-side", "lost: "],
        ["never-blocks", "threw the win away at its move "],
        ["never-captures", "threw the win away at its move "],
    ] {
        let folder = Folder::new();
        let player = [program("textbook"), "knightmare", mistake];
        let found = folder.run("knightmare stress --seed 1 --", &player, "");
        found.says(1, verdict);
        assert!(folder.read("knightmare-failure-1.in").starts_with("6 6\n"));
        let replay = found.stdout.lines().find_map(|line| line.split_once("To replay it: "));
        let replay = replay.unwrap().1.replacen("knightmare", "$knightmare", 1);
        folder.shell(&replay).says(1, found.stdout.lines().next().unwrap());
    }
}

#[test]
#[cfg(unix)]
fn knightmare_judge_plays_a_source_and_stress_says_how() {
    let player = "import os\nos.execl('$textbook', 'textbook', 'knightmare', 'nearer-side')";
    let folder = Folder::new().with("my player.py", player);
    let found = folder.run("knightmare stress --seed 1", &["my player.py"], "");
    let replay = "knightmare judge ./knightmare-failure-1.in 'my player.py'";
    found.says(1, &format!("To replay it: {replay}\n"));
    folder.shell(&format!("${replay}")).says(1, "\nlost: ");
}

#[test]
#[cfg(unix)]
fn stress_shows_a_mistake_before_a_time_out_and_a_time_out_explains_no_case() {
    let stress = |solver: &str| {
        let script = format!("cat > in; [ $(wc -c < in) -gt 9000 ] && sleep 1000; {solver}");
        Folder::new().run("knights stress --seed 1 --timeout 0.1 --", &["sh", "-c", &script], "")
    };
    // It treats C = 1 as C = 2, which only the second group shows.
    stress("awk 'NR % 2 == 0 && $4 == 1 { $4 = 2 } 1' in | $knights")
        .says(1, "wrong answer: case 1");
    let slow = stress("kill -STOP $$");
    slow.says(1, "time-out");
    assert!(!slow.stdout.contains("can escape"), "{slow:?}");
}

/// `stress` ends with the same suite, so whatever fails here also fails there, with any seed.
fn assert_marks_are_deserved(name: &str) {
    let textbook = optimised_textbook();
    let grade = |solution: &[&str]| Folder::new().run(&format!("{name} grade --"), solution, "");
    grade(&[textbook, name]).says(0, "100 of 100");
    for_each(mistakes(name), |mistake| {
        let verdict = match mistake.verdict {
            Verdict::Wrong if name == "knightmare" => ": lost: ",
            Verdict::Wrong => ": wrong answer: ",
            Verdict::Crash => ": crash: ",
            Verdict::TooSlow => ": time-out: ",
        };
        grade(&[textbook, name, mistake.name]).says(1, verdict);
    });
}

#[test]
#[ignore = "slow"]
fn knights_solutions_get_the_marks_they_deserve() {
    assert_marks_are_deserved("knights");
}

#[test]
#[ignore = "slow"]
fn guns_solutions_get_the_marks_they_deserve() {
    assert_marks_are_deserved("guns");
}

#[test]
#[ignore = "slow"]
fn knightmare_players_get_the_marks_they_deserve() {
    assert_marks_are_deserved("knightmare");
}

#[test]
#[ignore = "slow"]
fn guns_stress_catches_a_matching_that_stops_early() {
    let solution = [optimised_textbook(), "guns", "phases=12"];
    Folder::new().run("guns stress --seed 1 --", &solution, "").says(1, "Group small passed");
}

#[test]
fn stress_repeats_from_its_seed_and_overwrites_nothing() {
    let folder = Folder::new().with("guns-failure-1.out", "mine");
    let stress = || {
        folder.run(
            "guns stress --seed 9 --",
            &[program("textbook"), "guns", "given-guns-ignored"],
            "",
        )
    };
    assert_eq!(stress().stdout.replace("failure-2", "failure-3"), stress().stdout);
    assert_eq!(folder.read("guns-failure-1.out"), "mine");
    assert_eq!(folder.read("guns-failure-2.in"), folder.read("guns-failure-3.in"));
}

#[test]
#[ignore = "slow"]
fn each_group_and_stress_beat_a_knightmare_player_that_misses_some_captures() {
    let calls = ["grade --group easy", "grade --group hard", "stress --seed 1 --group easy"];
    for_each(
        calls.into_iter().cartesian_product(["blind-as-black", "blind-after-blocking"]),
        |(call, mistake)| {
            Folder::new()
                .run(
                    &format!("knightmare {call} --"),
                    &[optimised_textbook(), "knightmare", mistake],
                    "",
                )
                .says(1, "lost: ");
        },
    );
}

#[test]
fn stress_shrinks_a_given_input() {
    let folder = Folder::new().with(
        "judge.in",
        run("knights gen full --size 9 --cases 3 --capacity 2 --seed 1", "").clean(),
    );
    let given = folder.read("judge.in");
    let stress = |mistake| {
        folder.run("knights stress --from judge.in --", &["$textbook", "knights", mistake], "")
    };
    stress("").says(0, "ok: 3 cases in 1 run, all right (from judge.in)");
    stress("unlimited-exits").says(1, "Repeat this run with --from judge.in.");
    assert!(cells("knights", &folder.read("knights-failure-1.in")) <= 25);
    assert_eq!(folder.read("judge.in"), given);

    let folder = folder.with("games", "8 8\n2 3 1 8\n8 8\n1 2 3 5\n");
    let player = ["$textbook", "knightmare", "never-blocks"];
    folder.run("knightmare stress --from games --", &player, "").says(1, "lost: ");
    folder.run("guns stress --from games --", &["$guns"], "").refuses("\"games\": line 2");
}
