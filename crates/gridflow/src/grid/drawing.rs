//! The `Debug` output of a set of cells, which draws it if it is small.

use std::fmt::{self, Write};

use super::{CellSet, Point};

/// A grid with a longer side would not fit on a screen.
const MAX_SIDE: usize = 64;

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shape = self.shape();
        write!(f, "CellSet of {} in {shape}", self.len())?;
        if shape.columns().max(shape.rows()) > MAX_SIDE {
            // Enough to tell most sets apart in a failed assertion.
            f.write_str(", from ")?;
            return f
                .debug_list()
                .entries(self.iter().take(8).map(|Point { x, y }| (x, y)))
                .finish();
        }
        for cell in shape.points() {
            if cell.x == 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.contains(cell) { '#' } else { '.' })?;
        }
        Ok(())
    }
}
