//! The answer to the judge's question: the guns, and the pairs that rule out more.

use std::io::{self, Write};

use gridflow::matching::Matching;
use gridflow::tool::json::{self, Listed};
use gridflow::tool::picture::{Figure, Overview, Sketch, Window};
use gridflow::tool::text::{brief_list_of, paragraph, plural};
use gridflow::tool::Proof;
use gridflow::{CellSet, Error};
use serde::Serialize;

use super::lists::{all_written, listing, written};
use super::scene::Scene;
use crate::solve::{match_conflicts, Map, RowColumn};

/// The lists are written without being stored.
#[derive(Serialize)]
struct Certificate<Guns, Pairs> {
    answer: usize,
    guns: Guns,
    pairs: Pairs,
}

pub struct Paired<'a> {
    map: &'a Map,
    /// The added guns.
    guns: CellSet,
    matching: Matching,
}

impl<'a> Paired<'a> {
    pub fn new(map: &'a Map) -> Result<Self, Error> {
        let matching = match_conflicts(map)?;
        Ok(Self { map, guns: matching.independent_set()?, matching })
    }

    fn headline(&self) -> String {
        format!("{} can be added", plural(self.guns.len(), "gun"))
    }

    fn scene(&self) -> Scene<'_> {
        Scene { map: self.map, guns: &self.guns, protectors: None, pairs: Some(&self.matching) }
    }
}

impl Proof for Paired<'_> {
    fn describe(&self) -> String {
        let answer = self.guns.len();
        let pairs = self.matching.size();
        let free = self.map.free.len();
        let usable = answer + pairs;
        let mut lines = vec![format!("{}.", self.headline())];
        lines.extend(listing("Guns", &self.guns));
        lines.push(match free - usable {
            0 => format!(
                "No free cell is under fire from a given gun, which leaves {usable} usable."
            ),
            lost => format!(
                "Given guns attack {lost} of {}, which leaves {usable} usable.",
                plural(free, "free cell")
            ),
        });
        if pairs == 0 {
            lines.push("No usable cell is left empty, so no more can be added.".into());
        } else {
            let names = self
                .matching
                .pairs()
                .map(|pair| format!("{}-{}", RowColumn(pair.first), RowColumn(pair.second)));
            lines.push(format!(
                "Usable cells that attack each other, in {}: {}.",
                plural(pairs, "separate pair"),
                brief_list_of(pairs, names)
            ));
            let bound = format!("{usable} - {pairs} = {answer}");
            lines.push(format!("A pair holds one gun at most, so at most {bound} can be added."));
        }
        lines.iter().map(|line| paragraph(line)).collect()
    }

    fn certify(&self, output: &mut dyn Write) -> io::Result<()> {
        let pairs = Listed(|| self.matching.pairs().map(|it| [it.first, it.second].map(written)));
        json::write(
            output,
            &Certificate { answer: self.guns.len(), guns: all_written(&self.guns), pairs },
        )
    }

    fn sketch(&self, window: &Window) -> Sketch {
        Scene { pairs: None, ..self.scene() }.sketch(window)
    }

    fn sketch_of_proof(&self, window: &Window) -> Sketch {
        self.scene().sketch(window)
    }

    fn figure(&self, window: &Window) -> Result<Figure, Error> {
        Ok(self.scene().figure(window, self.headline()))
    }

    fn overview(&self, window: &Window) -> Result<Overview, Error> {
        self.scene().overview(window)
    }
}
