//! The independent components of a graph, each packed into a smaller grid of its own.
//!
//! ```text
//! L . . . L . . .        The moves (±2, ±2) differ by multiples of 4 both ways. So the cells
//! . . . . . . . .        `L`, four apart, are joined only to the cells `R`, and the two lattices
//! . . R . . . R .        are one of eight components. Packed, a move goes at most one cell.
//! ```
//!
//! With diagonal moves, the right cells start west of the left ones, and either north or south. In
//! the second case the component is flipped upside down, so that all components have the same moves.

use super::graph::Graph;
use super::plane::Plane;
use crate::grid::{Error, Move, Point};
use crate::memory;

/// A lattice of left cells, and the lattice of right cells to which they are joined.
#[derive(Clone, Copy, Debug)]
pub struct Component {
    /// The first cell of the left lattice.
    pub left: Point,
    /// The first cell of the right lattice. If it is the same, colour tells the sides apart.
    pub right: Point,
    /// From one cell of a lattice to the next, along each axis: 1, 2 or 4.
    spacing: Point,
    is_flipped: bool,
    /// The size of a lattice.
    pub columns: usize,
    pub rows: usize,
}

impl Component {
    pub fn all(graph: &Graph) -> Vec<Self> {
        let Some(&first) = graph.moves.first() else { return Vec::new() };
        let spacing = |along: fn(Move) -> i32| {
            let differences = graph.moves.iter().map(|&by| along(by) - along(first));
            1 << differences.fold(4, |all, difference| all | difference).trailing_zeros()
        };
        let (spacing, shape) =
            (Point::new(spacing(|by| by.dx), spacing(|by| by.dy)), graph.cells.shape());
        let (columns, rows) =
            (shape.columns().div_ceil(spacing.x), shape.rows().div_ceil(spacing.y));
        // With rows of whole words, a vertical move needs no shift. That is worth a few empty columns.
        let padded = columns.next_multiple_of(64);
        let columns = if padded - columns <= columns / 8 { padded } else { columns };
        let origins = (0..spacing.y).flat_map(|y| (0..spacing.x).map(move |x| Point::new(x, y)));
        let components = origins.map(|left| {
            let x = left.x.wrapping_add_signed(first.dx as isize) % spacing.x;
            let y = left.y.wrapping_add_signed(first.dy as isize) % spacing.y;
            let is_flipped = graph.is_diagonal() && left.y < y;
            Self { left, right: Point::new(x, y), spacing, is_flipped, columns, rows }
        });
        components
            .filter(|it| it.left >= it.right && shape.contains(it.left) && shape.contains(it.right))
            .collect()
    }

    /// The first cell of the lattice on which `cell` lies.
    pub fn origin_of(&self, cell: Point) -> Point {
        Point::new(cell.x & (self.spacing.x - 1), cell.y & (self.spacing.y - 1))
    }

    /// Converts between a row of a lattice and a row of the component, in either direction.
    fn flipped(&self, row: usize) -> usize {
        if self.is_flipped {
            self.rows - 1 - row
        } else {
            row
        }
    }

    /// The index of `cell` in a plane of its lattice.
    pub fn index_of(&self, cell: Point) -> usize {
        self.flipped(cell.y >> self.spacing.y.ilog2()) * self.columns
            + (cell.x >> self.spacing.x.ilog2())
    }

    /// Converts between the graph's number for a move and the component's, in either direction.
    pub fn move_number(&self, index: usize) -> usize {
        index ^ (3 * usize::from(self.is_flipped))
    }

    /// The component's move number `index`, from the left lattice to the right one.
    pub fn packed_move(&self, graph: &Graph, index: usize) -> Move {
        let by = graph.moves[self.move_number(index)];
        let dx = (self.left.x as i32 + by.dx - self.right.x as i32) / self.spacing.x as i32;
        let dy = (self.left.y as i32 + by.dy - self.right.y as i32) / self.spacing.y as i32;
        Move::new(dx, if self.is_flipped { -dy } else { dy })
    }

    /// Adds to `plane` the left cells from which move number `index` is an edge.
    #[inline(always)]
    pub fn pack_edges(&self, graph: &Graph, index: usize, plane: &mut Plane) -> Result<(), Error> {
        let (shape, spacing) = (graph.cells.shape(), self.spacing);
        let columns = (shape.columns() - self.left.x).div_ceil(spacing.x);
        let mut words = memory::filled(0, columns.div_ceil(64) * spacing.x)?;
        for (row, y) in (self.left.y..shape.rows()).step_by(spacing.y).enumerate() {
            graph.copy_edges(
                self.move_number(index),
                y * shape.columns() + self.left.x,
                &mut words,
            );
            for (number, words) in words.chunks_exact(spacing.x).enumerate() {
                let (column, mut bits) = (
                    64 * number,
                    match spacing.x {
                        1 => words[0],
                        2 => gather::<2>(words),
                        _ => gather::<4>(words),
                    },
                );
                if self.left == self.right {
                    bits &= graph.colouring.lefts(
                        Point::new(self.left.x + column * spacing.x, y),
                        spacing.x,
                        bits,
                    );
                }
                plane.insert(
                    self.flipped(row) * self.columns + column,
                    bits & first_bits(columns - column),
                );
            }
        }
        Ok(())
    }
}

/// The lowest `count` bits, for a `count` from 1 on.
#[inline(always)]
pub fn first_bits(count: usize) -> u64 {
    u64::MAX >> 64_usize.saturating_sub(count)
}

/// Takes every `SPACING`th bit of `SPACING` words.
///
/// Each step halves the number of groups of bits, by moving every other group next to the one
/// before it. With a spacing of 2:
///
/// ```text
/// .h.g.f.e.d.c.b.a  ->  ..hg..fe..dc..ba  ->  ....hgfe....dcba  ->  ........hgfedcba
/// ```
#[inline(always)]
fn gather<const SPACING: usize>(words: &[u64]) -> u64 {
    // The mask for groups of `size` bits, of which one starts at every `size * SPACING` bits.
    let groups = |size: usize| u64::MAX / first_bits(size * SPACING) * first_bits(size);
    let mut all = 0;
    for (number, word) in words[..SPACING].iter().enumerate() {
        let mut bits = word & groups(1);
        for size in [1, 2, 4, 8, 16] {
            if size * SPACING < 64 {
                bits = (bits | bits >> (size * (SPACING - 1))) & groups(2 * size);
            }
        }
        all |= bits << (number * 64 / SPACING);
    }
    all
}
