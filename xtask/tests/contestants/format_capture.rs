use gridflow::weighted::UNLIMITED;
use gridflow::weighted::*;
fn main() { println!("{UNLIMITED:>12} {:?}", Edge::Through); }
