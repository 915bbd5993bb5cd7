fn main() { if let Ok(s) = gridflow::Shape::new(2, 5) && s.cells() > 3 { println!("{s}"); } }
// edition: 2024
