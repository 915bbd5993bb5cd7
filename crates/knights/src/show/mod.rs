//! The routes and the cut: in words, as a certificate and in pictures.

mod certificate;
mod escape;
mod svg;
mod text;
mod visits;
mod words;

use std::io::{self, Write};

use gridflow::tool::picture::{Figure, Sketch};
use gridflow::tool::{json, Proof};
use gridflow::Error;

pub use escape::Escape;

impl Proof for Escape<'_> {
    fn describe(&self) -> String {
        words::describe(self.cave, self)
    }

    fn certify(&self, output: &mut dyn Write) -> io::Result<()> {
        json::write(output, self)
    }

    fn sketch(&self) -> Sketch {
        text::sketch(self.cave, self)
    }

    fn figure(&self) -> Result<Figure, Error> {
        svg::figure(self.cave, self)
    }
}
