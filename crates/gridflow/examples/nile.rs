//! Don't Break the Nile (Code Jam 2014, round 2): how many paths lead from the first row to the
//! last, round the buildings, without sharing a cell?
//!
//! Each case is `width height buildings`, and then `x0 y0 x1 y1` for each building, corners
//! included. Buildings may overlap.
//!
//! ```text
//! echo "1  3 3 2  2 0 2 0  0 2 0 2" | cargo run --example nile
//! ```

mod code_jam;

use std::error::Error;
use std::io::Read;

use gridflow::escape::{Maze, Sinks, Sources};
use gridflow::scan::Scanner;
use gridflow::{CellSet, Point, Shape};

fn point(scanner: &mut Scanner<impl Read>, what: &str) -> Result<Point, Box<dyn Error>> {
    Ok(Point::new(scanner.number(what)?.try_into()?, scanner.number(what)?.try_into()?))
}

fn answer(scanner: &mut Scanner<impl Read>) -> Result<usize, Box<dyn Error>> {
    let size = point(scanner, "a side of the river")?;
    let shape = Shape::new(size.x, size.y).map_err(|error| scanner.error(error))?;
    let mut built = CellSet::new(shape)?;
    for _ in 0..scanner.number("the number of buildings")? {
        let [first, last] = [point(scanner, "a corner")?, point(scanner, "a corner")?];
        if !shape.contains(last) || first.x > last.x || first.y > last.y {
            return Err(scanner.error(format!("{first} to {last} is no part of {shape}")).into());
        }
        for y in first.y..=last.y {
            for x in (first.x..=last.x).step_by(64) {
                built
                    .insert_run(Point { x, y }, u64::MAX >> 63_usize.saturating_sub(last.x - x))?;
            }
        }
    }

    let (mut springs, mut mouth) = (Sources::new(shape), CellSet::new(shape)?);
    for x in 0..size.x.min(shape.cells()) {
        springs.add(Point::new(x, 0))?;
        mouth.insert(Point::new(x, size.y - 1))?;
    }
    let river = Maze::new(CellSet::full(shape)?.difference(&built)?)?;
    Ok(river.max_flow(&springs, Sinks::Cells(&mouth), 1)?.value())
}

fn main() -> std::process::ExitCode {
    code_jam::run("nile", answer)
}
