use ::gridflow::Point;
mod a { pub fn f() -> usize { return ::gridflow::Shape::new(3, 4).unwrap().cells() } }
fn main() { println!("{} {}", a::f(), Point::new(1, 2)); }
