//! The bonus question: how many guns fit if protectors may be added too?
//!
//! Any free cell without a gun may as well hold a protector. Two guns then attack each other only
//! across a third, so the one rule left is: no three guns in a row on a diagonal. No polynomial
//! method is known for that, so the answer is a placement and a bound, which often meet.

mod board;
mod check;
mod problem;
mod relaxation;
mod search;
mod sweep;
#[cfg(test)]
mod tests;
mod window;

use std::fmt;

use gridflow::tool::stress::progress;
use gridflow::{parallel, CellSet, Error};

pub use problem::AddProtectors;

use crate::map::{Map, DIAGONALS};
use board::{Colour, Spot};

/// From this many units of work times cells on, a run takes long enough to show its progress.
const LONG_WORK: usize = 100_000;

/// The optimum lies from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    low: usize,
    high: usize,
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { low, high } if low == high => write!(f, "{low}"),
            Self { low, high } => write!(f, "{low}..{high}"),
        }
    }
}

pub struct Solution {
    guns: CellSet,
    /// Only those that stand between two guns.
    protectors: CellSet,
    bound: usize,
}

impl Solution {
    fn new(map: &Map, effort: usize) -> Result<Self, Error> {
        let (is_small, budget) =
            (search::is_exhaustive(map.shape()), search::budget(map.shape(), effort));
        let is_long = !is_small && budget * map.shape().cells() >= LONG_WORK;
        let bar = is_long.then(|| progress(2 * budget, "searching"));
        let search = |&colour: &Colour| match is_small {
            true => search::exhaust(map, colour),
            false => {
                search::approach(map, colour, budget, || bar.iter().for_each(|bar| bar.inc(1)))
            }
        };
        let threads = if is_small { 1 } else { parallel::spare_threads() };
        let (mut guns, mut bound) = (CellSet::new(map.shape())?, 0);
        for found in parallel::map(&Colour::BOTH, threads, search) {
            let search::Found { board, bound: most } = found?;
            let mut added = board.cells().filter(|&cell| board.get(cell) == Spot::AddedGun);
            added.try_for_each(|cell| guns.insert(cell).map(drop))?;
            bound += most;
        }
        let all = CellSet::new(map.shape())?.union(&guns)?.union(&map.guns)?;
        let mut protectors = CellSet::new(map.shape())?;
        for &step in &DIAGONALS[..2] {
            let between = all.shifted(step)?.intersection(&all.shifted(-step)?)?;
            protectors = protectors.union(&between.intersection(&map.free)?)?;
        }
        Ok(Self { guns, protectors, bound })
    }

    fn range(&self) -> Range {
        Range { low: self.guns.len(), high: self.bound }
    }
}
