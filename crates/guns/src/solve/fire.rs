//! The cells that the given guns attack, computed for all guns at once.
//!
//! ```text
//! x . . . x      A gun attacks the cells two steps away on its diagonals, unless a protector
//! . . . . .      stands on the cell midway. So move the set of guns one step, take away those
//! . . G . .      that land on a protector, and move the rest one step more.
//! . P . . .
//! . . . . x
//! ```

use gridflow::{CellSet, Error, Move};

use super::map::Map;

/// One step along each diagonal. The first two lead down, and so cover every line once.
pub const DIAGONALS: [Move; 4] =
    [Move::new(1, 1), Move::new(-1, 1), Move::new(1, -1), Move::new(-1, -1)];

/// The free cells that no given gun attacks.
pub fn usable(map: &Map) -> Result<CellSet, Error> {
    let free = map.free.copy()?;
    let mut steps = DIAGONALS.into_iter().filter(|_| !map.guns.is_empty());
    steps.try_fold(free, |safe, step| safe.difference(&fire_along(map, step)?))
}

/// The cells that the given guns attack along one diagonal.
pub fn fire_along(map: &Map, step: Move) -> Result<CellSet, Error> {
    map.guns.shifted(step)?.difference(&map.protectors)?.shifted(step)
}
