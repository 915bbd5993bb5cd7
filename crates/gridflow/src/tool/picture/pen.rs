//! Shapes in SVG. Coordinates are in cells: the centre of cell (x, y) is at (x, y).

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::{Move, Point};

/// SVG units per cell.
const CELL: f64 = 40.0;

/// A position on a figure, or the difference between two positions.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Vec2 {
    pub x: f64,
    pub y: f64,
}

impl Vec2 {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector in this direction.
    pub fn unit(self) -> Self {
        self * (1.0 / (self.x * self.x + self.y * self.y).sqrt())
    }

    /// This vector rotated a quarter turn clockwise.
    pub fn across(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl From<Point> for Vec2 {
    fn from(cell: Point) -> Self {
        Self::new(cell.x as f64, cell.y as f64)
    }
}

impl From<Move> for Vec2 {
    fn from(by: Move) -> Self {
        Self::new(by.dx.into(), by.dy.into())
    }
}

impl Add for Vec2 {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Vec2 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", units(self.x), units(self.y))
    }
}

/// A length in SVG's units, to one decimal place.
pub(super) fn units(cells: f64) -> f64 {
    let rounded = (cells * CELL * 10.0).round() / 10.0;
    // A negative zero would be printed as "-0".
    if rounded == 0.0 {
        0.0
    } else {
        rounded
    }
}

/// Draws shapes. Lengths are in cells, and colours are SVG's.
#[derive(Default)]
pub struct Pen {
    pub(super) svg: String,
    /// The position that is written as (0, 0), because viewers round large coordinates.
    pub(super) origin: Vec2,
    /// Smaller text could not be read, and is left out.
    pub(super) smallest_text: f64,
}

impl Pen {
    pub const INK: &'static str = "#1a1a1a";

    pub fn disc(&mut self, centre: Vec2, radius: f64, fill: &str, outline: &str) {
        let centre = centre - self.origin;
        let [x, y, radius] = [centre.x, centre.y, radius].map(units);
        self.svg += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{outline}\"/>\n"
        );
    }

    pub fn square(&mut self, centre: Vec2, side: f64, fill: &str, outline: &str) {
        let corner = centre - self.origin - Vec2::new(side, side) * 0.5;
        let [x, y, side] = [corner.x, corner.y, side].map(units);
        self.svg += &format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" fill=\"{fill}\" \
             stroke=\"{outline}\"/>\n"
        );
    }

    /// A line through `spots`, whose corners are cut by `rounding`.
    pub fn line(&mut self, spots: &[Vec2], rounding: f64, width: f64, colour: &str) {
        let spots: Vec<Vec2> = spots.iter().map(|&spot| spot - self.origin).collect();
        let [first, .., last] = spots[..] else { return };
        let mut path = format!("M{first}");
        for corner in spots.windows(3) {
            let [back, on] = [corner[0], corner[2]].map(|end| (end - corner[1]).unit() * rounding);
            if back + on != Vec2::default() {
                path += &format!("L{}Q{} {}", corner[1] + back, corner[1], corner[1] + on);
            }
        }
        let width = units(width);
        self.svg +=
            &format!("<path d=\"{path}L{last}\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n");
    }

    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f64, colour: &str) {
        self.line(&[from, to], 0.0, width, colour);
    }

    /// An `×` that reaches `arm` to each side.
    pub fn cross(&mut self, centre: Vec2, arm: f64, colour: &str) {
        for way in [Vec2::new(arm, arm), Vec2::new(arm, -arm)] {
            self.stroke(centre - way, centre + way, 0.06, colour);
        }
    }

    /// A triangle whose point is at `tip`, and whose base is `length` behind.
    pub fn arrowhead(&mut self, tip: Vec2, length: Vec2, colour: &str) {
        let tip = tip - self.origin;
        let [left, right] = [0.6, -0.6].map(|side| tip - length + length.across() * side);
        self.svg += &format!("<path d=\"M{tip}L{left}L{right}Z\" fill=\"{colour}\"/>\n");
    }

    /// Text around `centre`.
    pub fn label(&mut self, centre: Vec2, size: f64, colour: &str, text: impl fmt::Display) {
        if self.can_write(size) {
            self.text(centre, size, &format!("fill=\"{colour}\" text-anchor=\"middle\""), text);
        }
    }

    pub fn can_write(&self, size: f64) -> bool {
        size >= self.smallest_text
    }

    pub(super) fn text(&mut self, at: Vec2, size: f64, attributes: &str, text: impl fmt::Display) {
        let at = at - self.origin;
        let [x, y, size] = [at.x, at.y + 0.35 * size, size].map(units);
        let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
        self.svg +=
            &format!("<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" {attributes}>{text}</text>\n");
    }
}
