fn gen() -> gridflow::Point { gridflow::Point::new(2, 0) }
fn main() { println!("{}", gen()); }
