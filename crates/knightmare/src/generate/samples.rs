//! What `stress` tries: many games, small boards first.

use gridflow::tool::Random;
use gridflow::{Error, Shape};
use itertools::iproduct;

use super::defence::Defence;
use super::families::Family;
use crate::solve::Setup;

/// Each board's rows and columns, and how many starts to play on it from each family.
#[rustfmt::skip]
const SCHEDULE: [[usize; 3]; 13] = [
    [6, 6, 8], [6, 8, 2], [8, 6, 2], [8, 8, 4], [10, 12, 3], [16, 14, 2],
    [6, 40, 1], [40, 6, 1], [40, 40, 2],
    [6, 1000, 1], [1000, 6, 1], [100, 130, 1], [1000, 1000, 1],
];

pub fn samples(random: &mut Random) -> Result<Vec<Vec<Setup>>, Error> {
    let mut games = Vec::new();
    for [rows, columns, rounds] in SCHEDULE {
        for (_, family) in iproduct!(0..rounds, Family::ALL) {
            let start = family.start(random, Shape::new(columns, rows)?);
            games.push(vec![random.pick(&Defence::ALL).setup(start, random)]);
        }
    }
    Ok(games)
}
