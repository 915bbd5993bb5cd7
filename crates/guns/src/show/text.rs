//! The map in characters.
//!
//! ```text
//! +↘ P  +        An arrow points to the other cell of a pair,
//! P  +  P        which is two steps away.
//! G  x  ·↖
//! ```

use gridflow::matching::Pair;
use gridflow::tool::picture::{Axes, Ink, Sketch};
use gridflow::{Move, Point};

use super::scene::{Look, Scene};

impl Scene<'_> {
    pub fn sketch(&self) -> Sketch {
        let pitch = Point::new(if self.pairs.is_empty() { 2 } else { 3 }, 1);
        let axes = Axes { pitch, margin: Point::new(1, 0), first: 0 };
        let mut sketch = Sketch::new(self.map.shape(), axes);
        for cell in self.map.shape().points() {
            let look = self.look(cell);
            let (symbol, ink) = match look {
                Look::GivenGun => ("G", Ink::Bold),
                Look::AddedGun => ("+", Ink::Hue(0)),
                Look::GivenProtector => ("P", Ink::Hue(1)),
                Look::AddedProtector => ("o", Ink::Hue(3)),
                Look::UnderGivenFire => ("x", Ink::Alarm),
                Look::UnderAddedFire => ("·", Ink::Plain),
                Look::Quiet => ("F", Ink::Faint),
            };
            sketch.put(cell, symbol, ink);
            sketch.define(&format!("{symbol}  {}", look.meaning()));
        }
        for &Pair { first, second } in &self.pairs {
            let arrows = if first.x < second.x { ["↘", "↖"] } else { ["↙", "↗"] };
            for (cell, arrow) in [first, second].into_iter().zip(arrows) {
                sketch.put_beside(cell, Move::new(1, 0), arrow, Ink::Hue(2));
            }
            sketch.define("↘  paired with the cell two steps that way");
        }
        sketch
    }
}
