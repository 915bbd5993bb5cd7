//! The one rule of the game, gun by gun, and what it demands of any placement.

use gridflow::tool::json::Coordinates;
use gridflow::tool::text::plural;
use gridflow::tool::Rejection;
use gridflow::{require, CellSet, Move, Point, Shape};

use crate::solve::{Map, RowColumn};

/// The cells that a gun on `cell` attacks, which are also those from which it is attacked.
pub fn in_range(
    shape: Shape,
    cell: Point,
    shields: impl Fn(Point) -> bool,
) -> impl Iterator<Item = Point> {
    [[1, 1], [-1, 1], [1, -1], [-1, -1]].map(|[dx, dy]| Move { dx, dy }).into_iter().filter_map(
        move |step| shape.step(shape.step(cell, step).filter(|&midway| !shields(midway))?, step),
    )
}

/// The cells of `listed`, each of which must be free and named once.
pub fn on_free_cells(map: &Map, listed: &[Coordinates], piece: &str) -> Result<CellSet, Rejection> {
    let mut cells = CellSet::new(map.shape())?;
    for cell in listed.iter().copied().map(point) {
        let place = RowColumn(cell);
        require!(map.shape().contains(cell), "the {piece} at {place} is off the map");
        require!(map.free.contains(cell), "the {piece} at {place} is not on a free cell");
        require!(cells.insert(cell)?, "the {piece} at {place} is listed twice");
    }
    Ok(cells)
}

/// Checks, gun by gun, that no added gun attacks another or a given one.
pub fn verify_no_conflict(
    added: &CellSet,
    given: &CellSet,
    protectors: &CellSet,
) -> Result<(), Rejection> {
    for gun in added.iter() {
        for target in in_range(added.shape(), gun, |midway| protectors.contains(midway)) {
            let [gun, target] = [gun, target].map(RowColumn);
            require!(!added.contains(target.0), "the guns at {gun} and {target} attack each other");
            require!(
                !given.contains(target.0),
                "the gun at {gun} attacks the given gun at {target}"
            );
        }
    }
    Ok(())
}

pub fn verify_count(answer: u64, added: &CellSet) -> Result<(), Rejection> {
    let count = added.len() as u64;
    require!(count == answer, "the answer is {answer}, but it has {}", plural(count, "gun"));
    Ok(())
}

pub fn point([row, column]: Coordinates) -> Point {
    Point::new(column as usize, row as usize)
}
