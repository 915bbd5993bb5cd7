//! Don't Break the Nile (Code Jam 2014, round 2): how many paths lead from the first row to the
//! last, round the buildings, without sharing a cell?
//!
//! Each case is `width height buildings`, and then `x0 y0 x1 y1` for each building, corners
//! included. Buildings may overlap.
//!
//! ```text
//! echo "1  3 3 2  2 0 2 0  0 2 0 2" | cargo run --example nile
//! ```

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use gridflow::escape::{Maze, Sinks, Sources};
use gridflow::scan::Scanner;
use gridflow::{CellSet, Point, Shape};

fn point(scanner: &mut Scanner<impl Read>, what: &str) -> Result<Point, Box<dyn Error>> {
    Ok(Point::new(scanner.size(what)?, scanner.size(what)?))
}

fn answer(scanner: &mut Scanner<impl Read>) -> Result<usize, Box<dyn Error>> {
    let size = point(scanner, "a side of the river")?;
    let shape = Shape::new(size.x, size.y).map_err(|error| scanner.error(error))?;
    let mut built = CellSet::new(shape)?;
    for _ in 0..scanner.number("the number of buildings")? {
        let first = point(scanner, "a corner")?;
        let last = point(scanner, "a corner")?;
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

    let mut springs = Sources::new(shape);
    let mut mouth = CellSet::new(shape)?;
    for x in 0..size.x.min(shape.cells()) {
        springs.add(Point::new(x, 0))?;
        mouth.insert(Point::new(x, size.y - 1))?;
    }
    let river = Maze::new(built.complement()?)?;
    Ok(river.max_flow(&springs, Sinks::Cells(&mouth), 1)?.value())
}

fn answer_all() -> Result<(), Box<dyn Error>> {
    let mut scanner = Scanner::new(io::stdin());
    for case in 1..=scanner.number("the number of cases")? {
        let answer = answer(&mut scanner).map_err(|error| format!("case {case}: {error}"))?;
        writeln!(io::stdout(), "Case #{case}: {answer}")?;
    }
    Ok(scanner.end("no more cases")?)
}

fn main() -> ExitCode {
    let Err(error) = answer_all() else { return ExitCode::SUCCESS };
    eprintln!("nile: {error}");
    ExitCode::from(2)
}
