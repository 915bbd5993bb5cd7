use gridflow::*; use matching::*;
fn main() { println!("{}", max_matching(Graph::new(CellSet::full(Shape::new(5, 5).unwrap()).unwrap(), &Move::SIDES).unwrap()).unwrap().pairs().count()) }
