//! Directions as certificates and messages write them.

use gridflow::escape::Hallway;
use gridflow::{Direction, Shape};

pub fn letter(direction: Direction) -> char {
    ['N', 'E', 'S', 'W'][direction as usize]
}

pub fn from_letter(written: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| letter(direction) == written)
}

/// Such as "the hallway east of (3, 1)" or "the exit north of (0, 0)".
pub fn name(shape: Shape, Hallway { from, direction }: Hallway) -> String {
    let kind = if shape.step(from, direction).is_some() { "hallway" } else { "exit" };
    format!("the {kind} {} of {from}", ["north", "east", "south", "west"][direction as usize])
}
