//! What the judge and the player say to each other.
//!
//! ```text
//! < 6 6          rows and columns
//! < 4 4 2 2      row and column of White's knight, then of Black's, from 1
//! > BLACK        the side that the player takes
//! < 6 3          a move of the opponent, or `-1 -1` if the player has lost
//! > 4 3          a move of the player
//! ```

use std::fmt;

use gridflow::contest::Reader;
use gridflow::scan::{quote, InputError, Position};
use gridflow::{Point, Shape};

use super::rules::{State, SIDES};

/// A square as users see it: the row and then the column, from 1. `{:#}` leaves the brackets out.
#[derive(Clone, Copy)]
pub struct Square(pub Point);

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = self.0.y + 1;
        let column = self.0.x + 1;
        if f.alternate() {
            write!(f, "{row} {column}")
        } else {
            write!(f, "({row}, {column})")
        }
    }
}

/// Two numbers as they were written: the size of a board, or a square.
#[derive(Clone, Copy)]
pub struct RawPair {
    pub row: usize,
    pub column: usize,
    pub place: Position,
}

impl RawPair {
    pub fn read(scanner: &mut Reader, what: &str) -> Result<Self, InputError> {
        let row = scanner.size(what)?;
        let place = scanner.position();
        Ok(Self { row, column: scanner.size(what)?, place })
    }

    pub fn board(self) -> Result<Shape, InputError> {
        let is_legal = |side: usize| SIDES.contains(&side) && side % 2 == 0;
        let board = Shape::new(self.column, self.row).ok();
        board
            .filter(|_| is_legal(self.row) && is_legal(self.column))
            .ok_or_else(|| self.unexpected("two even sides from 6 to 1000"))
    }

    pub fn square(self, board: Shape) -> Result<Point, InputError> {
        let square = Point::new(self.column.wrapping_sub(1), self.row.wrapping_sub(1));
        let rows = board.rows();
        let columns = board.columns();
        let error =
            || self.unexpected(&format!("a square within {rows} rows and {columns} columns"));
        match square {
            _ if board.contains(square) => Ok(square),
            _ if board.contains(Point::new(self.column, self.row)) => {
                Err(error().with_hint("coordinates count from 1, not from 0"))
            }
            Point { x, y } if board.contains(Point::new(y, x)) => {
                Err(error().with_hint("are x and y swapped? The row comes first"))
            }
            _ => Err(error()),
        }
    }

    fn unexpected(self, wanted: &str) -> InputError {
        let Self { row, column, place } = self;
        InputError::new(place, format_args!("expected {wanted}, found {row} {column}"))
    }
}

pub fn read_start(scanner: &mut Reader) -> Result<State, InputError> {
    let size = RawPair::read(scanner, "the numbers of rows and columns")?;
    let board = size.board()?;
    let white = RawPair::read(scanner, "White's row and column")?;
    white.square(board)?;
    start_of([size, white, RawPair::read(scanner, "Black's row and column")?])
}

/// The start that a board's size and two squares give.
pub fn start_of([size, white, black]: [RawPair; 3]) -> Result<State, InputError> {
    let board = size.board()?;
    let start = State::start(board, white.square(board)?, black.square(board)?);
    start.start_error().map_or(Ok(start), |cause| Err(InputError::new(white.place, cause)))
}

/// Reads the `-1 -1` with which a judge ends a game, and tells whether that came next.
pub fn read_game_over(scanner: &mut Reader, what: &str) -> Result<bool, InputError> {
    if scanner.is_at_end()? || !scanner.text.buffered().starts_with(b"-") {
        return Ok(false);
    }
    for _ in 0..2 {
        let word = scanner.word(what)?;
        if word.as_ref() != b"-1" {
            let found = quote(word.as_ref());
            return Err(scanner.error(format_args!("expected {what}, found {found}")));
        }
    }
    Ok(true)
}

/// The opponent's move in `position`, or `None` for `-1 -1`.
pub fn read_reply(scanner: &mut Reader, position: &State) -> Result<Option<Point>, InputError> {
    const WHAT: &str = "the opponent's move or `-1 -1`";
    if read_game_over(scanner, WHAT)? {
        return Ok(None);
    }
    let written = RawPair::read(scanner, WHAT)?;
    let square = written.square(position.board)?;
    if !position.allows(square) {
        let side = position.mover;
        let from = Square(position.knight(side));
        return Err(written.unexpected(&format!("a legal move of {side}'s knight from {from}")));
    }
    Ok(Some(square))
}
