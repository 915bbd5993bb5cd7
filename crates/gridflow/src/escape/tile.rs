//! The flow on eight by eight cells, one bit per cell.

use crate::grid::Direction;
use crate::paths::SIDE;

const TOP_ROW: u64 = 0xff;
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Calls `work` with each direction. Unlike a loop, this is sure to be unrolled.
#[inline(always)]
pub fn each_direction(mut work: impl FnMut(Direction)) {
    work(Direction::North);
    work(Direction::East);
    work(Direction::South);
    work(Direction::West);
}

/// Moves cells one step, and drops those that leave the tile.
#[inline(always)]
pub fn step(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::North => cells >> 8,
        Direction::East => (cells << 1) & !LEFT_COLUMN,
        Direction::South => cells << 8,
        Direction::West => (cells & !LEFT_COLUMN) >> 1,
    }
}

/// Where the cells that [`step`] drops land in the next tile.
#[inline(always)]
pub fn cross(cells: u64, direction: Direction) -> u64 {
    match direction {
        Direction::North => cells << 56,
        Direction::East => (cells >> 7) & LEFT_COLUMN,
        Direction::South => cells >> 56,
        Direction::West => (cells & LEFT_COLUMN) << 7,
    }
}

/// The row or column through cell number `bit` that runs in `direction`.
pub fn lane(bit: usize, direction: Direction) -> u64 {
    match direction {
        Direction::North | Direction::South => LEFT_COLUMN << (bit % SIDE),
        Direction::East | Direction::West => TOP_ROW << (bit / SIDE * SIDE),
    }
}

/// The part of the [`lane`] from cell number `bit` to the tile's edge in `direction`.
pub fn ray(bit: usize, direction: Direction) -> u64 {
    lane(bit, direction)
        & match direction {
            Direction::North | Direction::West => u64::MAX >> (63 - bit),
            Direction::South | Direction::East => u64::MAX << bit,
        }
}

/// The flow on one tile. Each hallway is recorded at both of its ends.
///
/// Flow never goes both ways along a hallway, so both bits together mark a closed hallway. A search
/// from either end then sees it as saturated, and walls need no extra memory.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tile {
    /// By direction: the cells that flow leaves that way.
    pub leaving: [u64; 4],
    /// By direction: the cells that flow enters from there.
    pub entering: [u64; 4],
    /// The cells with a source that has not left.
    pub waiting: u64,
    /// The sinks, and the cells with an unused exit.
    pub ends: u64,
    /// The sinks that carry all they can.
    pub full_sinks: u64,
}

impl Tile {
    /// [`Self::leaving`] without the closed hallways.
    #[inline(always)]
    pub fn outflow(&self) -> [u64; 4] {
        std::array::from_fn(|way| self.leaving[way] & !self.entering[way])
    }

    /// [`Self::entering`] without the closed hallways.
    #[inline(always)]
    pub fn inflow(&self) -> [u64; 4] {
        std::array::from_fn(|way| self.entering[way] & !self.leaving[way])
    }

    /// The cells that carry at least `capacity` units.
    #[inline(always)]
    pub fn full(&self, capacity: u64) -> u64 {
        let [a, b, c, d] = self.outflow();
        self.full_sinks
            | match capacity {
                1 => a | b | c | d,
                2 => ((a | b) & (c | d)) | (a & b) | (c & d),
                3 => (a & b & (c | d)) | (c & d & (a | b)),
                4 => a & b & c & d,
                _ => u64::from(capacity == 0).wrapping_neg(),
            }
    }
}

/// In how many of `ways` cell number `bit` is.
pub fn count(ways: [u64; 4], bit: usize) -> u64 {
    ways.iter().map(|cells| cells >> bit & 1).sum()
}
