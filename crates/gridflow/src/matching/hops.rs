//! What the moves do to the cells of a tile.
//!
//! ```text
//! +-------+-+
//! |   a   |b|      A move by (1, 1) keeps `a` in its tile, and takes `b`, `c` and `d` to three
//! +-------+-+      other tiles. Each of these pieces moves by one mask and one rotation.
//! |   c   |d|
//! +-------+-+
//! ```

use std::array;

use crate::grid::Move;
use crate::paths::{corner, SIDE};

const SPAN: i32 = SIDE as i32;

/// The pieces of all moves that lead from a tile to one and the same tile.
#[derive(Clone, Copy)]
pub struct Hop<const N: usize> {
    /// From the one tile's number to the other's.
    offset: isize,
    /// By move. It is empty for a move that never leads there.
    masks: [u64; N],
    rotations: [u32; N],
}

impl<const N: usize> Hop<N> {
    /// The hop to the tile that is `reach` tiles away.
    fn new(moves: &[Move], reach: Move, tiles_per_row: usize) -> Self {
        let offset = reach.dy as isize * tiles_per_row as isize + reach.dx as isize;
        let mut hop = Self { offset, masks: [0; N], rotations: [0; N] };
        for (index, by) in moves.iter().enumerate() {
            // The move as it looks with the two tiles laid on top of each other.
            let (dx, dy) = (by.dx - reach.dx * SPAN, by.dy - reach.dy * SPAN);
            if dx.abs() < SPAN && dy.abs() < SPAN {
                let cells = corner((SPAN - dx.abs()) as usize, (SPAN - dy.abs()) as usize);
                hop.masks[index] = cells << ((-dy).max(0) * SPAN + (-dx).max(0));
                hop.rotations[index] = (dy * SPAN + dx).rem_euclid(64) as u32;
            }
        }
        hop
    }

    /// The tile at which the hop ends. It is sure to exist only if an edge takes the hop.
    #[inline(always)]
    pub fn landing(&self, tile: usize) -> usize {
        tile.wrapping_add_signed(self.offset)
    }

    /// Where those of `cells` land that move number `index` takes on this hop.
    #[inline(always)]
    pub fn forth(&self, index: usize, cells: u64) -> u64 {
        (cells & self.masks[index]).rotate_left(self.rotations[index])
    }

    /// Which cells move number `index` takes to `cells` on this hop.
    #[inline(always)]
    pub fn back(&self, index: usize, cells: u64) -> u64 {
        cells.rotate_right(self.rotations[index]) & self.masks[index]
    }

    /// [`Self::forth`] for cells given by move.
    #[inline(always)]
    pub fn each_forth(&self, cells: &[u64; N]) -> [u64; N] {
        array::from_fn(|index| self.forth(index, cells[index]))
    }
}

/// The hops of `moves`. The first stays in its tile.
pub fn hops<const N: usize>(
    moves: impl Iterator<Item = Move>,
    tiles_per_row: usize,
) -> Vec<Hop<N>> {
    let moves: Vec<Move> = moves.collect();
    let tiles = |cells: i32| cells.div_euclid(SPAN)..=(cells + SPAN - 1).div_euclid(SPAN);
    let mut reaches = vec![Move::new(0, 0)];
    for by in &moves {
        for reach in tiles(by.dy).flat_map(|dy| tiles(by.dx).map(move |dx| Move { dx, dy })) {
            if !reaches.contains(&reach) {
                reaches.push(reach);
            }
        }
    }
    reaches.into_iter().map(|reach| Hop::new(&moves, reach, tiles_per_row)).collect()
}

/// The cells of all moves together.
#[inline(always)]
pub fn any<const N: usize>(cells: &[u64; N]) -> u64 {
    cells.iter().fold(0, |all, cells| all | cells)
}
