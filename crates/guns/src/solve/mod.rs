//! The judge's question.
//!
//! A free cell is *usable* if no given gun attacks it. Usable cells that attack each other are
//! joined by an edge, and the new guns are a largest independent set of that graph. It is
//! bipartite, so by König's theorem that is the usable cells minus a maximum matching.

mod fire;
mod hints;
mod map;
mod read;

use gridflow::matching::{max_matching_on_diagonals, Graph, Matching};
use gridflow::{Error, Move};

pub use fire::DIAGONALS;
pub use map::{Map, RowColumn};

/// The most guns that can be added.
pub fn answer(map: &Map) -> Result<usize, Error> {
    // No gun can attack on a map that is less than three cells wide or high.
    if map.shape().columns().min(map.shape().rows()) < 3 {
        return Ok(map.free.len());
    }
    Ok(match_conflicts(map)?.independence_number())
}

pub fn match_conflicts(map: &Map) -> Result<Matching, Error> {
    let usable = fire::usable(map)?;
    let attacks = DIAGONALS.map(|step| Move::new(2 * step.dx, 2 * step.dy));
    let mut conflicts = Graph::new(usable, &attacks)?;
    for (step, attack) in DIAGONALS.into_iter().zip(attacks).take(2) {
        conflicts.remove_edges(&map.protectors.shifted(-step)?, attack)?;
    }
    max_matching_on_diagonals(conflicts)
}
