//! The board in characters.
//!
//! ```text
//!  ·   W   ·   ·        Each knight's start, and where each of its moves ends.
//!  ·   ·  (·)  w1       The targets are in brackets.
//!  B   ·  [·]  ·
//! ```

use gridflow::tool::picture::{Axes, Ink, Sketch, Window};
use gridflow::{Move, Point};

use super::stops::{stops, Stop};
use crate::referee::Record;
use crate::solve::Side;

/// Up to here a board with four characters per square fits in 80 columns.
const MOST_ROOMY_COLUMNS: usize = 18;

pub fn sketch(game: &Record, window: &Window) -> Sketch {
    let stops: Vec<Stop> =
        stops(game).into_iter().filter(|it| window.contains(it.square)).collect();
    let usual = if window.columns.len() <= MOST_ROOMY_COLUMNS { 4 } else { 3 };
    let pitch = if stops.iter().any(|stop| stop.number >= 100) { 5 } else { usual };
    let axes = Axes { pitch: Point::new(pitch, 1), margin: Point::new(1, 0) };
    let mut sketch = Sketch::new(window, axes);
    let last_on = |square: Point| stops.iter().rfind(|stop| stop.square == square);
    window.cells().for_each(|square| sketch.put(square, "·", Ink::Faint));
    for (side, [open, close]) in Side::BOTH.into_iter().zip([['(', ')'], ['[', ']']]) {
        let target = game.start.target(side);
        let inside = last_on(target).map_or("·".into(), label);
        sketch.put_beside(target, Move::new(-1, 0), &format!("{open}{inside}{close}"), Ink::Bold);
        if window.contains(target) {
            sketch.define(&format!("{open} {close}  {side}'s target"));
        }
    }
    for stop in &stops {
        match last_on(stop.square).map(label).filter(|last| *last != label(stop)) {
            Some(last) => sketch.define(&format!("{last:3}  hides {}", label(stop))),
            None => sketch.put(stop.square, &label(stop), Ink::Hue(stop.side as usize + 2)),
        }
    }
    if stops.iter().any(|stop| stop.number == 0) {
        sketch.define("W B  where White and Black start");
    }
    if stops.iter().any(|stop| stop.number > 0) {
        sketch.define("w1   where White's first move ends, and so on");
    }
    sketch
}

fn label(stop: &Stop) -> String {
    let initial = &stop.side.word()[..1];
    match stop.number {
        0 => initial.into(),
        number => format!("{}{number}", initial.to_lowercase()),
    }
}
