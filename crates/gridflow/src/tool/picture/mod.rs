//! Pictures of a grid: a [`Sketch`] for the terminal and a [`Figure`] for a slide.
//!
//! Colour only ever repeats what a shape, letter or number already says.

mod figure;
mod sketch;

use std::io::IsTerminal;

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

/// Whether standard output is a terminal, and the user has not asked for no colour.
pub fn wants_colour() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    std::io::stdout().is_terminal() && !is_refused && !is_dumb
}
