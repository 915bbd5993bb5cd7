//! A map. This is plain data, which the solver and the checkers share.

use std::fmt;

use gridflow::{CellSet, Point, Shape};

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

/// A cell as users see it: the row and then the column, both from 0.
#[derive(Clone, Copy)]
pub struct RowColumn(pub Point);

impl fmt::Display for RowColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.0.y, self.0.x)
    }
}
