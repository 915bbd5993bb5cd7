//! The bonus question: how many guns fit if protectors may be added too?
//!
//! Any free cell without a gun may as well hold a protector. Two guns then attack each other only
//! across a third, so the one rule left is: no three guns in a row on a diagonal. No polynomial
//! method is known for that, so the answer is a placement and a bound, which often meet.

pub mod board;
mod relaxation;
pub mod search;
mod sweep;
mod window;

use std::sync::atomic::{AtomicUsize, Ordering};

use gridflow::tool::{Optimum, Progress};
use gridflow::{parallel, CellSet, Error};

use crate::solve::{Map, DIAGONALS};
use board::{Colour, Content};

/// From this many units of work times cells on, a run takes long enough to show its progress.
const LONG_WORK: usize = 100_000;

pub struct Placement<'a> {
    pub map: &'a Map,
    pub guns: CellSet,
    /// Only those that stand between two guns.
    pub protectors: CellSet,
    /// No placement has more guns.
    pub bound: usize,
}

impl<'a> Placement<'a> {
    pub fn new(map: &'a Map, effort: u16) -> Result<Self, Error> {
        let (is_small, budget) =
            (search::is_exhaustive(map.shape()), search::budget(map.shape(), effort.into()));
        let is_long = !is_small && budget * map.shape().cells() >= LONG_WORK;
        let (progress, done) = (is_long.then(|| Progress), AtomicUsize::new(0));
        let report = || {
            let percent = 50 * (done.fetch_add(1, Ordering::Relaxed) + 1) / budget;
            progress.iter().for_each(|line| line.show(format_args!("searching: {percent}%")));
        };
        let search = |&colour: &Colour| match is_small {
            true => search::exhaust(map, colour),
            false => search::approach(map, colour, budget, report),
        };
        let threads = if is_small { 1 } else { parallel::spare_threads() };
        let (mut guns, mut bound) = (CellSet::new(map.shape())?, 0);
        for found in parallel::map(&Colour::BOTH, threads, search) {
            let search::Found { board, bound: most } = found?;
            let mut added = board.cells().filter(|&cell| board.get(cell) == Content::AddedGun);
            added.try_for_each(|cell| guns.insert(cell).map(drop))?;
            bound += most;
        }
        let all = CellSet::new(map.shape())?.union(&guns)?.union(&map.guns)?;
        let mut protectors = CellSet::new(map.shape())?;
        for &step in &DIAGONALS[..2] {
            let between = all.shifted(step)?.intersection(&all.shifted(-step)?)?;
            protectors = protectors.union(&between.intersection(&map.free)?)?;
        }
        Ok(Self { map, guns, protectors, bound })
    }

    pub fn optimum(&self) -> Optimum {
        Optimum { low: self.guns.len() as u64, high: self.bound as u64 }
    }
}
