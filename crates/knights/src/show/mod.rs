//! The routes and the cut: in words, as a certificate and in pictures.

mod certificate;
mod escape;
mod overview;
mod svg;
mod text;
mod visits;
mod words;

use std::io::{self, Write};

use gridflow::tool::picture::{Figure, Numbering, Overview, Sketch, Window};
use gridflow::tool::{json, Pictures, Proof};
use gridflow::Error;

pub use escape::Escape;

pub const PICTURES: Pictures =
    Pictures { numbering: Numbering { first: 0, is_row_first: false }, key: overview::KEY };

impl Proof for Escape<'_> {
    fn describe(&self) -> String {
        words::describe(self.cave, self)
    }

    fn certify(&self, output: &mut dyn Write) -> io::Result<()> {
        json::write(output, self)
    }

    fn sketch(&self, window: &Window) -> Sketch {
        text::sketch(self, window)
    }

    fn figure(&self, window: &Window) -> Result<Figure, Error> {
        svg::figure(self, window)
    }

    fn overview(&self, window: &Window) -> Result<Overview, Error> {
        overview::overview(self, window)
    }
}
