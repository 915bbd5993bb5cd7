use gridflow::Shape;
// The library's own method wins, so it must not be trimmed away.
#[allow(dead_code)] trait Area { fn cells(self) -> usize; }
impl Area for Shape { fn cells(self) -> usize { 0 } }
macro_rules! call { ($it:expr, $method:ident) => { $it.$method() } }
fn main() { println!("{}", call!(Shape::new(2, 3).unwrap(), cells)); }
