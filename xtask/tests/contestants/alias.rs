use gridflow as g;
use g::{matching::*, CellSet, Move, Shape};
fn main() { println!("{}", max_matching(Graph::new(CellSet::full(Shape::new(5, 5).unwrap()).unwrap(), &Move::SIDES).unwrap()).unwrap().independence_number()) } // no newline