//! An SVG figure: a title, a grid with coordinates, and a legend beside it.
//!
//! Drawing is in cells: the centre of cell (x, y) is the spot (x, y). Title and legend grow with
//! the grid, so that they stay readable when the whole is scaled to fit a slide.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::{Move, Point, Shape};

/// SVG units per cell.
const CELL: f64 = 40.0;

/// A place on a figure, or the way from one to another.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub x: f64,
    pub y: f64,
}

impl Spot {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The same way, one cell long.
    pub fn unit(self) -> Self {
        self * (1.0 / (self.x * self.x + self.y * self.y).sqrt())
    }

    /// The same way, turned right.
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl From<Point> for Spot {
    fn from(cell: Point) -> Self {
        Self::new(cell.x as f64, cell.y as f64)
    }
}

impl From<Move> for Spot {
    fn from(by: Move) -> Self {
        Self::new(by.dx.into(), by.dy.into())
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Spot {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", units(self.x), units(self.y))
    }
}

fn units(cells: f64) -> f64 {
    (cells * CELL * 10.0).round() / 10.0 + 0.0
}

/// Draws shapes. Lengths are in cells, and colours are SVG's.
#[derive(Default)]
pub struct Pen(String);

impl Pen {
    pub const INK: &'static str = "#1a1a1a";

    pub fn disc(&mut self, centre: Spot, radius: f64, fill: &str, outline: &str) {
        let [x, y, radius] = [centre.x, centre.y, radius].map(units);
        self.0 += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{outline}\"/>\n"
        );
    }

    pub fn square(&mut self, centre: Spot, side: f64, fill: &str, outline: &str) {
        let [x, y, side] = [centre.x - side / 2.0, centre.y - side / 2.0, side].map(units);
        self.0 += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" fill=\"{fill}\" \
             stroke=\"{outline}\"/>\n"
        );
    }

    /// A line through `spots`, whose corners are cut by `rounding`.
    pub fn line(&mut self, spots: &[Spot], rounding: f64, width: f64, colour: &str) {
        let [first, .., last] = spots else { return };
        let mut path = format!("M{first}");
        for corner in spots.windows(3) {
            let [back, on] = [corner[0], corner[2]].map(|end| (end - corner[1]).unit() * rounding);
            if back + on != Spot::default() {
                path += &format!("L{}Q{} {}", corner[1] + back, corner[1], corner[1] + on);
            }
        }
        let width = units(width);
        self.0 +=
            &format!("<path d=\"{path}L{last}\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n");
    }

    pub fn stroke(&mut self, from: Spot, to: Spot, width: f64, colour: &str) {
        self.line(&[from, to], 0.0, width, colour);
    }

    /// An `×` that reaches `arm` to each side.
    pub fn cross(&mut self, centre: Spot, arm: f64, colour: &str) {
        for way in [Spot::new(arm, arm), Spot::new(arm, -arm)] {
            self.stroke(centre - way, centre + way, 0.06, colour);
        }
    }

    /// A triangle whose point is at `tip`, and whose base is `length` behind.
    pub fn arrowhead(&mut self, tip: Spot, length: Spot, colour: &str) {
        let [left, right] = [0.6, -0.6].map(|side| tip - length + length.across() * side);
        self.0 += &format!("<path d=\"M{tip}L{left}L{right}Z\" fill=\"{colour}\"/>\n");
    }

    /// Text around `centre`.
    pub fn label(&mut self, centre: Spot, size: f64, colour: &str, text: impl fmt::Display) {
        self.text(centre, size, &format!("fill=\"{colour}\" text-anchor=\"middle\""), text);
    }

    fn text(&mut self, at: Spot, size: f64, attributes: &str, text: impl fmt::Display) {
        let [x, y, size] = [at.x, at.y + 0.35 * size, size].map(units);
        let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        self.0 +=
            &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {attributes}>{text}</text>\n");
    }
}

struct Entry {
    icon: Pen,
    meaning: String,
}

pub struct Figure {
    pub pen: Pen,
    shape: Shape,
    /// The room around the outer cells' centres.
    margin: f64,
    title: String,
    legend: Vec<Entry>,
}

impl Figure {
    /// A figure with coordinates that count from `first`, just outside `margin`.
    pub fn new(shape: Shape, first: usize, margin: f64, title: String) -> Self {
        let mut figure = Self { pen: Pen::default(), shape, margin, title, legend: Vec::new() };
        let scale = figure.scale();
        let every = if scale > 1.6 { 5 } else { 1 };
        let shown = |count: usize| (0..count).filter(move |line| (line + first) % every == 0);
        let (edge, size) = (-margin - 0.3 * scale, 0.3 * scale);
        for x in shown(shape.columns()) {
            figure.pen.label(Spot::new(x as f64, edge), size, "#666", x + first);
        }
        for y in shown(shape.rows()) {
            figure.pen.label(Spot::new(edge, y as f64), size, "#666", y + first);
        }
        figure
    }

    /// Adds an entry to the legend. `icon` draws it around the spot that it is given.
    pub fn define(&mut self, meaning: &str, icon: impl FnOnce(&mut Pen, Spot)) {
        let mut pen = Pen::default();
        icon(&mut pen, Spot::default());
        self.legend.push(Entry { icon: pen, meaning: meaning.into() });
    }

    fn scale(&self) -> f64 {
        (self.shape.columns().max(self.shape.rows()) as f64 / 12.0).max(1.0)
    }

    pub fn render(mut self) -> String {
        let scale = self.scale();
        let text_width = |text: &str, size: f64| 0.6 * size * scale * text.chars().count() as f64;
        let corner = Spot::new(-self.margin, -self.margin) - Spot::new(0.8, 1.6) * scale;
        let far = Spot::new(self.shape.columns() as f64, self.shape.rows() as f64)
            + Spot::new(self.margin - 1.0, self.margin - 1.0);
        let heading = corner + Spot::new(0.3, 0.5) * scale;
        let style = format!("fill=\"{}\"", Pen::INK);
        self.pen.text(heading, 0.42 * scale, &format!("{style} font-weight=\"bold\""), &self.title);

        let mut right = far.x.max(heading.x + 1.1 * text_width(&self.title, 0.42));
        let mut at = Spot::new(far.x + 0.9 * scale, -self.margin + 0.4 * scale);
        for Entry { icon, meaning } in &self.legend {
            let size = (0.8 * scale * 100.0).round() / 100.0;
            self.pen.0 +=
                &format!("<g transform=\"translate({at}) scale({size})\">\n{}</g>\n", icon.0);
            self.pen.text(at + Spot::new(0.6 * scale, 0.0), 0.3 * scale, &style, meaning);
            right = right.max(at.x + 0.6 * scale + text_width(meaning, 0.3));
            at.y += 0.8 * scale;
        }

        let size =
            Spot::new(right, far.y.max(at.y - 0.4 * scale)) + Spot::new(0.3, 0.3) * scale - corner;
        let [width, height] = [size.x, size.y].map(|side| units(side * 1.4 / scale).round());
        let [x, y] = [corner.x, corner.y].map(units);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"{corner} {size}\" font-family=\"sans-serif\" fill=\"none\" \
             stroke-width=\"2\" role=\"img\">\n<title>{}</title>\n\
             <rect x=\"{x}\" y=\"{y}\" width=\"100%\" height=\"100%\" fill=\"white\"/>\n{}</svg>\n",
            self.title, self.pen.0
        )
    }
}
