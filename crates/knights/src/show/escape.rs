//! The routes and the cut of a cave.

use gridflow::contest::Format;
use gridflow::escape::{max_flow, Cut, Hallway, Route};
use gridflow::tool::picture;
use gridflow::{Error, Point, Shape};
use rustc_hash::FxHashMap;

use crate::solve::Cave;
use crate::verify::compass;

pub struct Escape<'a> {
    pub cave: &'a Cave,
    /// In reading order of their starts.
    pub routes: Vec<Route>,
    pub cut: Cut,
}

impl<'a> Escape<'a> {
    pub fn new(cave: &'a Cave) -> Result<Self, Error> {
        let flow = max_flow(&cave.knights, cave.capacity)?;
        let mut escape = Self { cave, routes: flow.routes()?, cut: flow.min_cut()? };
        if picture::check_size(cave.shape()).is_ok() {
            escape.start_routes_at_last_stayer();
        }
        Ok(escape)
    }

    /// A route that passes a knight who stays is given to him, which makes a picture plainer.
    fn start_routes_at_last_stayer(&mut self) {
        let mut stayers = FxHashMap::<Point, u64>::default();
        self.stayers().for_each(|at| *stayers.entry(at).or_default() += 1);
        for route in &mut self.routes {
            let passed = hallways(self.cave.shape(), route).map(|way| way.from).enumerate();
            let is_waiting = |at: &Point| stayers.get(at).is_some_and(|&count| count > 0);
            if let Some((steps, start)) = passed.filter(|(_, at)| is_waiting(at)).last() {
                stayers.entry(start).and_modify(|count| *count -= 1);
                *stayers.entry(std::mem::replace(&mut route.start, start)).or_default() += 1;
                route.moves.drain(..steps);
            }
        }
        // A picture has few routes, so they are put back in order one by one.
        for route in std::mem::take(&mut self.routes) {
            let is_earlier =
                |it: &Route| (it.start.y, it.start.x) <= (route.start.y, route.start.x);
            self.routes.insert(self.routes.partition_point(is_earlier), route);
        }
    }

    /// Where each knight stands who does not escape, in reading order.
    pub fn stayers(&self) -> impl Iterator<Item = Point> + '_ {
        let mut starts = self.routes.iter().map(|route| route.start).peekable();
        self.cave.knights.iter().filter(move |knight| starts.next_if_eq(knight).is_none())
    }
}

/// The hallways of a route, each named from the end at which the knight enters it.
pub fn hallways(shape: Shape, route: &Route) -> impl Iterator<Item = Hallway> + '_ {
    compass::walk(shape, route.start, route.moves.iter().copied())
}

pub fn spelled(route: &Route) -> String {
    route.moves.iter().copied().map(compass::letter).collect()
}
