#[macro_use] extern crate text_io;
fn main() { let n: usize = read!(); println!("{}", gridflow::Point::new(n, n)); }
// needs: `text_io`.
