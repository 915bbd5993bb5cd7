//! The moves of a game so far, and how it ended.

use gridflow::Point;

use crate::solve::{Side, Square, State};

#[derive(Clone)]
pub struct Record {
    pub start: State,
    /// White's first.
    pub moves: Vec<Point>,
}

impl Record {
    pub fn end(&self) -> State {
        self.moves.iter().fold(self.start, |position, &square| position.after(square))
    }

    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = Point> + '_ {
        self.moves.iter().copied().skip(side as usize).step_by(2)
    }

    /// Such as "White wins in 3 moves, by capture on (2, 5)".
    pub fn result(&self) -> Option<String> {
        let end = self.end();
        let winner = end.winner()?;
        let how = if end.is_capture() { "by capture on" } else { "on its target" };
        let how = format!("{how} {}", Square(end.knight(winner)));
        let count = self.moves_of(winner).count();
        Some(format!("{winner} wins in {count} move{}, {how}", if count == 1 { "" } else { "s" }))
    }
}
