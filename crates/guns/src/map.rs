//! A map, and the one rule of the game.
//!
//! ```text
//! x . . . x      A gun attacks the cells two steps away on its diagonals,
//! . . . . .      unless a protector stands on the cell midway.
//! . . G . .
//! . P . . .
//! . . . . x
//! ```

use std::fmt;

use gridflow::{CellSet, Error, Move, Point, Shape};

/// One step along each diagonal. The first two lead down, and so cover every line once.
pub const DIAGONALS: [Move; 4] =
    [Move::new(1, 1), Move::new(-1, 1), Move::new(1, -1), Move::new(-1, -1)];

/// Each cell is in exactly one of the three sets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub free: CellSet,
    pub guns: CellSet,
    pub protectors: CellSet,
}

impl Map {
    pub fn shape(&self) -> Shape {
        self.free.shape()
    }

    /// The free cells that no given gun attacks.
    pub fn usable(&self) -> Result<CellSet, Error> {
        let free = CellSet::new(self.shape())?.union(&self.free)?;
        let mut steps = DIAGONALS.into_iter().filter(|_| !self.guns.is_empty());
        steps.try_fold(free, |safe, step| safe.difference(&self.fire_along(step)?))
    }

    /// The cells that the given guns attack in the direction of `step`.
    pub fn fire_along(&self, step: Move) -> Result<CellSet, Error> {
        self.guns.shifted(step)?.difference(&self.protectors)?.shifted(step)
    }
}

/// The cells that a gun on `cell` attacks, which are also those from which it is attacked.
pub fn in_range(
    shape: Shape,
    cell: Point,
    shields: impl Fn(Point) -> bool,
) -> impl Iterator<Item = Point> {
    DIAGONALS.into_iter().filter_map(move |step| {
        shape.step(shape.step(cell, step).filter(|&midway| !shields(midway))?, step)
    })
}

/// A cell as users see it: the row and then the column, both from 0.
#[derive(Clone, Copy)]
pub struct Cell(pub Point);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0.y, self.0.x)
    }
}
