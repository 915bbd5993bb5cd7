//! Chooses how the short paths are settled before pseudoflow starts.
//!
//! Each threshold is about where the two methods took equally long, on networks with random
//! combinations of shape, moves, terminals and arcs.

use super::smooth;
use crate::weighted::capacities::{Summary, UNLIMITED};
use crate::weighted::layout::Layout;
use crate::weighted::network::Edge;
use crate::weighted::residual::Goal;

/// Smoothing spreads an excess over a few cells only, so one cell in this many must have some.
const CELLS_PER_TERMINAL_TO_SMOOTH: u64 = 8;
/// With fewer terminals, the search trees are few and large, and each path orphans much of one.
const CELLS_PER_TERMINAL_FOR_TREES: u64 = 100;
/// The sweep pays once an arc can take this many terminal edges' worth.
const WIDTH_TO_SWEEP: u64 = 4;
/// From this width on it is even better than smoothing.
const WIDTH_TO_PREFER_SWEEP: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FirstPhase {
    Smooth,
    Sweep,
    SearchTrees,
    None,
}

impl FirstPhase {
    pub fn choose(layout: &Layout, goal: Goal) -> Self {
        let cells = layout.shape.cells() as u64;
        let [sources, sinks] = [Edge::FromSource, Edge::ToSink].map(|edge| layout.summary(edge));
        let limited = u64::from(sources.limited + sinks.limited);
        let unlimited = u64::from(sources.unlimited + sinks.unlimited);
        let arcs = layout.arcs.iter().filter_map(|arc| mean_capacity(&[layout.summary(arc.edge)]));
        let width = arcs.min().unwrap_or(0) / mean_capacity(&[sources, sinks]).unwrap_or(1);

        // Smoothing moves deficits too, so no flow could be read from its result.
        let can_smooth = goal == Goal::Cut
            && smooth::is_possible(layout)
            && limited > cells / CELLS_PER_TERMINAL_TO_SMOOTH;
        if can_smooth && width < WIDTH_TO_PREFER_SWEEP {
            Self::Smooth
        } else if width >= WIDTH_TO_SWEEP {
            Self::Sweep
        } else if limited + unlimited >= cells / CELLS_PER_TERMINAL_FOR_TREES {
            Self::SearchTrees
        } else {
            Self::None
        }
    }
}

/// The mean of the capacities above 0, if there are any.
fn mean_capacity(summaries: &[Summary]) -> Option<u64> {
    let count = summaries.iter().map(|it| u64::from(it.limited + it.unlimited)).sum();
    let totals =
        summaries.iter().map(|it| it.total + u64::from(it.unlimited) * u64::from(UNLIMITED));
    totals.sum::<u64>().checked_div(count)
}
