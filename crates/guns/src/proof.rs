//! The placement and the pairs of a map, and the certificate that they are written as.

use gridflow::matching::{Matching, Pair};
use gridflow::tool::check::Listed;
use gridflow::{CellSet, Error, Point};
use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::map::Map;
use crate::solve::match_conflicts;

pub struct Proof {
    /// The added guns.
    pub guns: CellSet,
    pub matching: Matching,
}

impl Proof {
    pub fn new(map: &Map) -> Result<Self, Error> {
        let matching = match_conflicts(map)?;
        Ok(Self { guns: matching.independent_set()?, matching })
    }
}

/// A cell in a certificate: the row, then the column.
pub fn written(cell: Point) -> [usize; 2] {
    [cell.y, cell.x]
}

impl Serialize for Proof {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = |Pair { first, second }: Pair| [first, second].map(written);
        let mut certificate = serializer.serialize_struct("Certificate", 3)?;
        certificate.serialize_field("answer", &self.guns.len())?;
        certificate.serialize_field("guns", &Listed(|| self.guns.iter().map(written)))?;
        certificate.serialize_field("pairs", &Listed(|| self.matching.pairs().map(pair)))?;
        certificate.end()
    }
}
