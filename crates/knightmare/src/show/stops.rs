//! The squares that a picture of a game marks.

use gridflow::Point;

use crate::referee::Record;
use crate::solve::Side;

/// Where a knight stood after so many of its moves.
#[derive(Clone, Copy)]
pub struct Stop {
    pub side: Side,
    pub number: usize,
    pub square: Point,
}

/// The two starts, then the end of every move, in the order of the game.
pub fn stops(game: &Record) -> Vec<Stop> {
    let squares = game.start.knights.iter().chain(&game.moves).enumerate();
    squares.map(|(i, &square)| Stop { side: Side::BOTH[i % 2], number: i / 2, square }).collect()
}
