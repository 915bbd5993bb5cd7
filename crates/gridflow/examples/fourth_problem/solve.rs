//! The case, how it is read, and its answer. This is what a bundle contains.

use gridflow::contest::{Format, Framing, Reader};
use gridflow::matching::{max_matching, Graph};
use gridflow::scan::InputError;
use gridflow::{CellSet, Error, Move, Shape};

/// The squares of a board that are no holes.
#[derive(Clone, PartialEq)]
pub struct Board(pub CellSet);

impl Format for Board {
    const FRAMING: Framing = Framing::Counted;

    fn read(scanner: &mut Reader) -> Result<Option<Self>, InputError> {
        let side = scanner.size("the side of the board")?;
        let empty = Shape::new(side, side).and_then(CellSet::new);
        let mut squares = empty.map_err(|error| scanner.error(error))?;
        for cell in squares.shape().points() {
            match scanner.number("0 or 1")? {
                0 => false,
                1 => squares.insert(cell).map_err(|error| scanner.error(error))?,
                other => return Err(scanner.error(format!("expected 0 or 1, found {other}"))),
            };
        }
        Ok(Some(Self(squares)))
    }

    fn shape(&self) -> Shape {
        self.0.shape()
    }
}

pub fn answer(board: &Board) -> Result<usize, Error> {
    let attacks = Graph::new(board.0.clone(), &Move::KNIGHT)?;
    Ok(max_matching(attacks)?.independence_number())
}
