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
}

/// The cells that `guns` attack in the direction of `step`.
pub fn fire_along(step: Move, guns: &CellSet, protectors: &CellSet) -> Result<CellSet, Error> {
    guns.shifted(step)?.difference(protectors)?.shifted(step)
}

/// `cells`, but for those that `guns` attack.
pub fn out_of_fire(
    cells: &CellSet,
    guns: &CellSet,
    protectors: &CellSet,
) -> Result<CellSet, Error> {
    let all = CellSet::new(cells.shape())?.union(cells)?;
    let mut steps = DIAGONALS.into_iter().filter(|_| !guns.is_empty());
    steps.try_fold(all, |safe, step| safe.difference(&fire_along(step, guns, protectors)?))
}

/// A cell as users see it: the row and then the column, both from 0.
#[derive(Clone, Copy)]
pub struct Cell(pub Point);

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0.y, self.0.x)
    }
}
