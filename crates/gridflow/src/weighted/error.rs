//! The errors of a weighted network.

use std::collections::TryReserveError;
use std::fmt;

use crate::grid::{self, Point};

/// A request that a weighted network cannot serve.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// An error that the rest of the library has too, such as a point off the grid or a lack of memory.
    Grid(grid::Error),
    /// An [`Edge::Move`](super::Edge::Move) names a move that the network does not have.
    NoSuchMove {
        /// The index that was given.
        index: usize,
        /// The number of moves.
        moves: usize,
    },
    /// A slice does not have one capacity for each cell.
    WrongLength {
        /// The number of cells.
        expected: usize,
        /// The length of the slice.
        found: usize,
    },
    /// A path of unlimited edges leads from the source to the sink, so no cut is finite.
    UnlimitedPath {
        /// Its last cell.
        end: Point,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Grid(error) => error.fmt(f),
            Self::NoSuchMove { index, moves } => {
                write!(f, "there is no move {index}: the network has {moves}, counted from 0")
            }
            Self::WrongLength { expected, found } => {
                write!(f, "expected {expected} capacities, one for each cell, found {found}")
            }
            Self::UnlimitedPath { end } => {
                write!(f, "no cut is finite: an unlimited path reaches the sink from {end}")
            }
        }
    }
}

impl std::error::Error for Error {}

impl From<grid::Error> for Error {
    fn from(error: grid::Error) -> Self {
        Self::Grid(error)
    }
}

impl From<TryReserveError> for Error {
    fn from(error: TryReserveError) -> Self {
        Self::Grid(error.into())
    }
}
