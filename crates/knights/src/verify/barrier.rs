//! The closed intersections and hallways of a cut, and a search for a way out that avoids them.

use gridflow::escape::Hallway;
use gridflow::{memory, CellSet, Direction, Error, Point, Shape};

/// A set of hallways and exits that remembers from which end each was named.
pub struct Hallways([CellSet; 4]);

impl Hallways {
    pub fn new(shape: Shape) -> Result<Self, Error> {
        let none = || CellSet::new(shape);
        Ok(Self([none()?, none()?, none()?, none()?]))
    }

    pub fn insert(&mut self, way: Hallway) -> Result<(), Error> {
        self.0[way.direction as usize].insert(way.from).map(drop)
    }

    /// Whether `way` was named from either end.
    pub fn contains(&self, Hallway { from, direction }: Hallway) -> bool {
        let [forth, back] = [direction, direction.opposite()].map(|way| &self.0[way as usize]);
        forth.contains(from)
            || forth.shape().step(from, direction).is_some_and(|to| back.contains(to))
    }

    /// How many were named from this end.
    pub fn leaving(&self, from: Point) -> u64 {
        self.0.iter().map(|cells| u64::from(cells.contains(from))).sum()
    }
}

pub struct Barrier {
    pub intersections: CellSet,
    pub hallways: Hallways,
    /// The open intersections that the knights so far can reach.
    pub reached: CellSet,
}

impl Barrier {
    /// Nothing is closed yet.
    pub fn new(shape: Shape) -> Result<Self, Error> {
        Ok(Self {
            intersections: CellSet::new(shape)?,
            hallways: Hallways::new(shape)?,
            reached: CellSet::new(shape)?,
        })
    }

    /// Searches from `start`, and returns an open exit if one is reachable.
    ///
    /// It skips what earlier searches reached, so all of them together take linear time.
    pub fn explore(&mut self, start: Point) -> Result<Option<Hallway>, Error> {
        let mut front = Vec::new();
        self.enter(start, &mut front)?;
        while !front.is_empty() {
            for from in std::mem::take(&mut front) {
                for direction in Direction::ALL {
                    let way = Hallway { from, direction };
                    match self.reached.shape().step(from, direction) {
                        Some(to) if self.reached.contains(to) => {}
                        _ if self.hallways.contains(way) => {}
                        Some(to) => self.enter(to, &mut front)?,
                        None => return Ok(Some(way)),
                    }
                }
            }
        }
        Ok(None)
    }

    fn enter(&mut self, at: Point, front: &mut Vec<Point>) -> Result<(), Error> {
        if !self.intersections.contains(at) && self.reached.insert(at)? {
            memory::push(front, at)?;
        }
        Ok(())
    }
}
