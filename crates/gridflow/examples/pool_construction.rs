//! Pool Construction (NWERC 2011): what is the least cost of digging, filling and edging a pool?
//!
//! After the number of cases, each is `width height`, `dig fill boundary`, and a map of grass `#` and
//! holes `.`. The outermost cells must end as grass. In the cut, the source's side is the grass.
//!
//! ```text
//! printf '1\n3 3\n5 5 1\n#.#\n#.#\n###\n' | cargo run --example pool_construction
//! ```

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::str::FromStr;

use gridflow::scan::Scanner;
use gridflow::weighted::{Edge, Network, UNLIMITED};
use gridflow::{CellSet, Move, Shape};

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

fn answer(scanner: &mut Scanner<impl Read>) -> Result<u64, Box<dyn Error>> {
    let width = scanner.size("the width")?;
    let height = scanner.size("the height")?;
    let shape = Shape::new(width, height).map_err(|error| scanner.error(error))?;
    let costs: Vec<Cost> = scanner.numbers(Shape::new(3, 1)?, "a cost")?;
    let [dig, fill, boundary] = [0, 1, 2].map(|index| costs[index].0);
    let [grass, holes] = scanner.grid(shape, b"#.")?;
    let border = CellSet::from_fn(shape, |cell| {
        Move::SIDES.iter().any(|&by| shape.step(cell, by).is_none())
    })?;

    let mut network = Network::new(shape, &Move::SIDES)?;
    // A cell on the sink's side cuts its edge from the source, and so pays for becoming a hole.
    network.set_with(Edge::FromSource, |cell| match border.contains(cell) {
        true => UNLIMITED,
        false => dig * u32::from(grass.contains(cell)),
    })?;
    network.set_with(Edge::ToSink, |cell| fill * u32::from(holes.contains(cell)))?;
    for by in Move::SIDES {
        network.fill(by, boundary)?;
    }
    Ok(network.min_cut()?.value())
}

fn answer_all() -> Result<(), Box<dyn Error>> {
    let mut scanner = Scanner::new(io::stdin());
    for _ in 0..scanner.number("the number of cases")? {
        writeln!(io::stdout(), "{}", answer(&mut scanner)?)?;
    }
    Ok(scanner.end("no more cases")?)
}

fn main() -> ExitCode {
    let Err(error) = answer_all() else { return ExitCode::SUCCESS };
    eprintln!("error: {error}");
    ExitCode::from(2)
}
