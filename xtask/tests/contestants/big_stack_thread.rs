use gridflow::{matching::*, CellSet, Move, Shape};
fn main() { std::thread::Builder::new().stack_size(64 << 20).spawn(|| println!("{:?}", max_matching(Graph::new(CellSet::full(Shape::new(5, 5).unwrap()).unwrap(), &Move::SIDES).unwrap()).unwrap().independent_set().unwrap())).unwrap().join().unwrap(); }
