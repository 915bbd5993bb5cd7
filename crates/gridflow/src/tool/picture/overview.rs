//! A PNG of any grid, from 500 to 4000 pixels a side.
//!
//! Each cell has a colour, and lines and dots are drawn on top. Where several cells share a pixel,
//! it shows a random one of them, which avoids aliasing. A line or a dot is always at least one
//! pixel wide. A very narrow grid is stretched.

use std::io::{self, Write};
use std::ops::Range;

use super::pen::Vec2;
use super::window::Window;
use crate::contest::Failure;
use crate::tool::random::Random;
use crate::{memory, Error, Point};

const MIN_SIDE: usize = 500;
const USUAL_SIDE: usize = 1000;
const MAX_SIDE: usize = 4000;
/// With so many pixels a cell, the lines of neighbouring cells stay apart.
const USUAL_ZOOM: usize = 3;

/// More than the PNG encoder allocates for itself.
const ENCODER_BYTES: usize = 1 << 20;

/// Red, green and blue, written `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const WHITE: Self = Self(0xffffff);
    pub const INK: Self = Self(0x1a1a1a);
}

/// Spreads some rows or columns evenly over some pixels.
struct Scale {
    lines: Range<usize>,
    pixels: usize,
}

impl Scale {
    /// The lines that a pixel shows.
    fn lines_at(&self, pixel: usize) -> Range<usize> {
        let line = |pixel| (pixel as u64 * self.lines.len() as u64 / self.pixels as u64) as usize;
        self.lines.start + line(pixel)..self.lines.start + line(pixel + 1).max(line(pixel) + 1)
    }

    fn zoom(&self) -> f64 {
        self.pixels as f64 / self.lines.len() as f64
    }

    /// The pixels from one place to another, both in cells, and `reach` pixels beyond them.
    fn pixels_between(&self, one: f64, other: f64, reach: f64) -> Range<usize> {
        let pixel = |place: f64| (place + 0.5 - self.lines.start as f64) * self.zoom();
        let low = pixel(one.min(other)) - reach;
        let high = pixel(one.max(other)) + reach;
        if high <= 0.0 || low >= self.pixels as f64 {
            return 0..0;
        }
        let first = ((low + 0.5) as usize).min(self.pixels - 1);
        first..((high + 0.5) as usize).clamp(first + 1, self.pixels)
    }
}

pub struct Overview {
    across: Scale,
    down: Scale,
    /// The few colours in use.
    palette: Vec<Colour>,
    /// Indices into the palette, in reading order.
    pixels: Vec<u8>,
}

impl Overview {
    pub fn new(window: &Window, colour_of: &dyn Fn(Point) -> Colour) -> Result<Self, Error> {
        let [across, down] = scales(window);
        let width = across.pixels;
        let pixels = memory::filled(0, width * down.pixels)?;
        let columns: Vec<Range<usize>> = (0..width).map(|x| across.lines_at(x)).collect();
        let mut new = Self { across, down, palette: vec![Colour::WHITE], pixels };
        let mut random = Random::new(0);
        let mut any = |lines: &Range<usize>| match lines.len() {
            1 => lines.start,
            count => lines.start + random.below(count),
        };
        for y in (0..new.down.pixels).filter(|_| window.grid.cells() > 0) {
            let first = y * width;
            let rows = new.down.lines_at(y);
            if y > 0 && rows == new.down.lines_at(y - 1) {
                new.pixels.copy_within(first - width..first, first);
                continue;
            }
            for x in 0..width {
                new.pixels[first + x] = match x > 0 && columns[x] == columns[x - 1] {
                    true => new.pixels[first + x - 1],
                    false => new.place_of(colour_of(Point::new(any(&columns[x]), any(&rows)))),
                };
            }
        }
        Ok(new)
    }

    fn place_of(&mut self, colour: Colour) -> u8 {
        if !self.palette.contains(&colour) {
            self.palette.push(colour);
        }
        self.palette.iter().take_while(|&&other| other != colour).count() as u8
    }

    /// A line that is `width` cells wide.
    pub fn stroke(&mut self, from: Vec2, to: Vec2, width: f64, colour: Colour) {
        let way = to - from;
        let zooms = [self.across.zoom(), self.down.zoom()];
        let place = self.place_of(colour);
        let reach = width / 2.0 * zooms[0].min(zooms[1]);
        // The line is drawn as a staircase of rectangles. A horizontal or vertical line needs only
        // one.
        let steps = (way.x.abs() * zooms[0]).min(way.y.abs() * zooms[1]) as u32 + 1;
        for step in 0..steps {
            let [one, other] = [step, step + 1].map(|it| from + way * (it as f64 / steps as f64));
            let columns = self.across.pixels_between(one.x, other.x, reach);
            for y in self.down.pixels_between(one.y, other.y, reach) {
                self.pixels[y * self.across.pixels..][columns.clone()].fill(place);
            }
        }
    }

    /// A square that is `width` cells wide.
    pub fn dot(&mut self, cell: Point, width: f64, colour: Colour) {
        self.stroke(cell.into(), cell.into(), width, colour);
    }

    /// Frames a small copy of `other` in the corner of the picture that is nearest to `cell`.
    pub fn inset(&mut self, other: &Self, cell: Point) {
        let width = self.across.pixels;
        let height = self.down.pixels;
        let side = width.min(height).min(width.max(height) / 3);
        let start = |scale: &Scale, line| {
            (scale.pixels - side) * usize::from(2 * line >= scale.lines.start + scale.lines.end)
        };
        let left = start(&self.across, cell.x);
        let top = start(&self.down, cell.y);
        let places: Vec<u8> = other.palette.iter().map(|&it| self.place_of(it)).collect();
        let frame = self.place_of(Colour::INK);
        let inside = side / 100..side - side / 100;
        for y in 0..side {
            let row = &other.pixels[y * other.down.pixels / side * other.across.pixels..];
            for x in 0..side {
                let copy = places[usize::from(row[x * other.across.pixels / side])];
                let is_inside = inside.contains(&x) && inside.contains(&y);
                self.pixels[(top + y) * width + left + x] = if is_inside { copy } else { frame };
            }
        }
    }

    pub fn write(&self, output: &mut dyn Write) -> Result<(), Failure> {
        let mut file = Vec::new();
        // The encoder aborts if an allocation fails, so its output and its own buffers are reserved
        // here. It writes to memory, so that an error from `output` keeps its kind.
        file.try_reserve_exact(self.pixels.len() + ENCODER_BYTES).map_err(Error::from)?;
        drop(memory::filled(0_u8, ENCODER_BYTES).map(std::hint::black_box).map_err(Error::from)?);
        self.encode(&mut file)?;
        Ok(output.write_all(&file)?)
    }

    fn encode(&self, file: &mut Vec<u8>) -> io::Result<()> {
        let channels = |colour: &Colour| colour.0.to_be_bytes().into_iter().skip(1);
        let mut png = png::Encoder::new(file, self.across.pixels as u32, self.down.pixels as u32);
        png.set_color(png::ColorType::Indexed);
        png.set_palette(Vec::from_iter(self.palette.iter().flat_map(channels)));
        png.set_deflate_compression(png::DeflateCompression::Level(2));
        png.set_filter(png::Filter::NoFilter);
        let mut png = png.write_header()?;
        let mut stream = png.stream_writer_with_size(1 << 16)?;
        stream.write_all(&self.pixels)?;
        stream.finish()?;
        Ok(png.finish()?)
    }
}

/// The horizontal and the vertical scale. A cell gets a whole number of pixels where the limits
/// allow that.
fn scales(window: &Window) -> [Scale; 2] {
    let [columns, rows] = [&window.columns, &window.rows].map(|lines| lines.len().max(1));
    let short = columns.min(rows);
    let long = columns.max(rows);
    let wanted = USUAL_ZOOM.max(USUAL_SIDE.div_ceil(long)).max(MIN_SIDE.div_ceil(short));
    [&window.columns, &window.rows].map(|lines| {
        let pixels = match wanted.min(MAX_SIDE / long) {
            0 => (lines.len() as u64 * MAX_SIDE as u64 / long as u64) as usize,
            zoom => lines.len() * zoom,
        };
        Scale { lines: lines.clone(), pixels: pixels.max(MIN_SIDE) }
    })
}
