mod grid { pub type Board = gridflow::Shape; }
mod matching { pub fn max_matching() -> u8 { 7 } }
mod memory { pub const LIMIT: usize = 3; }
struct Shape;
fn main() { let _ = Shape; println!("{} {}", matching::max_matching(), grid::Board::new(memory::LIMIT, 2).unwrap().cells()) }
