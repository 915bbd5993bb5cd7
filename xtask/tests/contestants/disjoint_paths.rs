use gridflow::{disjoint::*, CellSet, Move, Shape};
fn main() { let s = Shape::new(7, 6).unwrap(); let row = |y| CellSet::from_fn(s, |p| p.y == y).unwrap();
    println!("{}", max_paths(&CellSet::full(s).unwrap(), &Move::KNIGHT, &row(0), &row(5), Ends::Cuttable).unwrap().count()); }
