use gridflow::{self, Point};
mod a { use gridflow::{self, Shape}; pub fn f() -> usize { gridflow::Shape::cells(Shape::new(2, 2).unwrap()) } }
fn main() { println!("{} {}", a::f(), gridflow::knight_distance(Point::new(0, 0), Point::new(1, 1))); }
