use gridflow::{Point, tool::Random};
fn main() {}
// refused: could not find `tool`
