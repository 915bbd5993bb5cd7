#![allow(unused_imports, unused_macros, non_snake_case)]
use std::{cmp::*, collections::*, io::*};
use gridflow::escape::{max_flow, Sources};
use gridflow::{Point, Shape};
macro_rules! read { ($it:ident, $t:ty) => { $it.next().unwrap().parse::<$t>().unwrap() } }
macro_rules! chmax { ($a:expr, $b:expr) => { if $a < $b { $a = $b; } } }
fn main() {
    let mut it = "3 3 5".split_whitespace();
    let (N, M, K) = (read!(it, usize), read!(it, usize), read!(it, usize));
    let mut best = 0;
    for c in 1..6 { chmax!(best, max_flow(&Sources::from_points(Shape::new(N, M).unwrap(), vec![Point::new(1, 1); K]).unwrap(), c).unwrap().value()); }
    writeln!(BufWriter::new(stdout().lock()), "{best}").unwrap();
}
