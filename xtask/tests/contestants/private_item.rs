fn main() { gridflow::Shape::new(1, 1).unwrap().point(0); }
// refused: is private
