//! Pictures of a grid: a [`Sketch`] for the terminal and a [`Figure`] for a slide.
//!
//! Colour only ever repeats what a shape, letter or number already says.

mod figure;
mod sketch;

pub use figure::{Figure, Pen, Spot};
pub use sketch::{Axes, Ink, Sketch};

use crate::Shape;

const MAX_SIDE: usize = 100;
const MAX_CELLS: usize = 64 * 64;

/// Refuses a grid whose picture no one could read.
pub fn check_size(shape: Shape) -> Result<(), String> {
    if shape.cells() > MAX_CELLS || shape.columns().max(shape.rows()) > MAX_SIDE {
        return Err(format!(
            "{shape} are too large to draw (the limits are {MAX_CELLS} cells and {MAX_SIDE} a side)"
        ));
    }
    Ok(())
}
