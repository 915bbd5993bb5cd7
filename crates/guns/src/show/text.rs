//! The map in characters.
//!
//! ```text
//! +↘ P  +        An arrow points to the other cell of a pair,
//! P  +  P        which is two steps away.
//! G  x  ·↖
//! ```

use gridflow::tool::picture::{Axes, Ink, Sketch, Window};
use gridflow::{Move, Point};

use super::scene::{Look, Scene};

impl Scene<'_> {
    pub fn sketch(&self, window: &Window) -> Sketch {
        let has_pairs = self.pairs.is_some_and(|pairs| pairs.size() > 0);
        let pitch = Point::new(if has_pairs { 3 } else { 2 }, 1);
        let mut sketch = Sketch::new(window, Axes { pitch, margin: Point::new(1, 0) });
        for cell in window.cells() {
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
            if let Some(Move { dx, dy }) = self.step_to_mate(cell) {
                let arrow = [["↖", "↗"], ["↙", "↘"]][usize::from(dy > 0)][usize::from(dx > 0)];
                sketch.put_beside(cell, Move::new(1, 0), arrow, Ink::Hue(2));
                sketch.define("↘  paired with the cell two steps that way");
            }
        }
        sketch
    }
}
