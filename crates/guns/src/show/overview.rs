//! The overview of a map.
//!
//! ```text
//! a b │ c d     Cut an empty map into blocks of 4×4, and pair each cell with the one in the
//! e f │ g h     opposite quarter of its block. That is one brick pattern, and shifting the blocks
//! ────┼────     by two rows or columns gives three more. Each cell has one way to be paired in
//! c d │ a b     each pattern, so naming the pattern names the way. With a colour for each
//! g h │ e f     pattern, a regular stretch is plain, and the seams between stretches stand out.
//! ```

use gridflow::tool::picture::{Colour, Overview, Window};
use gridflow::{Error, Move, Point};

use super::scene::{Look, Scene};

pub const KEY: &str = "a pair is blue if it lies within a block of 4×4 cells, and otherwise yellow \
    if it leaves the block sideways, pink if up or down, and orange if both. A cell that stays single \
    is black, a protector white, and a given gun or its fire grey. With --add-protectors, an added \
    gun is blue and an added protector yellow";

/// By whether a pair leaves its block up or down, and then by whether it does so sideways.
const PATTERNS: [[Colour; 2]; 2] =
    [[Colour(0x3d8fd1), Colour(0xf0dc50)], [Colour(0xd9a0d0), Colour(0xd55e00)]];

impl Scene<'_> {
    pub fn overview(&self, window: &Window) -> Result<Overview, Error> {
        Overview::new(window, &|cell| self.colour(cell))
    }

    fn colour(&self, cell: Point) -> Colour {
        if let Some(Move { dx, dy }) = self.step_to_mate(cell) {
            let leaves_block = |line: usize, step: i32| usize::from((line % 4 < 2) != (step > 0));
            return PATTERNS[leaves_block(cell.y, dy)][leaves_block(cell.x, dx)];
        }
        match self.look(cell) {
            // A usable cell that is in no pair always gets a gun.
            Look::AddedGun if self.pairs.is_some() => Colour::INK,
            Look::AddedGun => PATTERNS[0][0],
            Look::AddedProtector => PATTERNS[0][1],
            Look::GivenProtector => Colour::WHITE,
            Look::GivenGun => Colour(0x808080),
            Look::UnderGivenFire | Look::UnderAddedFire | Look::Quiet => Colour(0xc8c8c8),
        }
    }
}
