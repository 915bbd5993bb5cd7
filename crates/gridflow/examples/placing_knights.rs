//! Placing Knights: how many chess knights fit on a board with holes, none attacking another?
//!
//! The input is the number of cases, then for each its side `n` and `n` rows of `n` numbers:
//! 1 for a square and 0 for a hole.
//!
//! ```text
//! echo "1  3  1 1 1  1 0 1  1 1 1" | cargo run --example placing_knights
//! ```

use std::error::Error;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use gridflow::matching::{max_matching, Graph};
use gridflow::scan::{InputError, Scanner};
use gridflow::{CellSet, Move, Shape};

fn read_board(scanner: &mut Scanner<impl Read>) -> Result<CellSet, InputError> {
    let side = scanner.size("the side of the board")?;
    let mut board = Shape::new(side, side).and_then(CellSet::new).map_err(|e| scanner.error(e))?;
    for cell in board.shape().points() {
        match scanner.number("0 or 1")? {
            0 => false,
            1 => board.insert(cell).map_err(|error| scanner.error(error))?,
            other => return Err(scanner.error(format!("expected 0 or 1, found {other}"))),
        };
    }
    Ok(board)
}

fn answer_all() -> Result<(), Box<dyn Error>> {
    let mut scanner = Scanner::new(io::stdin());
    for case in 1..=scanner.number("the number of cases")? {
        let board = read_board(&mut scanner).map_err(|error| error.in_case(case))?;
        let attacks = Graph::new(board, &Move::KNIGHT)?;
        writeln!(io::stdout(), "{}", max_matching(attacks)?.independence_number())?;
    }
    Ok(scanner.end("no more cases")?)
}

fn main() -> ExitCode {
    let Err(error) = answer_all() else { return ExitCode::SUCCESS };
    eprintln!("placing_knights: {error}");
    ExitCode::from(2)
}
