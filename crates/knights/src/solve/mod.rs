//! The judge's question, which is an escape flow with the knights as its sources.

mod batch;
mod cave;
mod hints;

use gridflow::escape::max_flow;
use gridflow::Error;

pub use cave::Cave;

/// The most knights that can escape.
pub fn answer(cave: &Cave) -> Result<usize, Error> {
    Ok(max_flow(&cave.knights, cave.capacity)?.value())
}
