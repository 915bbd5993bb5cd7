//! The tests, in Codeforces' two groups. Each is one game, and small boards come first.

use gridflow::tool::{Group, Random, Test};
use gridflow::{Error, Shape};
use itertools::iproduct;

use super::defence::Defence;
use super::families::Family;
use crate::solve::Setup;

pub const GROUPS: [Group<Setup>; 2] = [
    Group {
        name: "easy",
        points: 50,
        admits: |it| it.start.board.columns().max(it.start.board.rows()) <= 40,
    },
    Group { name: "hard", points: 50, admits: |_| true },
];

/// A board's rows and columns, and how many starts to play on it from each family.
type Round = [usize; 3];

pub fn samples(group: usize, random: &mut Random) -> Result<Vec<Test<Setup>>, Error> {
    let easy = [[6, 6, 4], [6, 8, 1], [8, 6, 1], [8, 8, 2], [10, 12, 2], [16, 14, 1]];
    games([&easy[..], &[[42, 44, 1], [100, 130, 1]]][group], random)
}

pub fn hard_tests(group: usize, random: &mut Random) -> Result<Vec<Test<Setup>>, Error> {
    let longest = [40, 1000][group];
    games(&[[6, longest, 1], [longest, 6, 1], [longest, longest, 2]], random)
}

/// Every other game is against the referee's best defence.
fn games(rounds: &[Round], random: &mut Random) -> Result<Vec<Test<Setup>>, Error> {
    let mut tests = Vec::new();
    for &[rows, columns, count] in rounds {
        for (number, family) in iproduct!(1..=count, Family::ALL) {
            let start = family.start(random, Shape::new(columns, rows)?);
            let defence = [Defence::Longest, random.pick(&Defence::ALL[1..])][tests.len() % 2];
            let name = format!("{rows}x{columns}-{}-{number}", family.name());
            tests.push(Test::new(name, vec![defence.setup(start, random)]));
        }
    }
    Ok(tests)
}
