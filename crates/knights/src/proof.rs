//! The routes and the cut of a cave, and the certificate that they are written as.

use gridflow::contest::Format;
use gridflow::escape::{max_flow, Cut, Hallway, Route};
use gridflow::tool::check::Listed;
use gridflow::tool::picture;
use gridflow::{Error, Point, Shape};
use itertools::Itertools;
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::cave::Cave;
use crate::compass;

pub struct Proof {
    /// In reading order of their starts.
    pub routes: Vec<Route>,
    pub cut: Cut,
}

impl Proof {
    pub fn new(cave: &Cave) -> Result<Self, Error> {
        let flow = max_flow(&cave.knights, cave.capacity)?;
        let mut proof = Self { routes: flow.routes()?, cut: flow.min_cut()? };
        if picture::check_size(cave.shape()).is_ok() {
            proof.let_the_foremost_go(cave);
        }
        Ok(proof)
    }

    /// A route that passes a knight who stays is given to him, which makes a picture plainer.
    fn let_the_foremost_go(&mut self, cave: &Cave) {
        let mut stayers = self.stayers(cave).counts();
        for route in &mut self.routes {
            let passed = hallways(cave.shape(), route).map(|way| way.from).enumerate();
            let is_waiting = |at: &Point| stayers.get(at).is_some_and(|&count| count > 0);
            if let Some((steps, start)) = passed.filter(|(_, at)| is_waiting(at)).last() {
                stayers.entry(start).and_modify(|count| *count -= 1);
                *stayers.entry(std::mem::replace(&mut route.start, start)).or_default() += 1;
                route.moves.drain(..steps);
            }
        }
        self.routes.sort_by_key(|route| (route.start.y, route.start.x));
    }

    /// Where each knight stands who does not escape, in reading order.
    pub fn stayers<'a>(&'a self, cave: &'a Cave) -> impl Iterator<Item = Point> + 'a {
        let mut starts = self.routes.iter().map(|route| route.start).peekable();
        cave.knights.iter().filter(move |knight| starts.next_if_eq(knight).is_none())
    }
}

/// The hallways of a route, each named from the end at which the knight enters it.
pub fn hallways(shape: Shape, route: &Route) -> impl Iterator<Item = Hallway> + '_ {
    compass::walk(shape, route.start, route.moves.iter().copied())
}

pub fn spelled(route: &Route) -> String {
    route.moves.iter().copied().map(compass::letter).collect()
}

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct WrittenRoute {
            start: [usize; 2],
            moves: String,
        }
        #[derive(serde::Serialize)]
        struct WrittenCut<K, I, H> {
            knights: K,
            intersections: I,
            hallways: H,
        }
        let point = |at: &Point| [at.x, at.y];
        let hallway = |way: &Hallway| (way.from.x, way.from.y, compass::letter(way.direction));
        let route =
            |route: &Route| WrittenRoute { start: point(&route.start), moves: spelled(route) };
        let cut = WrittenCut {
            knights: Listed(|| self.cut.sources.iter().map(point)),
            intersections: Listed(|| self.cut.cells.iter().map(point)),
            hallways: Listed(|| self.cut.hallways.iter().map(hallway)),
        };
        let mut certificate = serializer.serialize_struct("Certificate", 3)?;
        certificate.serialize_field("answer", &self.routes.len())?;
        certificate.serialize_field("routes", &Listed(|| self.routes.iter().map(route)))?;
        certificate.serialize_field("cut", &cut)?;
        certificate.end()
    }
}
