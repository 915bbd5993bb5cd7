extern crate gridflow as gf;
fn main() { println!("{}", gf::Point::new(4, 5)); }
