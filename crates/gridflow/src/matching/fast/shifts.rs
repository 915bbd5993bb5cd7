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
use crate::paths::{corner, End, SIDE};

/// A constant, so that loops over moves unroll.
pub const MAX_MOVES: usize = 4;
/// A set of a tile's cells for each move.
pub type ByMove = [u64; MAX_MOVES];

const SPAN: i32 = SIDE as i32;

/// The pieces of all moves that lead from a tile to one and the same tile.
#[derive(Clone, Copy)]
pub struct Shift {
    /// From the one tile to the other, in tiles.
    reach: Move,
    /// By move. It is empty for a move that never leads there.
    masks: ByMove,
    rotations: [u32; MAX_MOVES],
}

impl Shift {
    /// The shift to the tile that is `reach` tiles away. With a `sign` of -1, both are reversed.
    const fn new(moves: &[Move], reach: Move, sign: i32) -> Self {
        let reach = Move::new(sign * reach.dx, sign * reach.dy);
        let mut shift = Self { reach, masks: [0; MAX_MOVES], rotations: [0; MAX_MOVES] };
        let mut index = 0;
        while index < moves.len() {
            // The move as it looks with the two tiles laid on top of each other.
            let dx = sign * moves[index].dx - reach.dx * SPAN;
            let dy = sign * moves[index].dy - reach.dy * SPAN;
            if dx.abs() < SPAN && dy.abs() < SPAN {
                // The cells that land on the other tile are a rectangle. It touches the west side
                // unless the move leads west, and likewise the north side.
                let rectangle = corner((SPAN - dx.abs()) as usize, (SPAN - dy.abs()) as usize);
                let first_column = if dx < 0 { -dx } else { 0 };
                let first_row = if dy < 0 { -dy } else { 0 };
                shift.masks[index] = rectangle << (first_row * SPAN + first_column);
                shift.rotations[index] = (dy * SPAN + dx).rem_euclid(64) as u32;
            }
            index += 1;
        }
        shift
    }

    /// The tile at which the shift ends. It is sure to exist only if an edge takes the shift.
    #[inline(always)]
    pub fn target_tile(&self, tile: usize, tiles_per_row: usize) -> usize {
        let Move { dx, dy } = self.reach;
        tile.wrapping_add_signed(dy as isize * tiles_per_row as isize + dx as isize)
    }

    /// Where those of `cells` land that move number `index` takes on this shift.
    #[inline(always)]
    pub fn forward(&self, index: usize, cells: u64) -> u64 {
        (cells & self.masks[index]).rotate_left(self.rotations[index])
    }

    /// Which cells move number `index` takes to `cells` on this shift.
    #[inline(always)]
    pub fn back(&self, index: usize, cells: u64) -> u64 {
        cells.rotate_right(self.rotations[index]) & self.masks[index]
    }

    /// [`Self::forward`] for cells given by move.
    #[inline(always)]
    pub fn each_forward(&self, cells: &ByMove) -> ByMove {
        array::from_fn(|index| self.forward(index, cells[index]))
    }
}

/// The shifts of a component's moves. In each list, the first stays in its tile.
pub trait Shifts {
    const IS_CONSTANT: bool;

    /// From the moves of the left cells.
    fn new(moves: &[Move]) -> Self;

    /// Those of the cells on the side of `end`.
    fn of(&self, end: End) -> &[Shift];
}

/// The shifts of any moves, by [`End`].
pub struct Table([Vec<Shift>; 2]);

impl Shifts for Table {
    const IS_CONSTANT: bool = false;

    fn new(moves: &[Move]) -> Self {
        let tiles = |cells: i32| cells.div_euclid(SPAN)..=(cells + SPAN - 1).div_euclid(SPAN);
        let mut reaches = vec![Move::new(0, 0)];
        for by in moves {
            for reach in tiles(by.dy).flat_map(|dy| tiles(by.dx).map(move |dx| Move { dx, dy })) {
                if !reaches.contains(&reach) {
                    reaches.push(reach);
                }
            }
        }
        Self([1, -1].map(|sign| reaches.iter().map(|&to| Shift::new(moves, to, sign)).collect()))
    }

    #[inline(always)]
    fn of(&self, end: End) -> &[Shift] {
        &self.0[end as usize]
    }
}

/// The shifts of the four diagonal moves, which pack into the corners of a square.
///
/// They are known when the program is compiled. So the masks and rotations become part of the
/// instructions, and the seven pieces of sixteen that are empty cost nothing.
pub struct Square;

impl Square {
    /// In the order of a graph's moves.
    const MOVES: [Move; 4] = [Move::new(0, 1), Move::new(1, 0), Move::new(1, 1), Move::new(0, 0)];
    const SHIFTS: [[Shift; 4]; 2] = [Self::shifts(1), Self::shifts(-1)];

    const fn shifts(sign: i32) -> [Shift; 4] {
        let moves @ [south, east, both, stay] = &Self::MOVES;
        let stay = Shift::new(moves, *stay, sign);
        let south = Shift::new(moves, *south, sign);
        [stay, south, Shift::new(moves, *east, sign), Shift::new(moves, *both, sign)]
    }
}

impl Shifts for Square {
    const IS_CONSTANT: bool = true;

    fn new(_: &[Move]) -> Self {
        Self
    }

    #[inline(always)]
    fn of(&self, end: End) -> &[Shift] {
        &Self::SHIFTS[end as usize]
    }
}

/// The cells of all moves together.
#[inline(always)]
pub fn any(cells: &ByMove) -> u64 {
    cells.iter().fold(0, |all, cells| all | cells)
}
