//! The placement and the pairs of a map, and the certificate that they are written as.

use std::io::{self, Write};

use gridflow::matching::{Matching, Pair};
use gridflow::tool::explain::Certify;
use gridflow::{CellSet, Error};

use crate::json::Json;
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

impl Certify for Proof {
    fn write_certificate(&self, output: &mut impl Write) -> io::Result<()> {
        let mut json = Json::new(output);
        json.text(&format!(r#"{{"answer":{},"guns":"#, self.guns.len()));
        json.list(self.guns.iter(), Json::cell)?;
        json.text(r#","pairs":"#);
        json.list(self.matching.pairs(), |json, Pair { first, second }| {
            json.text("[");
            json.cell(first);
            json.text(",");
            json.cell(second);
            json.text("]");
        })?;
        json.text("}");
        json.flush()
    }
}
