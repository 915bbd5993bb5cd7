//! No Cheating (Code Jam 2008, round 3): fill the most seats so that no two students sit side by
//! side or touch at a corner.
//!
//! Each case is `rows columns` and the rows, with `.` for a seat and `x` for none. Every conflict
//! joins an odd column to an even one, so the answer is an independent set of a bipartite graph.
//!
//! ```text
//! echo "1  2 3  x.x xxx" | cargo run --example no_cheating
//! ```

mod code_jam;

use std::error::Error;
use std::io::Read;

use gridflow::matching::{max_matching, Graph};
use gridflow::scan::Scanner;
use gridflow::{Move, Shape};

fn answer(scanner: &mut Scanner<impl Read>) -> Result<usize, Box<dyn Error>> {
    let rows = scanner.number("the number of rows")?.try_into()?;
    let columns = scanner.number("the number of columns")?.try_into()?;
    let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
    let [seats, _] = scanner.grid(shape, b".x")?;
    let glances = [-1, 0, 1].map(|dy| Move::new(1, dy));
    Ok(max_matching(Graph::new(seats, &glances)?)?.independence_number())
}

fn main() -> std::process::ExitCode {
    code_jam::run("no_cheating", answer)
}
