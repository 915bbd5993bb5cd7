fn f<const N: usize>() { const { assert!(N > 0) } }
fn main() { f::<0>() }
// refused: N > 0
