//! The referee's own knight. It always keeps a forced win, and with a table it delays a loss for as
//! long as possible.

use std::collections::VecDeque;
use std::sync::Arc;

use gridflow::{knight_distance, Point};

use super::table::{table_of, Table};
use crate::solve::strategy::{forced_winner, winning_move};
use crate::solve::{Setup, State};

pub struct Opponent {
    table: Option<Arc<Table>>,
    /// Moves to play first. The rest are dropped as soon as one is illegal or gives up a forced
    /// win.
    script: VecDeque<Point>,
}

impl Opponent {
    pub fn new(setup: &Setup) -> Self {
        Self { table: table_of(setup.start.board), script: setup.script.clone().into() }
    }

    pub fn choose(&mut self, position: &State) -> Point {
        let is_winning = forced_winner(position) == position.mover;
        let is_sound = |&square: &Point| {
            position.allows(square)
                && (!is_winning || forced_winner(&position.after(square)) == position.mover)
        };
        if let Some(square) = self.script.pop_front().filter(is_sound) {
            return square;
        }
        self.script.clear();
        let exact = self.table.as_ref().and_then(|table| table.best_move(position));
        exact.unwrap_or_else(|| if is_winning { winning_move(position) } else { flee(position) })
    }
}

/// Runs home, out of the hunter's reach if it can.
fn flee(position: &State) -> Point {
    let home = position.target(position.mover);
    let danger =
        |&square: &Point| (position.after(square).is_contact(), knight_distance(square, home));
    position.moves().min_by_key(danger).expect("a knight has a move on every legal board")
}
