//! The judge's question. Knights are the sources of an escape flow, and that is all there is to it.

mod cave;
mod run;

use gridflow::escape::max_flow;
use gridflow::Error;

pub use cave::Cave;

/// The most knights that can escape.
pub fn answer(cave: &Cave) -> Result<usize, Error> {
    Ok(max_flow(&cave.knights, cave.capacity)?.value())
}
