//! The independent components of a graph, each packed into a smaller grid of its own.
//!
//! ```text
//! L . . . L . . .        The moves (±2, ±2) differ by multiples of 4 both ways. So the cells
//! . . . . . . . .        `L`, four apart, are joined only to the cells `R`, and the two are one
//! . . R . . . R .        of eight components. Packed, a move is a shift of at most one cell.
//! ```
//!
//! With diagonal moves, the right cells start west of the left ones, and either north or south. In
//! the second case the component is flipped upside down, so that the moves pack alike in every component.

use super::graph::Graph;
use crate::grid::{ones, Move, Point};
use crate::paths::{corner, Slot, SIDE};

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
    pub tiles_per_row: usize,
    pub tiles: usize,
}

impl Component {
    pub fn all(graph: &Graph) -> Vec<Self> {
        let Some(&first) = graph.moves.first() else { return Vec::new() };
        let spacing = |along: fn(Move) -> i32| {
            let differences = graph.moves.iter().map(|&by| along(by) - along(first));
            1 << differences.fold(4, |all, difference| all | difference).trailing_zeros()
        };
        let spacing = Point::new(spacing(|by| by.dx), spacing(|by| by.dy));
        let shape = graph.cells.shape();
        let tiles_per_row = shape.columns().div_ceil(spacing.x * SIDE);
        let tiles = tiles_per_row * shape.rows().div_ceil(spacing.y * SIDE);
        let origins = (0..spacing.y).flat_map(|y| (0..spacing.x).map(move |x| Point::new(x, y)));
        let components = origins.map(|left| {
            let x = left.x.wrapping_add_signed(first.dx as isize) % spacing.x;
            let y = left.y.wrapping_add_signed(first.dy as isize) % spacing.y;
            let is_flipped = graph.is_diagonal() && left.y < y;
            Self { left, right: Point::new(x, y), spacing, is_flipped, tiles_per_row, tiles }
        });
        let on_grid =
            |component: &Self| shape.contains(component.left) && shape.contains(component.right);
        components
            .filter(|component| component.left >= component.right && on_grid(component))
            .collect()
    }

    /// Where a tile of the lattice that starts at `origin` begins on the grid.
    fn first(&self, origin: Point, tile: usize) -> Point {
        let (column, mut row) =
            (tile % self.tiles_per_row * SIDE, tile / self.tiles_per_row * SIDE);
        if self.is_flipped {
            row = (self.tiles / self.tiles_per_row - 1) * SIDE - row;
        }
        Point::new(origin.x + column * self.spacing.x, origin.y + row * self.spacing.y)
    }

    /// From the cells of a tile as the grid has them to the component's, or back.
    fn flipped(&self, cells: u64) -> u64 {
        if self.is_flipped {
            cells.swap_bytes()
        } else {
            cells
        }
    }

    /// The graph's number for the component's move number `index`.
    pub fn move_number(&self, index: usize) -> usize {
        index ^ (3 * usize::from(self.is_flipped))
    }

    /// The place of `point` in the left lattice, if it lies on that.
    pub fn left_slot(&self, point: Point) -> Option<Slot> {
        let Point { x, y } = self.spacing;
        let (column, mut row) = (point.x / x, point.y / y);
        if self.is_flipped {
            row = self.tiles / self.tiles_per_row * SIDE - 1 - row;
        }
        let (tile, bit) =
            (row / SIDE * self.tiles_per_row + column / SIDE, row % SIDE * SIDE + column % SIDE);
        (Point::new(point.x % x, point.y % y) == self.left).then_some(Slot { tile, bit })
    }

    /// Where some `cells` of that tile lie on the grid.
    pub fn points(&self, origin: Point, tile: usize, cells: u64) -> impl Iterator<Item = Point> {
        let (first, spacing) = (self.first(origin, tile), self.spacing);
        ones(self.flipped(cells)).map(move |bit| {
            Point::new(first.x + bit % SIDE * spacing.x, first.y + bit / SIDE * spacing.y)
        })
    }

    /// A move on the grid, as a move from the left lattice to the right one.
    pub fn packed(&self, by: Move) -> Move {
        let dx = (self.left.x as i32 + by.dx - self.right.x as i32) / self.spacing.x as i32;
        let dy = (self.left.y as i32 + by.dy - self.right.y as i32) / self.spacing.y as i32;
        Move::new(dx, dy)
    }

    /// By move: the left cells of one tile from which it is an edge.
    pub fn edges<const N: usize>(&self, graph: &Graph, tile: usize) -> [u64; N] {
        let (shape, spacing) = (graph.cells.shape(), self.spacing);
        let first = self.first(self.left, tile);
        let columns = shape.columns().saturating_sub(first.x).div_ceil(spacing.x);
        let mut lefts = corner(columns, shape.rows().saturating_sub(first.y).div_ceil(spacing.y));
        if self.left == self.right {
            let cells = self.points(self.left, tile, u64::MAX).enumerate();
            lefts &=
                cells.map(|(bit, at)| u64::from(graph.colouring.is_left(at)) << bit).sum::<u64>();
        }
        let (start, stride) = (first.y * shape.columns() + first.x, spacing.y * shape.columns());
        let mut edges = [0; N];
        for (index, cells) in edges.iter_mut().enumerate().take(graph.moves.len()) {
            let window = graph.edges(self.move_number(index));
            let row = |y: usize| window(start + y * stride);
            let packed = match spacing.x {
                1 => pack::<1>(row),
                2 => pack::<2>(row),
                _ => pack::<4>(row),
            };
            *cells = self.flipped(lefts & packed);
        }
        edges
    }
}

/// Packs a tile from eight rows, taking every `SPACING`th bit of each.
///
/// Each step halves the number of groups of bits, by moving every other group next to the one
/// before it. With a spacing of 2:
///
/// ```text
/// .h.g.f.e.d.c.b.a  ->  ..hg..fe..dc..ba  ->  ....hgfe....dcba  ->  ........hgfedcba
/// ```
#[inline(always)]
fn pack<const SPACING: usize>(row: impl Fn(usize) -> u64) -> u64 {
    // The mask for groups of `size` bits: one group starts at every `size * SPACING` bits.
    let groups = |size: usize| {
        let starts = (0..SIDE / size).map(|group| 1 << (group * size * SPACING)).sum::<u64>();
        (starts * ((1 << size) - 1)) * (1 << 32 | 1)
    };
    let merge = |bits: u64, size: usize| (bits | bits >> (size * (SPACING - 1))) & groups(2 * size);
    // Rows `y` and `y + 4` share a word, 32 bits apart, which is also their distance in the tile.
    (0..4).fold(0, |tile, y| {
        let two_rows = (row(y) & 0xffff_ffff | row(y + 4) << 32) & groups(1);
        tile | merge(merge(merge(two_rows, 1), 2), 4) << (y * SIDE)
    })
}
