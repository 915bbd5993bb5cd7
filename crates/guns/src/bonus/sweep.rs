//! Placements on a board that is too wide for one window: windows cover it, strip by strip.

use gridflow::tool::Random;
use gridflow::{Error, Point, Shape};
use itertools::iproduct;

use super::board::{times, Board, Content};
use super::relaxation::Relaxation;
use super::window::{Choice, Tables, Window, GUN};
use crate::solve::DIAGONALS;

/// The tables of a narrow window this long stay in the processor's cache.
const LENGTH: usize = 48;
/// The part of a window, across and along, that is solved but then discarded while a placement is
/// built.
const LOOKAHEAD: Point = Point::new(6, 8);
/// What a whole share in the relaxation adds to a gun's value. Prices alone leave many ties.
const SHARE_WEIGHT: f32 = GUN as f32 / 16.0;

#[derive(Clone, Copy)]
pub struct Sweep {
    pub width: usize,
    pub is_turned: bool,
}

impl Sweep {
    /// `pitch` is the distance between windows, and all but the first are moved back by `shift`. In
    /// both, `x` is across the window and `y` is along it.
    fn windows(self, shape: Shape, pitch: Point, shift: Point) -> impl Iterator<Item = Window> {
        let Self { width, is_turned } = self;
        let first = Window { corner: Point::new(0, 0), width, length: LENGTH, is_turned };
        let end = first.turn(Point::new(shape.columns(), shape.rows()));
        let starts = |end: usize, pitch: usize, shift: usize| {
            (0..end + shift).step_by(pitch).map(move |at| at.saturating_sub(shift))
        };
        iproduct!(starts(end.x, pitch.x, shift.x), starts(end.y, pitch.y, shift.y)).map(
            move |(x, y)| Window {
                corner: first.turn(Point::new(x, y)),
                width: width.min((end.x - x).next_multiple_of(2)),
                length: LENGTH.min(end.y - y),
                is_turned,
            },
        )
    }
}

pub struct Sweeper {
    pub tables: Tables,
    /// Breaks ties, from a fixed seed.
    pub random: Random,
}

impl Sweeper {
    /// Decides all cells of an open board. The open cells outside a window affect it through their
    /// prices, and only the part of the window that is far from them is kept.
    pub fn build(
        &mut self,
        board: &mut Board,
        sweep: Sweep,
        prices: &Relaxation,
    ) -> Result<(), Error> {
        let kept = Point::new(sweep.width - LOOKAHEAD.x, LENGTH - LOOKAHEAD.y);
        for window in sweep.windows(board.shape, kept, Point::new(0, 0)) {
            let value = |cell: Point| {
                let profit = (1.0 - outside_price(board, prices, window, cell)).max(-1.0);
                let value = f32::from(GUN) * profit + SHARE_WEIGHT * (prices.share(cell) - 0.5);
                value as i16 + self.random.below(2) as i16
            };
            for Choice { cell, content } in self.tables.solve(board, window, value)? {
                let Point { x, y } = window.place(cell);
                if x < kept.x && y < kept.y {
                    board.set(cell, content);
                }
            }
        }
        Ok(())
    }

    /// Solves each window again. Ties are broken at random, so that defects in the pattern move
    /// until two of them cancel.
    pub fn polish(&mut self, board: &mut Board, sweep: Sweep) -> Result<(), Error> {
        let pitch = Point::new(sweep.width, LENGTH);
        let shift = Point::new(self.random.below(pitch.x), self.random.below(pitch.y));
        for window in sweep.windows(board.shape, pitch, shift) {
            let choices =
                self.tables.solve(board, window, |_| GUN + self.random.below(4) as i16)?;
            let before = choices.iter().filter(|choice| board.get(choice.cell).is_gun()).count();
            if choices.iter().filter(|choice| choice.content.is_gun()).count() >= before {
                choices.into_iter().for_each(|choice| board.set(choice.cell, choice.content));
            }
        }
        Ok(())
    }
}

/// The prices of the threes through `cell` that have an open cell outside `window`.
fn outside_price(board: &Board, prices: &Relaxation, window: Window, cell: Point) -> f32 {
    let is_beyond = |at: Point| board.get(at) == Content::Open && window.slot(at).is_none();
    let threes = iproduct!(0..2, -1..=1).filter_map(|(diagonal, shift)| {
        let along = |steps: i32| board.shape.step(cell, times(shift + steps, DIAGONALS[diagonal]));
        let three = [along(-1)?, along(0)?, along(1)?];
        three.into_iter().any(is_beyond).then(|| prices.price(diagonal, three[1]))
    });
    threes.sum()
}
