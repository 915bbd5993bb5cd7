//! No Cheating (Code Jam 2008, round 3): fill the most seats so that no two students sit side by
//! side or touch at a corner.
//!
//! Each case is `rows columns` and the rows, with `.` for a seat and `x` for none. Every conflict
//! joins an odd column to an even one, so the answer is an independent set of a bipartite graph.
//!
//! ```text
//! echo "1  2 3  x.x xxx" | cargo run --example no_cheating
//! ```

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use gridflow::matching::{max_matching, Graph};
use gridflow::scan::Scanner;
use gridflow::{Move, Shape};

fn answer(scanner: &mut Scanner<impl Read>) -> Result<usize, Box<dyn Error>> {
    let rows = scanner.size("the number of rows")?;
    let columns = scanner.size("the number of columns")?;
    let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
    let [seats, _] = scanner.grid(shape, b".x")?;
    let glances = [-1, 0, 1].map(|dy| Move::new(1, dy));
    Ok(max_matching(Graph::new(seats, &glances)?)?.independence_number())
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
    eprintln!("no_cheating: {error}");
    ExitCode::from(2)
}
