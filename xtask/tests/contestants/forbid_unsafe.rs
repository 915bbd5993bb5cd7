#![forbid(unsafe_code)]
use gridflow::{matching::*, CellSet, Move, Shape};
fn main() { println!("{}", max_matching(Graph::new(CellSet::full(Shape::new(5, 5).unwrap()).unwrap(), &Move::SIDES).unwrap()).unwrap().size()); }
// refused: bundle.rs:1:
