//! Which routes a picture shows and where they meet, so that it can tell them apart.

use gridflow::escape::{Hallway, Route};
use gridflow::tool::picture::Window;
use gridflow::Point;
use rustc_hash::FxHashMap;

use super::escape::{hallways, is_shown};

/// As much of a route as a picture shows.
pub struct Trail<'a> {
    pub route: &'a Route,
    pub hallways: Vec<Hallway>,
}

pub struct Visits<'a> {
    /// Of the routes that enter the window.
    pub trails: Vec<Trail<'a>>,
    /// The trails that use each intersection of the window, by their index.
    users: FxHashMap<Point, Vec<usize>>,
}

impl<'a> Visits<'a> {
    pub fn new(routes: &'a [Route], window: &Window) -> Self {
        let trail = |route| {
            let shown = hallways(window.grid, route).filter(|&way| is_shown(window, way));
            Some(Trail { route, hallways: shown.collect() }).filter(|it| !it.hallways.is_empty())
        };
        let trails: Vec<Trail> = routes.iter().filter_map(trail).collect();
        let mut users = FxHashMap::<Point, Vec<usize>>::default();
        for (index, trail) in trails.iter().enumerate() {
            for way in trail.hallways.iter().filter(|way| window.contains(way.from)) {
                users.entry(way.from).or_default().push(index);
            }
        }
        Self { trails, users }
    }

    pub fn at(&self, intersection: Point) -> &[usize] {
        self.users.get(&intersection).map_or(&[], Vec::as_slice)
    }

    /// One of `count` styles for each trail, in turn, but if possible not that of one that it meets.
    pub fn styles(&self, count: usize) -> Vec<usize> {
        let mut styles: Vec<usize> = Vec::new();
        for (index, trail) in self.trails.iter().enumerate() {
            let met = trail.hallways.iter().flat_map(|way| self.at(way.from));
            let taken: Vec<usize> = met.filter_map(|&other| styles.get(other).copied()).collect();
            let mut in_turn = (index..index + count).map(|style| style % count);
            styles.push(in_turn.find(|style| !taken.contains(style)).unwrap_or(index % count));
        }
        styles
    }
}
