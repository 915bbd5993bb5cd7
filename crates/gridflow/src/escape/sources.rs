//! How many sources stand on each cell.
//!
//! The counts are binary numbers stored across sets of cells: set `i` holds bit `i` of every
//! count. Distinct sources thus cost one bit per cell, and stacks of any height little more.

use crate::grid::{ones, CellSet, Error, Point, Shape};

/// The sources of an escape problem: any number on each cell of a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sources {
    shape: Shape,
    digits: Vec<CellSet>,
    total: u64,
}

impl Sources {
    /// A grid with no source yet.
    pub fn new(shape: Shape) -> Self {
        Self { shape, digits: Vec::new(), total: 0 }
    }

    /// One source for each of `points`, which may repeat.
    ///
    /// # Errors
    ///
    /// As for [`Self::add`].
    pub fn from_points(
        shape: Shape,
        points: impl IntoIterator<Item = Point>,
    ) -> Result<Self, Error> {
        let mut sources = Self::new(shape);
        points.into_iter().try_for_each(|point| sources.add(point))?;
        Ok(sources)
    }

    /// Puts one more source on `point`, in amortised constant time.
    ///
    /// # Errors
    ///
    /// [`Error::OffGrid`] or [`Error::OutOfMemory`]. The sources are then as before.
    #[inline]
    pub fn add(&mut self, point: Point) -> Result<(), Error> {
        let index = self.shape.index(point)?;
        if !self.digits.iter_mut().any(|digit| digit.toggle(index)) {
            self.carry_into_new_digit(index)?;
        }
        self.total += 1;
        Ok(())
    }

    #[cold]
    fn carry_into_new_digit(&mut self, index: usize) -> Result<(), Error> {
        let mut top = CellSet::new(self.shape).inspect_err(|_| {
            for digit in &mut self.digits {
                digit.toggle(index);
            }
        })?;
        top.toggle(index);
        self.digits.push(top);
        Ok(())
    }

    /// The grid.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The number of sources on the whole grid.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The number of sources on `point`.
    #[inline]
    pub fn count(&self, point: Point) -> u64 {
        self.digits
            .iter()
            .rev()
            .fold(0, |count, digit| 2 * count + u64::from(digit.contains(point)))
    }

    /// The cell of every source, in reading order: a cell with three sources comes three times.
    pub fn iter(&self) -> impl Iterator<Item = Point> + '_ {
        let firsts = (0..self.shape.cells()).step_by(64);
        let occupied = firsts.flat_map(move |first| {
            ones(self.occupied(first)).map(move |bit| self.shape.point(first + bit))
        });
        occupied.flat_map(move |point| (0..self.count(point)).map(move |_| point))
    }

    /// Whether some cell holds more than one source.
    pub(super) fn has_stack(&self) -> bool {
        self.digits.len() > 1
    }

    /// Which of the 64 cells from number `first` on hold a source.
    #[inline]
    pub(super) fn occupied(&self, first: usize) -> u64 {
        self.digits.iter().fold(0, |any, digit| any | digit.window(first as isize))
    }
}
