//! Evens out the excess between neighbours, so that most of it cancels before any search.
//!
//! ```text
//! row y - 24   in its last round, and stored    A *round* sends flow across every edge of a row, from
//!    ...                                        the end with more excess to the end with less. A ring of
//! row y - 1    in its first round               rows slides down the grid, and each is one round ahead
//! row y        just loaded                      of the row below.
//! ```
//!
//! So all rounds take one trip through memory. If a round's moves span several rows, as the move to
//! the next layer of a volume does, it runs that many rows behind the round before it.
//!
//! This file has the schedule, [`ring`] has the rows, and [`relax`] has the arithmetic.
//!
//! Invariant: the flow on an edge stays within its capacities. Any such flow leaves the minimum cuts
//! as they were, so nothing here has to converge.

mod relax;
mod ring;

use crate::cpu;
use crate::grid::Error;
use crate::weighted::amount::Amount;
use crate::weighted::layout::Layout;
use crate::weighted::network::Network;
use crate::weighted::residual::Residual;
use relax::{Damping, LANES};
use ring::{can_smooth, Ring};

/// Further rounds cost more than they save pseudoflow.
const ROUNDS: usize = 24;
/// Moves that span more rows take part in every other round only. That halves the ring of a volume,
/// which then fits in the cache.
const NEAR_ROWS: usize = 2;

struct Round<T> {
    /// The most rows that its moves span.
    span: usize,
    /// How many rows it runs behind the one that is being loaded.
    delay: usize,
    damping: Damping<T>,
}

/// Whether cells are whole, and a row fills a vector with each of its halves.
pub fn is_possible(layout: &Layout) -> bool {
    !layout.is_split && layout.shape.columns() >= 2 * LANES
}

/// Fills an empty `graph` from `network`.
pub fn fill<T: Amount>(graph: &mut Residual<T>, network: &Network) -> Result<(), Error> {
    graph.fill_arcs(network, |by| !can_smooth(by));
    let layout = graph.layout;
    let smoothed = layout.moves.iter().filter(|&&by| can_smooth(by));
    let longest_span = smoothed.map(|by| by.dy.unsigned_abs() as usize).fold(1, usize::max);
    let rounds = schedule::<T>(longest_span);
    let last_delay = rounds[ROUNDS - 1].delay;
    // Storing a row takes the edges that lead to it from above.
    let mut ring = Ring::new(network, layout, graph.ceiling, last_delay + longest_span + 1)?;
    let rows = 0..layout.shape.rows();
    cpu::vectorized(
        #[inline(always)]
        || {
            for newest in 0..rows.end + last_delay {
                let row_behind = |delay| newest.checked_sub(delay).filter(|y| rows.contains(y));
                if let Some(y) = row_behind(0) {
                    ring.load(y);
                }
                for round in &rounds {
                    if let Some(y) = row_behind(round.delay) {
                        ring.relax_row(y, round.span, round.damping);
                    }
                }
                if let Some(y) = row_behind(last_delay) {
                    ring.store(y, graph);
                }
            }
        },
    );
    Ok(())
}

fn schedule<T: Amount>(longest_span: usize) -> [Round<T>; ROUNDS] {
    let mut delay = 0;
    std::array::from_fn(|number| {
        let span = if longest_span <= NEAR_ROWS || number % 2 == 0 { longest_span } else { 1 };
        delay += span;
        Round { span, delay, damping: Damping::new(ROUNDS - 1 - number) }
    })
}
