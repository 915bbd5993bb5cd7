use std::collections::*;
use gridflow::matching::{max_matching, Graph};
use gridflow::{CellSet, Move, Shape};

fn main() {
    let floor = CellSet::full(Shape::new(4, 2).unwrap()).unwrap(); let m = max_matching(Graph::new(floor, &Move::SIDES).unwrap()).unwrap();
    proconio::input! { n: usize } println!("{}", m.size() * n);
}
// needs: `proconio`.
