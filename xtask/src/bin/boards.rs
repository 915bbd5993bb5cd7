//! Prints the size of a maximum matching on a board, for the benchmark. It uses only the library's
//! public API.
//!
//! ```text
//! 3 2 2      columns, rows and the number of moves
//! 1 0        each move, whose opposite is implied
//! 0 1
//! ..#        cells and holes
//! ...
//! ```

use std::process::ExitCode;

use anyhow::Result;
use gridflow::matching::{max_matching, Graph};
use gridflow::scan::Scanner;
use gridflow::{Move, Shape};

fn solve() -> Result<usize> {
    let mut scanner = Scanner::new(std::io::stdin());
    let columns = scanner.size("the number of columns")?;
    let rows = scanner.size("the number of rows")?;
    let count = scanner.size("the number of moves")?;
    let numbers: Vec<i32> = scanner.numbers(Shape::new(2, count)?, "a move")?;
    let moves = Vec::from_iter(numbers.chunks(2).map(|pair| Move::new(pair[0], pair[1])));
    let [cells, _] = scanner.grid(Shape::new(columns, rows)?, b".#")?;
    scanner.end("the end of the input")?;
    Ok(max_matching(Graph::new(cells, &moves)?)?.size())
}

fn main() -> ExitCode {
    match solve() {
        Ok(size) => println!("{size}"),
        Err(error) => {
            eprintln!("boards: {error}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
