//! The player, as the referee sees it.

use gridflow::contest::Fault;

use super::record::Record;
use crate::solve::Side;

pub trait Player {
    fn tell(&mut self, lines: &str);

    /// Its next word. The first of a turn starts the clock.
    fn listen(&mut self, what: &str) -> Result<String, Fault>;

    /// It is the player's turn: to choose a side, or to move.
    fn begin_turn(&mut self, _game: &Record, _side: Option<Side>) {}

    /// Whether the player may try again after this fault, as a human may after a typing error.
    fn may_retry(&mut self, _fault: &Fault) -> bool {
        false
    }

    /// Waits for the player to exit after a win, and returns the first extra word that it wrote.
    fn leave(&mut self) -> Result<Option<String>, Fault> {
        Ok(None)
    }
}
