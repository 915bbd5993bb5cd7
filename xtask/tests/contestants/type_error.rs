mod own { pub use gridflow::Shape; }

fn main() {
    let side: bool = 5;
}
// refused: bundle.rs:4:
