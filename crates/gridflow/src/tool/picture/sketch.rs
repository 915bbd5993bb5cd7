//! A picture in characters, with coordinates and a legend.

use std::io::IsTerminal;

use anstyle::{AnsiColor, Style};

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
    fn style(self) -> Style {
        use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
        match self {
            Self::Plain => Style::new(),
            Self::Faint => Style::new().dimmed(),
            Self::Bold => Style::new().bold(),
            Self::Alarm => Red.on_default().bold(),
            Self::Hue(hue) => [Green, Blue, Yellow, Magenta, Cyan][hue % 5].on_default(),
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
    lines: Vec<Vec<Glyph>>,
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
        if let Err(place) = self.legend.binary_search_by(|known| (**known).cmp(entry)) {
            self.legend.insert(place, entry.into());
        }
    }

    fn write(&mut self, at: Point, text: &str, ink: Ink) {
        self.lines.resize(self.lines.len().max(at.y + 1), Vec::new());
        let line = &mut self.lines[at.y];
        for (x, symbol) in (at.x..).zip(text.chars()) {
            line.resize(line.len().max(x + 1), Glyph { symbol: ' ', ink: Ink::Plain });
            line[x] = Glyph { symbol, ink };
        }
    }

    pub fn render(&self) -> String {
        let (mut text, in_colour) = (String::new(), wants_colour());
        for line in &self.lines {
            let mut width = 0;
            for (x, glyph) in line.iter().enumerate().filter(|(_, glyph)| glyph.symbol != ' ') {
                let style = if in_colour { glyph.ink.style() } else { Style::new() };
                text += &format!("{}{style}{}{style:#}", " ".repeat(x - width), glyph.symbol);
                width = x + 1;
            }
            text += "\n";
        }
        if self.lines.is_empty() {
            text += "(no cells)\n";
        }
        if !self.legend.is_empty() {
            text = text + "\n" + &self.legend.join("\n") + "\n";
        }
        text
    }
}

/// Whether standard output is a terminal, and the user has not asked for no colour.
fn wants_colour() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    std::io::stdout().is_terminal() && !is_refused && !is_dumb
}
