//! A whole game from a start: in words, as a certificate and in pictures.

mod stops;
mod svg;
mod text;
mod words;

use std::io::{self, Write};

use gridflow::tool::picture::{Figure, Sketch};
use gridflow::tool::{json, Proof};
use gridflow::Error;
use itertools::Itertools;
use serde::ser::{Serialize, SerializeMap, Serializer};

pub use text::sketch;

use crate::referee::table::MOST_SQUARES;
use crate::referee::{Opponent, Record};
use crate::solve::strategy::favourite;
use crate::solve::State;

/// A game in which the referee plays both sides.
pub struct Example(Record);

impl Example {
    pub fn new(start: State) -> Self {
        let mut both_sides = Opponent::new(&start.into());
        let (mut position, mut moves) = (start, Vec::new());
        while position.winner().is_none() {
            let square = both_sides.choose(&position);
            moves.push(square);
            position = position.after(square);
        }
        Self(Record { start, moves })
    }

    /// Whether the game comes from the exact table.
    fn is_shortest(&self) -> bool {
        self.0.start.board.cells() <= MOST_SQUARES
    }
}

impl Proof for Example {
    fn describe(&self) -> String {
        words::describe(&self.0, self.is_shortest())
    }

    fn certify(&self, output: &mut dyn Write) -> io::Result<()> {
        json::write(output, self)
    }

    fn sketch(&self) -> Sketch {
        text::sketch(&self.0)
    }

    fn figure(&self) -> Result<Figure, Error> {
        Ok(svg::figure(&self.0))
    }
}

impl Serialize for Example {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let moves = self.0.moves.iter().map(|square| [square.y + 1, square.x + 1]);
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("winner", favourite(&self.0.start).word())?;
        object.serialize_entry("moves", &moves.collect_vec())?;
        object.serialize_entry("shortest", &self.is_shortest())?;
        object.end()
    }
}
