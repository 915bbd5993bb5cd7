//! Knightmare: two chess knights race to the middle of a board, and either may capture the other.
//!
//! This library is the inside of the `knightmare` program, and no part of any API.

#![doc(hidden)]
#![allow(missing_docs)]

pub mod generate;
pub mod judge;
pub mod referee;
pub mod show;
pub mod solve;
pub mod verify;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;
use gridflow::contest::strict::Lines;
use gridflow::contest::{Failure, Input, Numbered};
use gridflow::scan::InputError;
use gridflow::tool::process::Solution;
use gridflow::tool::{
    Game, GenOptions, Group, NoFlags, Pictures, Problem, Proof, Random, Test, Trial,
};
use gridflow::Error;

use generate::{suite, Family};
use solve::{Setup, SIDES};

/// The limit of the easy version, on which every game can be drawn and played exactly.
const EASY_SIDE: usize = 40;

#[derive(Args, Default)]
pub struct Knightmare;

impl Problem for Knightmare {
    type Case = Setup;
    type Family = Family;
    type GenFlags = NoFlags;

    const NAME: &str = "knightmare";
    const SUMMARY: &str =
        "Plays Knightmare against a judge, on standard input and output, and always wins.\n\n\
        Two chess knights race to their targets in the middle of a board, and either may\n\
        capture the other. The judge sends `rows columns`, then the row and column of White's\n\
        knight and of Black's, from 1. The player answers WHITE or BLACK, and then the two\n\
        sides send their moves in turn.";
    const LIMITS: &str =
        "even sides from 6 to 1000, and two different starts, neither on its own target";
    const STATEMENT_SAMPLES: &[&str] = &["8 8\n2 3 1 8\n", "6 6\n4 4 2 2\n6 3\n"];
    const SECONDS: u64 = 3;
    const GROUPS: &[Group] =
        &[Group { name: "easy", points: 50 }, Group { name: "hard", points: 50 }];
    const PICTURES: Option<Pictures> = Some(show::PICTURES);

    fn cases(input: Input) -> impl Iterator<Item = Result<Numbered<Setup>, InputError>> {
        solve::setups(input)
    }

    fn print(setup: &Setup, output: &mut dyn Write) -> io::Result<()> {
        write!(output, "{setup}")
    }

    fn generate(options: &GenOptions<Self>, random: &mut Random) -> Result<Setup, Failure> {
        let side = options.size.unwrap_or(EASY_SIDE);
        if !SIDES.contains(&side) || side % 2 == 1 {
            let cause = format!("expected an even --size from 6 to 1000, found {side}");
            return Err(Failure::Message(cause));
        }
        let board = options.family.board(random, side)?;
        Ok(options.family.start(random, board).into())
    }

    fn validate(lines: &mut Lines) -> Result<(), InputError> {
        verify::validate::validate(lines)
    }

    fn samples(group: usize, random: &mut Random) -> Result<Vec<Test<Setup>>, Error> {
        suite::samples(group, random)
    }

    fn hard_tests(group: usize, random: &mut Random) -> Result<Vec<Test<Setup>>, Error> {
        suite::hard_tests(group, random)
    }

    fn adversarial_tests(group: usize, random: &mut Random) -> Result<Vec<Test<Setup>>, Error> {
        suite::adversarial_tests(group, random)
    }

    fn smaller(case: &Setup) -> impl Iterator<Item = Setup> {
        generate::smaller(case)
    }

    fn is_in_group(setup: &Setup, group: usize) -> bool {
        group > 0 || setup.start.board.columns().max(setup.start.board.rows()) <= EASY_SIDE
    }

    fn prove<'a>(&self, setup: &'a Setup) -> Result<Box<dyn Proof + 'a>, Failure> {
        Ok(Box::new(show::Example::new(setup.start)))
    }
}

impl Game for Knightmare {
    fn play(input: Input) -> Result<ExitCode, Failure> {
        solve::run(input)
    }

    fn referee(setup: &Setup, solution: &Solution) -> Result<Trial, Failure> {
        judge::against(setup, solution)
    }

    fn host(setup: &Setup, timeout: Duration) -> Result<ExitCode, Failure> {
        judge::host(setup, timeout)
    }
}
