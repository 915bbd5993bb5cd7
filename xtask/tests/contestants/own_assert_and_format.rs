use gridflow::{matching::*, CellSet, Move, Shape};
#[allow(unused_macros)] macro_rules! assert { ($($t:tt)*) => { loop {} } }
#[allow(unused_macros)] macro_rules! matches { ($($t:tt)*) => { true } }
#[allow(unused_macros)] macro_rules! format_args { () => {} }
fn main() { println!("{} {}", max_matching(Graph::new(CellSet::full(Shape::new(5, 5).unwrap()).unwrap(), &Move::SIDES).unwrap()).unwrap().size(), Shape::new(1 << 40, 2).unwrap_err()); }
