#![deny(warnings)]
use gridflow::{matching::*, CellSet, Move, Shape};
mod quiet { pub fn f() -> gridflow::Point { gridflow::Point::new(0, 0) } }
fn main() { println!("{} {}", max_matching(Graph::new(CellSet::full(Shape::new(5, 5).unwrap()).unwrap(), &Move::SIDES).unwrap()).unwrap().size(), quiet::f()); }
