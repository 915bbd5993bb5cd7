//! The Year of Code Jam (Code Jam 2008, finals): colour the `?` cells so that the blue cells have
//! the longest perimeter.
//!
//! Each case is `rows columns` and the rows, with `#` for blue and `.` for white. The outside is
//! white. Flip the colours on one half of a chequerboard: a hallway is then lost to the perimeter
//! if and only if its two cells differ. So we want the fewest hallways that part the two colours.
//!
//! ```text
//! echo "1  3 3  .?. .?. .#." | cargo run --example year_of_code_jam
//! ```

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use gridflow::escape::{Maze, Sinks, Sources};
use gridflow::scan::Scanner;
use gridflow::{CellSet, Point, Shape};

fn answer(scanner: &mut Scanner<impl Read>) -> Result<usize, Box<dyn Error>> {
    let rows = scanner.size("the number of rows")?;
    let columns = scanner.size("the number of columns")?;
    let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
    let [blue, _, undecided] = scanner.grid(shape, b"#.?")?;

    // A frame of white cells stands for the outside.
    let framed = Shape::new(columns + 2, rows + 2)?;
    let flipped = |colour: bool| {
        CellSet::from_fn(framed, |Point { x, y }| {
            let day = Point::new(x.wrapping_sub(1), y.wrapping_sub(1));
            !undecided.contains(day) && blue.contains(day) ^ ((x + y) % 2 == 0) == colour
        })
    };
    let sources = Sources::on_each(&flipped(true)?, Sources::UNLIMITED)?;
    let maze = Maze::new(CellSet::full(framed)?)?;
    let lost = maze.max_flow(&sources, Sinks::Cells(&flipped(false)?), u64::MAX)?.value();
    let hallways = (columns + 1) * (rows + 2) + (columns + 2) * (rows + 1);
    Ok(hallways - lost)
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
    eprintln!("year_of_code_jam: {error}");
    ExitCode::from(2)
}
