use proconio::input;
use gridflow::matchings::Graph;
fn main() {}
// refused: bundle.rs:2:
