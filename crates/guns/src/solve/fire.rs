//! The cells that the given guns attack, computed for all guns at once.
//!
//! ```text
//! x . . . x      A gun attacks the cells two steps away on its diagonals, unless a protector
//! . . . . .      stands on the cell midway. Each set of cells is moved as a whole, which
//! . . G . .      takes one shift of its bits.
//! . P . . .
//! . . . . x
//! ```

use gridflow::{CellSet, Error, Move};

use super::map::Map;

/// One step along each diagonal. The first two lead down, and so cover every line once.
pub const DIAGONALS: [Move; 4] =
    [Move::new(1, 1), Move::new(-1, 1), Move::new(1, -1), Move::new(-1, -1)];

/// The lines of fire along one diagonal, each named by its upper end.
pub struct Lines {
    /// From the upper end to the lower.
    pub attack: Move,
    /// Those with a protector midway.
    pub blocked: CellSet,
}

pub fn lines(map: &Map, step: Move) -> Result<Lines, Error> {
    Ok(Lines {
        attack: Move::new(2 * step.dx, 2 * step.dy),
        blocked: map.protectors.shifted(-step)?,
    })
}

/// The free cells that no given gun attacks.
pub fn usable(map: &Map, diagonals: &[Lines]) -> Result<CellSet, Error> {
    let mut safe = map.free.copy()?;
    for Lines { attack, blocked } in diagonals.iter().filter(|_| !map.guns.is_empty()) {
        let below = map.guns.copy()?.difference(blocked)?.shifted(*attack)?;
        let above = map.guns.shifted(-*attack)?.difference(blocked)?;
        safe = safe.difference(&below)?.difference(&above)?;
    }
    Ok(safe)
}
