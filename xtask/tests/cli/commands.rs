//! `gen` and `explain`. What they print for each fixture is in the snapshots.

use itertools::Itertools;
use serde_json::{json, Value};

use crate::common::{fixture, program, run, Folder};

test_each!(a_fresh_seed_is_printed_and_repeats_the_run);
fn a_fresh_seed_is_printed_and_repeats_the_run(name: &str) {
    let first = run(&format!("{name} gen --cases 3"), "");
    let seed = first.stderr.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(&format!("{name} gen --cases 3 --seed {seed}"), "").clean(), first.stdout);
}

// These fixtures were written by `gen`, so they pin its bytes on every platform.
test_each!(a_seed_gives_the_same_bytes_for_good: knights, guns);
fn a_seed_gives_the_same_bytes_for_good(name: &str) {
    let [arguments, file] = match name {
        "knights" => ["critical --size 50 --cases 4", "greedy-routes-must-be-undone.in"],
        _ => ["protectors-1% --size 90 --cases 3", "long-augmenting-paths.in"],
    };
    let written = run(&format!("{name} gen {arguments} --seed 7"), "").clean();
    assert!(written == fixture(&format!("{name}/{file}")));
}

#[test]
fn knightmare_lists_only_the_start_of_a_long_game() {
    let words = run("knightmare explain", "1000 1000 1 1 998 997").clean().replace('\n', " ");
    assert!(words.contains(" 8. (") && !words.contains(" 9. ("), "{words}");
    assert!(words.contains("more moves, which --json lists"), "{words}");
}

#[test]
fn a_knightmare_game_is_best_play_up_to_1600_squares() {
    let game = |input: &str| {
        serde_json::from_str::<Value>(&run("knightmare explain --json", input).clean()).unwrap()
    };
    assert_eq!(
        game("8 8 2 3 1 8"),
        json!({"winner": "WHITE", "moves": [[4, 4]], "shortest": true})
    );
    assert_eq!(game("40 40 1 1 1 3")["shortest"], true);
    assert_eq!(game("40 42 1 1 1 3")["shortest"], false);
}

#[test]
fn the_fourth_problem_is_a_whole_program() {
    let folder = Folder::new().with("in", run("fourth_problem gen --seed 1 --cases 3", "").clean());
    let answers = run("placing_knights", folder.read("in")).clean();
    assert_eq!(folder.run("fourth_problem in", &[], "").clean(), answers);
    folder.run("fourth_problem check in -", &[], answers).says(0, "ok: 3 cases");
    folder.run("fourth_problem check in -", &[], "0 0 0").says(1, "wrong answer: case 1");
    let stress = "fourth_problem stress --seed 1 --";
    folder.run("fourth_problem validate in", &[], "").says(0, "valid: 3 cases");
    folder.run(stress, &[program("placing_knights")], "").says(0, "ok: ");
    folder.run(stress, &[program("knights")], "").says(1, "Saved ");
}

#[test]
fn the_knightmare_words_tell_of_the_game_that_is_shown() {
    let mut blocks = 0;
    let mut threats = 0;
    let squares = || itertools::iproduct!(1..=6, 1..=6);
    let starts = itertools::iproduct!(squares(), squares())
        .filter(|&(white, black)| white != black && white != (3, 3) && black != (4, 3));
    let input: String = starts.map(|((a, b), (c, d))| format!("6 6\n{a} {b} {c} {d}\n")).collect();
    let words = run("knightmare explain", &input).clean().replace('\n', " ");
    for (case, start) in words.split("Case ").skip(1).zip(input.lines().skip(1).step_by(2)) {
        let number = |word: &str| word.parse::<usize>().ok();
        let (reasons, game) = case.split_once("Best play").unwrap();
        let game = game.split_once(").  ").unwrap().0.replace(['(', ',', ')'], " ");
        let numbers = start.split(' ').chain(game.split(' ')).filter_map(number);
        let stops: Vec<(usize, usize)> = numbers.tuples().collect();
        let hunter = usize::from(reasons.contains("so Black hunts"));
        let has_blocked = stops.iter().skip(hunter).step_by(2).contains(&[(4, 3), (3, 3)][hunter]);
        assert!(has_blocked || !reasons.contains("From that square"), "{case}");
        let is_capture = stops[stops.len() - 1] == stops[stops.len() - 2];
        assert!(!is_capture || !reasons.contains("is home first"), "{case}");
        blocks += usize::from(reasons.contains("From that square"));
        threats += usize::from(reasons.contains("cannot run straight home"));
    }
    assert!(blocks > 0 && threats > 0);
}
