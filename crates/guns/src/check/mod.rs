//! Verifies a certificate from the rules alone, in linear time.
//!
//! Peaceful guns show that so many can be added. Disjoint pairs of cells that attack each other
//! show that no more can, since each pair leaves a usable cell empty.

#[cfg(test)]
mod tests;

use gridflow::tool::check::{Coordinates, Flaw, List};
use gridflow::tool::plural;
use gridflow::{require, CellSet, Point};
use serde::Deserialize;

use crate::map::{in_range, Cell, Map};

#[derive(Deserialize)]
pub struct Certificate {
    answer: u64,
    guns: List<Coordinates>,
    pairs: List<[Coordinates; 2]>,
}

/// The optimum that `certificate` proves.
pub fn verify(map: &Map, Certificate { answer, guns, pairs }: &Certificate) -> Result<u64, Flaw> {
    let added = on_free_cells(map, guns, "gun")?;
    verify_peace(&added, &map.guns, &map.protectors)?;
    verify_count(*answer, &added)?;

    let mut unpaired = map.usable()?;
    let bound = unpaired.len().saturating_sub(pairs.len()) as u64;
    for (number, pair) in (1..).zip(pairs.iter()) {
        let [first, second] = pair.map(point);
        for cell in [first, second] {
            if !unpaired.remove(cell) {
                let has_cell = |pair: &[Coordinates; 2]| pair.map(point).contains(&cell);
                return Err(Flaw::Wrong(match pairs[..number - 1].iter().position(has_cell) {
                    Some(other) => format!("pairs {} and {number} share {}", other + 1, Cell(cell)),
                    None if first == second => format!("pair {number} names {} twice", Cell(cell)),
                    None => format!("pair {number} names {}, which is not usable", Cell(cell)),
                }));
            }
        }
        let midway = Point::new(first.x.midpoint(second.x), first.y.midpoint(second.y));
        let is_in_range = first.x.abs_diff(second.x) == 2 && first.y.abs_diff(second.y) == 2;
        require!(
            is_in_range && !map.protectors.contains(midway),
            "the cells {} and {} of pair {number} do not attack each other",
            Cell(first),
            Cell(second)
        );
    }
    require!(
        bound == *answer,
        "the pairs leave room for {}, so they do not show that {answer} is the most",
        plural(bound, "gun")
    );
    Ok(bound)
}

/// The cells of `listed`, each of which must be free and named once.
pub fn on_free_cells(map: &Map, listed: &[Coordinates], piece: &str) -> Result<CellSet, Flaw> {
    let mut cells = CellSet::new(map.shape())?;
    for cell in listed.iter().copied().map(point) {
        require!(map.shape().contains(cell), "the {piece} at {} is off the map", Cell(cell));
        require!(map.free.contains(cell), "the {piece} at {} is not on a free cell", Cell(cell));
        require!(cells.insert(cell)?, "the {piece} at {} is listed twice", Cell(cell));
    }
    Ok(cells)
}

/// Checks, gun by gun, that no added gun attacks another or a given one.
pub fn verify_peace(added: &CellSet, given: &CellSet, protectors: &CellSet) -> Result<(), Flaw> {
    for gun in added.iter() {
        for target in in_range(added.shape(), gun, |midway| protectors.contains(midway)) {
            let [gun, target] = [gun, target].map(Cell);
            require!(!added.contains(target.0), "the guns at {gun} and {target} attack each other");
            require!(
                !given.contains(target.0),
                "the gun at {gun} attacks the given gun at {target}"
            );
        }
    }
    Ok(())
}

pub fn verify_count(answer: u64, added: &CellSet) -> Result<(), Flaw> {
    let count = added.len() as u64;
    require!(count == answer, "the answer is {answer}, but it has {}", plural(count, "gun"));
    Ok(())
}

fn point([row, column]: Coordinates) -> Point {
    Point::new(column as usize, row as usize)
}
