//! Points, moves, shapes and sets of cells.
//!
//! ```text
//!        x = 0  1  2
//! y = 0      .  .  .        north is up, and cells are
//! y = 1      .  .  .        numbered in reading order
//! ```

mod cell_set;
mod drawing;
mod error;
mod point;
mod shape;

pub(crate) use cell_set::{first_bits, ones, word_from_fn};
pub use cell_set::{CellSet, Cells};
pub use error::Error;
pub use point::{Direction, Move, Point};
pub use shape::Shape;
