//! King of the North (GCPC 2013): what is the least cost of guarding cells, so that no path leads
//! from outside the map to the castle?
//!
//! The input is `rows columns`, the cost of each cell, and the castle's row and column, from 0. A
//! cost of 0 is a cell that nobody can pass. The answer is a minimum cut that consists of cells.
//!
//! ```text
//! echo "3 3  1 2 1  2 9 2  1 0 1  1 1" | cargo run --example king_of_the_north
//! ```

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::str::FromStr;

use gridflow::scan::Scanner;
use gridflow::weighted::{Edge, Network, UNLIMITED};
use gridflow::{Move, Point, Shape};

/// A cost that is not [`UNLIMITED`], which would mean that it can never be paid.
struct Cost(u32);

impl FromStr for Cost {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.parse() {
            Ok(UNLIMITED) | Err(_) => Err(()),
            Ok(cost) => Ok(Self(cost)),
        }
    }
}

fn answer() -> Result<(), Box<dyn Error>> {
    let mut scanner = Scanner::new(io::stdin());
    let rows = scanner.size("the number of rows")?;
    let columns = scanner.size("the number of columns")?;
    let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
    let costs = scanner.numbers(shape, "the cost of a cell")?;
    let costs = Vec::from_iter(costs.into_iter().map(|Cost(cost)| cost));
    let y = scanner.size("the castle's row")?;
    let castle = Point::new(scanner.size("the castle's column")?, y);

    let mut network = Network::new(shape, &Move::SIDES)?;
    network.set(Edge::FromSource, castle, UNLIMITED).map_err(|error| scanner.error(error))?;
    scanner.end("nothing after the castle")?;
    network.set_all(Edge::Through, &costs)?;
    for by in Move::SIDES {
        network.fill(by, UNLIMITED)?;
    }
    let is_on_border = |cell| Move::SIDES.iter().any(|&by| shape.step(cell, by).is_none());
    network.set_with(Edge::ToSink, |cell| if is_on_border(cell) { UNLIMITED } else { 0 })?;
    Ok(writeln!(io::stdout(), "{}", network.min_cut()?.value())?)
}

fn main() -> ExitCode {
    let Err(error) = answer() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::from(2)
}
