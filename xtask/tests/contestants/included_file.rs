const MAP: &str = include_str!("map.txt");
fn main() {}
// refused: couldn't read
