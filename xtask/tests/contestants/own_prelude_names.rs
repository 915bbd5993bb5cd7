use gridflow::{matching::*, CellSet, Move, Shape};
#[allow(dead_code)] struct Vec; #[allow(dead_code)] enum Option { Some, None } #[allow(dead_code)] type Result = u8;
fn main() { println!("{}", max_matching(Graph::new(CellSet::full(Shape::new(5, 5).unwrap()).unwrap(), &Move::SIDES).unwrap()).unwrap().size()); }
