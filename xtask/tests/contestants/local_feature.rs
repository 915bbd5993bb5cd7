#[cfg(feature = "local")] #[macro_use] extern crate debug_print;
#[cfg(feature = "local")] mod generator;
fn main() { println!("{}", gridflow::Move::KNIGHT.len() + line!() as usize); }
