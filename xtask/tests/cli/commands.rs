//! Help, `gen`, `explain` and `draw`. What they print for each fixture is in the snapshots.

use itertools::Itertools;
use serde_json::{json, Value};

use crate::run::{fixture, program, run, Folder};

const NAMES: [&str; 3] = ["knights", "guns", "knightmare"];

/// The first words of the indented lines that follow `heading`.
fn listed(help: &str, heading: &str) -> Vec<String> {
    let lines =
        help.split_once(heading).unwrap().1.lines().skip(1).take_while(|line| !line.is_empty());
    let names = lines.filter_map(|line| line.trim().strip_prefix("- ").or(line.strip_prefix("  ")));
    names
        .filter_map(|line| line.split([' ', ':']).next().filter(|name| !name.is_empty()))
        .map_into()
        .collect()
}

#[test]
fn every_help_has_an_example() {
    for name in NAMES {
        let commands = listed(&run(&format!("{name} --help"), "").clean(), "Commands:");
        assert_eq!(commands.len(), 8);
        for command in commands.iter().filter(|command| *command != "help") {
            let help = run(&format!("{name} {command} --help"), "").clean();
            let (_, example) = help.split_once("Example").unwrap();
            assert!(example.contains(&format!("{name} {command}")), "{help}");
        }
        assert_eq!(run(&format!("{name} --no-such-flag"), "").status, 2);
    }
}

#[test]
fn every_family_is_valid_by_default() {
    for name in NAMES {
        let families = listed(&run(&format!("{name} gen --help"), "").clean(), "Possible values:");
        assert!(families.len() > 8, "{families:?}");
        for (family, cases) in families.iter().cartesian_product([1, 7]) {
            let input = run(&format!("{name} gen {family} --seed 5 --cases {cases}"), "").clean();
            run(&format!("{name} validate"), input).says(0, &format!("valid: {cases} case"));
        }
    }
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_run() {
    for name in NAMES {
        let first = run(&format!("{name} gen --cases 3"), "");
        let seed = first.stderr.trim().strip_prefix("seed ").unwrap();
        assert_eq!(run(&format!("{name} gen --cases 3 --seed {seed}"), "").clean(), first.stdout);
    }
}

/// These fixtures were written by `gen`, so they pin its bytes on every platform.
#[test]
fn a_seed_gives_the_same_bytes_for_good() {
    for [call, name] in [
        [
            "knights gen critical --size 50 --cases 4 --seed 7",
            "knights/greedy-routes-must-be-undone.in",
        ],
        ["guns gen protectors-1% --size 90 --cases 3 --seed 7", "guns/long-augmenting-paths.in"],
    ] {
        assert!(run(call, "").clean() == fixture(name), "{call}");
    }
}

#[test]
fn impossible_sizes_are_refused() {
    run("knights gen --seed 1 full --size 10001", "").refuses("too large");
    run("guns gen --seed 1 --size 0", "").refuses("at least one cell");
    run("knightmare gen --seed 1 --size 7", "").refuses("expected an even --size");
}

#[test]
fn draw_says_why_it_cannot() {
    let sample = fixture("knights/sample.in");
    run("knights draw --svg", &sample).refuses("choose one with --case N");
    run("knights draw --case 3", &sample).refuses("there is no case 3: the input has 2 cases");
    run("knights draw --svg --case 2", &sample).says(0, "<title>4 of 5 knights");
    run("knights draw", "1 200 200 0 1").refuses("too large to draw");
    run("knights explain", "1 200 200 0 1").says(0, "No picture");
    run("knightmare draw --svg", "1000 1000 1 1 2 2").refuses("too large to draw");
}

#[test]
fn the_largest_grids_that_a_picture_allows_and_empty_ones_are_drawn() {
    for (name, family) in NAMES.into_iter().zip(["critical", "armed-10%", "corners"]) {
        let larger = run(&format!("{name} gen {family} --seed 1 --size 66"), "").clean();
        run(&format!("{name} draw"), larger).refuses("too large to draw");
        let input = run(&format!("{name} gen {family} --seed 1 --size 64"), "").clean();
        assert!(run(&format!("{name} draw --svg"), &input).clean().ends_with("</svg>\n"));
        assert!(!run(&format!("{name} draw"), &input).clean().contains('\x1b'));
    }
    run("knights draw --svg", "1 0 0 0 1").says(0, "</svg>");
}

#[test]
fn a_game_is_best_play_up_to_1600_squares() {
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
    folder.run(stress, &[program("placing_knights")], "").says(0, "ok: ");
    folder.run(stress, &[program("knights")], "").says(1, "Saved ");
}
