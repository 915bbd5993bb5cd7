use itertools::Itertools;
use proconio::{input, marker::Chars};
fn main() { input! { s: Chars } println!("{} {}", s.iter().join(""), num::integer::gcd(4, gridflow::Move::KING.len())); }
// needs: `itertools`, `num`, `proconio`.
