//! Points, moves, shapes and sets of cells.
//!
//! ```text
//!        x = 0  1  2
//! y = 0      .  .  .        north is up, and cells are
//! y = 1      .  .  .        numbered in reading order
//! ```

mod cell_set;

use std::fmt;
use std::ops::Neg;

pub(crate) use cell_set::ones;
pub use cell_set::CellSet;

use crate::error::Error;

/// A cell of a grid, counted from 0 at the north-west corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Point {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A jump from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Columns to the east.
    pub dx: i32,
    /// Rows to the south.
    pub dy: i32,
}

impl Move {
    /// The eight moves of a chess knight.
    pub const KNIGHT: [Self; 8] = [
        Self::new(-1, -2),
        Self::new(1, -2),
        Self::new(-2, -1),
        Self::new(2, -1),
        Self::new(-2, 1),
        Self::new(2, 1),
        Self::new(-1, 2),
        Self::new(1, 2),
    ];

    /// The move by `dx` columns to the east and `dy` rows to the south.
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }
}

impl Neg for Move {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(self.dx.wrapping_neg(), self.dy.wrapping_neg())
    }
}

/// One of the four ways out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Towards row 0.
    North,
    /// Away from column 0.
    East,
    /// Away from row 0.
    South,
    /// Towards column 0.
    West,
}

impl Direction {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }
}

impl From<Direction> for Move {
    #[inline]
    fn from(direction: Direction) -> Self {
        [Self::new(0, -1), Self::new(1, 0), Self::new(0, 1), Self::new(-1, 0)][direction as usize]
    }
}

/// The size of a grid. Either side may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    columns: usize,
    rows: usize,
}

impl Shape {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = 100_000_000;

    /// A grid that is `columns` wide and `rows` high.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] if the area or either side exceeds [`Self::MAX_CELLS`].
    pub fn new(columns: usize, rows: usize) -> Result<Self, Error> {
        if columns.saturating_mul(rows).max(columns).max(rows) > Self::MAX_CELLS {
            return Err(Error::TooLarge { columns, rows });
        }
        Ok(Self { columns, rows })
    }

    /// The width.
    pub const fn columns(self) -> usize {
        self.columns
    }

    /// The height.
    pub const fn rows(self) -> usize {
        self.rows
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.columns * self.rows
    }

    /// Whether `point` is on the grid.
    #[inline]
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.columns && point.y < self.rows
    }

    /// Where a move from `from` lands, or `None` if that is off the grid.
    #[inline]
    pub fn step(self, from: Point, by: impl Into<Move>) -> Option<Point> {
        let Move { dx, dy } = by.into();
        let x = from.x.wrapping_add_signed(dx as isize);
        let y = from.y.wrapping_add_signed(dy as isize);
        Some(Point { x, y }).filter(|&to| self.contains(to))
    }

    /// Every cell, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.cells()).map(move |index| self.point(index))
    }

    /// The number of `point` in reading order.
    #[inline]
    pub(crate) fn index(self, point: Point) -> Result<usize, Error> {
        if !self.contains(point) {
            return Err(Error::OffGrid { point, shape: self });
        }
        Ok(point.y * self.columns + point.x)
    }

    #[inline]
    pub(crate) fn point(self, index: usize) -> Point {
        Point::new(index % self.columns, index / self.columns)
    }

    /// Whether the move leads from some cell to another.
    pub(crate) fn fits(self, by: Move) -> bool {
        (by.dx.unsigned_abs() as usize) < self.columns
            && (by.dy.unsigned_abs() as usize) < self.rows
    }

    /// How far a move that [fits](Self::fits) goes in reading order.
    pub(crate) fn stride(self, by: Move) -> isize {
        by.dy as isize * self.columns as isize + by.dx as isize
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} columns and {} rows", self.columns, self.rows)
    }
}
