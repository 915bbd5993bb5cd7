//! Coordinate compression: removes columns and rows that are far from every source.
//!
//! ```text
//! ....S.................S...   becomes   ..S....S..
//! ```
//!
//! Take a connected piece of the sources' side of the minimum cut. It contains a source, and in
//! each column that it spans, its northern boundary adds at least 1 to the cut. That limits it in
//! two ways:
//!
//! 1. A minimum cut costs no more than the number of sources, since it could name them all. So the
//!    piece spans no more columns than there are sources.
//! 2. To close the piece off at some column costs at most the height of the grid. So it does not
//!    run on through more empty columns than that, as each of them costs 1 too.
//!
//! A column that is farther from every source than the smaller of the two limits therefore lies
//! outside the cut, and leaving it out changes neither the value nor the cut. The same goes for
//! rows. A route that crosses the gap is stretched to go straight through it.

use super::sources::Sources;
use crate::grid::{Error, Point, Shape};
use crate::memory;

/// Maps a compressed grid back to the real one.
#[derive(Clone, Debug)]
pub struct Compression {
    pub shape: Shape,
    columns: Axis,
    rows: Axis,
}

/// The real numbers of the lines that are kept, or `None` if all are.
#[derive(Clone, Debug)]
struct Axis(Option<Vec<usize>>);

impl Compression {
    /// The compression, and the sources on its grid if that is a smaller one.
    pub fn apply(sources: &Sources) -> Result<(Self, Option<Sources>), Error> {
        let shape = sources.shape();
        let columns = Axis::new(sources, shape.columns(), shape.rows(), |point| point.x)?;
        let rows = Axis::new(sources, shape.rows(), shape.columns(), |point| point.y)?;
        let mut compressed = None;
        if columns.0.is_some() || rows.0.is_some() {
            let small = Shape::new(columns.inner(shape.columns()), rows.inner(shape.rows()))?;
            let points = sources.iter().map(|at| Point::new(columns.inner(at.x), rows.inner(at.y)));
            compressed = Some(Sources::from_points(small, points)?);
        }
        Ok((Self { shape, columns, rows }, compressed))
    }

    /// For a grid that is left as it is.
    pub fn none(shape: Shape) -> Self {
        Self { shape, columns: Axis(None), rows: Axis(None) }
    }

    /// The real cell of a cell of the compressed grid.
    pub fn real(&self, point: Point) -> Point {
        Point::new(self.columns.real(point.x), self.rows.real(point.y))
    }
}

impl Axis {
    fn new(
        sources: &Sources,
        length: usize,
        breadth: usize,
        line_of: fn(Point) -> usize,
    ) -> Result<Self, Error> {
        let margin = sources.total().min(breadth as u64) + 1;
        let is_sure_to_halve = sources.total().saturating_mul(4 * margin + 2) < length as u64;
        if !is_sure_to_halve {
            return Ok(Self(None));
        }
        let mut occupied = memory::collect(sources.iter().map(line_of))?;
        occupied.sort_unstable();
        let mut kept = Vec::new();
        for line in occupied {
            let first_new = kept.last().map_or(0, |last| last + 1);
            let near = line.saturating_sub(margin as usize)..length.min(line + margin as usize + 1);
            (near.start.max(first_new)..near.end)
                .try_for_each(|line| memory::push(&mut kept, line))?;
        }
        Ok(Self(Some(kept)))
    }

    /// How many kept lines come before the real line `line`.
    fn inner(&self, line: usize) -> usize {
        self.0.as_ref().map_or(line, |kept| kept.partition_point(|&other| other < line))
    }

    fn real(&self, line: usize) -> usize {
        self.0.as_ref().map_or(line, |kept| kept[line])
    }
}
