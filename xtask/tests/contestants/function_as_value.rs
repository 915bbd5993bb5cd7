use gridflow::{Point, Shape, CellSet};
fn main() { let f = CellSet::len; let s = Shape::new(4, 4).and_then(CellSet::full).unwrap(); println!("{} {:?}", f(&s), [(1, 2)].map(Point::from)); for p in &s { print!("{p}") } }
