//! Which routes meet, so that a picture can tell them apart.

use gridflow::{Point, Shape};
use rustc_hash::FxHashMap;

use super::escape::{hallways, Escape};

/// The routes that use each intersection, by their index.
pub struct Visits(FxHashMap<Point, Vec<usize>>);

impl Visits {
    pub fn new(shape: Shape, escape: &Escape) -> Self {
        let mut visits = FxHashMap::<Point, Vec<usize>>::default();
        for (index, route) in escape.routes.iter().enumerate() {
            hallways(shape, route).for_each(|way| visits.entry(way.from).or_default().push(index));
        }
        Self(visits)
    }

    pub fn at(&self, intersection: Point) -> &[usize] {
        self.0.get(&intersection).map_or(&[], Vec::as_slice)
    }

    /// One of `count` styles for each route, in turn, but if possible not that of a route it meets.
    pub fn styles(&self, shape: Shape, escape: &Escape, count: usize) -> Vec<usize> {
        let mut styles: Vec<usize> = Vec::new();
        for (index, route) in escape.routes.iter().enumerate() {
            let met = hallways(shape, route).flat_map(|way| self.at(way.from));
            let taken: Vec<usize> = met.filter_map(|&other| styles.get(other).copied()).collect();
            let mut in_turn = (index..index + count).map(|style| style % count);
            styles.push(in_turn.find(|style| !taken.contains(style)).unwrap_or(index % count));
        }
        styles
    }
}
