//! Where directions lead, and how certificates and messages write them and their places.

use gridflow::escape::Hallway;
use gridflow::tool::json::Coordinates;
use gridflow::{Direction, Point, Shape};

pub fn letter(direction: Direction) -> char {
    ['N', 'E', 'S', 'W'][direction as usize]
}

pub fn from_letter(written: char) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&direction| letter(direction) == written)
}

/// The hallways that `moves` take from `start`, up to the first exit.
pub fn walk(
    shape: Shape,
    start: Point,
    moves: impl Iterator<Item = Direction>,
) -> impl Iterator<Item = Hallway> {
    moves.scan(Some(start), move |at, direction| {
        let from = (*at)?;
        *at = shape.step(from, direction);
        Some(Hallway { from, direction })
    })
}

/// Such as "the hallway east of (3, 1)" or "the exit north of (0, 0)".
pub fn name(shape: Shape, Hallway { from, direction }: Hallway) -> String {
    let kind = if shape.step(from, direction).is_some() { "hallway" } else { "exit" };
    format!("the {kind} {} of {from}", ["north", "east", "south", "west"][direction as usize])
}

pub fn point([x, y]: Coordinates) -> Point {
    Point::new(x as usize, y as usize)
}
