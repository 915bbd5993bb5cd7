//! The routes and the cut as JSON.

use gridflow::escape::{Cut, Hallway, Route};
use gridflow::tool::json::Listed;
use gridflow::Point;
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::escape::{spelled, Escape};
use crate::verify::compass;

/// A part of the library's result, in the certificate's form.
struct Written<T>(T);

fn point(at: &Point) -> [usize; 2] {
    [at.x, at.y]
}

impl Serialize for Escape<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("answer", &self.routes.len())?;
        object.serialize_entry("routes", &Listed(|| self.routes.iter().map(Written)))?;
        object.serialize_entry("cut", &Written(&self.cut))?;
        object.end()
    }
}

impl Serialize for Written<&Route> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("start", &point(&self.0.start))?;
        object.serialize_entry("moves", &spelled(self.0))?;
        object.end()
    }
}

impl Serialize for Written<&Cut> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let hallway = |way: &Hallway| (way.from.x, way.from.y, compass::letter(way.direction));
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("knights", &Listed(|| self.0.sources.iter().map(point)))?;
        object.serialize_entry("intersections", &Listed(|| self.0.cells.iter().map(point)))?;
        object.serialize_entry("hallways", &Listed(|| self.0.hallways.iter().map(hallway)))?;
        object.end()
    }
}
