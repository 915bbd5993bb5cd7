// Решение: mod a { gridflow::x }
mod é { pub fn f() -> String { format!("mod b {{ ::gridflow }} {}", gridflow::Point::new(1, 1)) } }
fn main() { println!("{}", é::f()); }
