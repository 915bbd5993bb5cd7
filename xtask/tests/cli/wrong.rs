//! `stress` against the known-wrong solutions.

use std::path::Path;

use itertools::Itertools;
use xtask::folder::output;
use xtask::workspace::Problem;

use crate::run::{program, run, Folder};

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

#[test]
fn stress_shrinks_every_wrong_solver_to_25_cells() {
    for problem in [Problem::Knights, Problem::Guns] {
        let name = problem.name();
        for (mistake, seed) in problem.mistakes().into_iter().cartesian_product(1..=3) {
            let folder = Folder::new();
            let ran = folder.run(
                &format!("{name} stress --seed {seed} --"),
                &[program("textbook"), name, mistake],
                "",
            );
            ran.says(1, "wrong answer: case ");
            assert_eq!(ran.stdout.contains("Is state kept"), mistake == "state-kept", "{ran:#?}");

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
}

#[test]
fn stress_saves_a_smallest_game_that_the_judge_replays() {
    for [mistake, verdict, timeout] in [
        ["nearer-side", "lost: ", "30"],
        ["never-blocks", "threw the win away at its move ", "30"],
        ["never-captures", "threw the win away at its move ", "30"],
        ["stays-after-capture", "did not exit after winning", "1"],
    ] {
        let (folder, player) = (Folder::new(), [program("textbook"), "knightmare", mistake]);
        let found =
            folder.run(&format!("knightmare stress --seed 1 --timeout {timeout} --"), &player, "");
        found.says(1, verdict);
        assert!(folder.read("knightmare-failure-1.in").starts_with("6 6\n"));
        let call = format!("knightmare judge knightmare-failure-1.in --timeout {timeout} --");
        folder.run(&call, &player, "").says(1, found.stdout.lines().next().unwrap());
    }
}

#[test]
fn stress_passes_our_solvers_and_the_textbook_ones() {
    for name in ["knights", "guns", "knightmare"] {
        for command in [&[program(name)][..], &[program("textbook"), name]] {
            Folder::new()
                .run(&format!("{name} stress --seed 1 --timeout 60 --"), command, "")
                .says(0, "ok: ");
        }
    }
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
