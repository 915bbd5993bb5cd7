//! A picture in characters, with coordinates and a legend.

use std::collections::BTreeMap;

use crate::{Move, Point, Shape};

/// How a character looks on a terminal that shows colour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Faint,
    Bold,
    Alarm,
    /// One of a few colours, which repeat.
    Hue(usize),
}

impl Ink {
    fn code(self) -> &'static str {
        match self {
            Self::Plain => "0",
            Self::Faint => "0;2",
            Self::Bold => "0;1",
            Self::Alarm => "0;1;31",
            Self::Hue(hue) => ["0;32", "0;34", "0;33", "0;35", "0;36"][hue % 5],
        }
    }
}

/// How the cells of a grid are spread over characters.
#[derive(Clone, Copy)]
pub struct Axes {
    /// From one cell to the next, in characters and lines.
    pub pitch: Point,
    /// Free characters and lines around the outer cells.
    pub margin: Point,
    /// The number of the first row and column.
    pub first: usize,
}

#[derive(Clone, Copy)]
struct Glyph {
    symbol: char,
    ink: Ink,
}

pub struct Sketch {
    axes: Axes,
    /// Where the first cell is.
    origin: Point,
    /// By line, then by character.
    lines: Vec<BTreeMap<usize, Glyph>>,
    legend: Vec<String>,
}

impl Sketch {
    /// The coordinates of an otherwise empty picture.
    pub fn new(shape: Shape, axes: Axes) -> Self {
        let digits = (shape.rows().max(1) - 1 + axes.first).to_string().len();
        let origin = Point::new(digits + 1 + axes.margin.x, 1 + axes.margin.y);
        let mut sketch = Self { axes, origin, lines: Vec::new(), legend: Vec::new() };
        if shape.cells() == 0 {
            return sketch;
        }
        let is_crowded = (shape.columns() - 1 + axes.first).to_string().len() >= axes.pitch.x;
        for x in (0..shape.columns()).filter(|x| !is_crowded || (x + axes.first) % 5 == 0) {
            let at = Point::new(origin.x + x * axes.pitch.x, 0);
            sketch.write(at, &(x + axes.first).to_string(), Ink::Faint);
        }
        for y in 0..shape.rows() {
            let at = Point::new(0, origin.y + y * axes.pitch.y);
            sketch.write(at, &format!("{:>digits$}", y + axes.first), Ink::Faint);
        }
        sketch
    }

    /// Writes `text` from the place of `cell` on.
    pub fn put(&mut self, cell: Point, text: &str, ink: Ink) {
        self.put_beside(cell, Move::new(0, 0), text, ink);
    }

    /// Writes `text` from some characters and lines away from the place of `cell`.
    pub fn put_beside(&mut self, cell: Point, by: Move, text: &str, ink: Ink) {
        let x = (self.origin.x + cell.x * self.axes.pitch.x).saturating_add_signed(by.dx as isize);
        let y = (self.origin.y + cell.y * self.axes.pitch.y).saturating_add_signed(by.dy as isize);
        self.write(Point::new(x, y), text, ink);
    }

    /// Adds an entry to the legend, unless it is there already.
    pub fn define(&mut self, entry: &str) {
        if !self.legend.iter().any(|known| known == entry) {
            self.legend.push(entry.into());
        }
    }

    fn write(&mut self, at: Point, text: &str, ink: Ink) {
        self.lines.resize_with(self.lines.len().max(at.y + 1), BTreeMap::new);
        self.lines[at.y].extend((at.x..).zip(text.chars().map(|symbol| Glyph { symbol, ink })));
    }

    pub fn render(&self, in_colour: bool) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let (mut width, mut current) = (0, Ink::Plain);
            for (&x, glyph) in line.iter().filter(|(_, glyph)| glyph.symbol != ' ') {
                text += &" ".repeat(x - width);
                if in_colour && glyph.ink != current {
                    current = glyph.ink;
                    text += &format!("\x1b[{}m", current.code());
                }
                text.push(glyph.symbol);
                width = x + 1;
            }
            text += if current == Ink::Plain { "\n" } else { "\x1b[0m\n" };
        }
        if self.lines.is_empty() {
            text += "(no cells)\n";
        }
        let mut legend = self.legend.clone();
        legend.sort();
        if !legend.is_empty() {
            text = text + "\n" + &legend.join("\n") + "\n";
        }
        text
    }
}
