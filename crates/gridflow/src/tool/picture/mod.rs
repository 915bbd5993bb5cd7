//! Pictures of a grid: a [`Sketch`] for the terminal, a [`Figure`] for a slide, and an
//! [`Overview`] for any size. Each shows a [`Window`], which may be the whole grid.
//!
//! In a sketch or a figure, colour only repeats what a shape, letter or number already shows. No
//! picture relies on telling red from green.

mod figure;
mod overview;
mod pen;
mod sketch;
mod window;

pub use figure::Figure;
pub use overview::{Colour, Overview};
pub use pen::{Pen, Vec2};
pub use sketch::{Axes, Ink, Sketch};
pub use window::{Numbering, Window, WindowRequest};
