pub mod lib {
    //! A snippet library.
    #![allow(dead_code)]
    pub mod flow { pub mod inner { pub fn f() -> String { gridflow::Move::KING[0].dx.to_string() } } } // end
}
fn main() { mod local { pub const P: gridflow::Point = gridflow::Point::new(1, 1); } println!("{} {}", lib::flow::inner::f(), local::P) }
