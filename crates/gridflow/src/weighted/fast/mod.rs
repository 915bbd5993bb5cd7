//! Settles the short paths before pseudoflow, and compiles both for the usual numbers of moves.

mod branchless;
mod first_phase;
pub mod smooth;
pub mod sweep;
mod trees;

use super::amount::Amount;
use super::degree::{AnyDegree, Degree};
use super::distances::Distances;
use super::layout::Layout;
use super::network::Network;
use super::pseudoflow;
use super::residual::{Goal, Residual};
use crate::grid::Error;
pub use first_phase::FirstPhase;

/// Fills an empty `graph` from `network`.
pub fn fill<T: Amount>(
    graph: &mut Residual<T>,
    network: &Network,
    goal: Goal,
) -> Result<(), Error> {
    if FirstPhase::choose(graph.layout, goal) == FirstPhase::Smooth {
        return smooth::fill(graph, network);
    }
    graph.fill(network);
    Ok(())
}

/// Cancels all the excess that can reach a deficit. Returns for each node whether the rest can reach it.
pub fn maximize<T: Amount>(graph: &mut Residual<T>, goal: Goal) -> Result<Vec<bool>, Error> {
    match (graph.slots(), graph.layout.is_split) {
        (4, false) => maximize_as::<T, FixedDegree<4, false>>(graph, goal),
        (6, false) => maximize_as::<T, FixedDegree<6, false>>(graph, goal),
        (8, false) => maximize_as::<T, FixedDegree<8, false>>(graph, goal),
        (5, true) => maximize_as::<T, FixedDegree<5, true>>(graph, goal),
        _ => maximize_as::<T, AnyDegree>(graph, goal),
    }
}

/// Only this part is compiled for each degree.
#[inline(never)]
fn maximize_as<T: Amount, D: Degree>(
    any: &mut Residual<T>,
    goal: Goal,
) -> Result<Vec<bool>, Error> {
    let mut graph = any.take::<D>();
    let is_reached = run_phases(&mut graph, goal)?;
    *any = graph.take();
    Ok(is_reached)
}

fn run_phases<T: Amount, D: Degree>(
    graph: &mut Residual<T, D>,
    goal: Goal,
) -> Result<Vec<bool>, Error> {
    let first_phase = FirstPhase::choose(graph.layout, goal);
    if first_phase == FirstPhase::Sweep {
        sweep::run(graph, goal);
    }
    let mut distances = Distances::new(graph)?;
    if first_phase == FirstPhase::SearchTrees && trees::are_useful(graph, &mut distances)? {
        drop(distances);
        if let Some(is_reached) = trees::Trees::new(graph)?.into_source_side()? {
            return Ok(is_reached);
        }
        distances = Distances::new(graph)?;
    }
    pseudoflow::run(graph, distances, goal)
}

struct FixedDegree<const SLOTS: usize, const IS_SPLIT: bool>;

impl<const SLOTS: usize, const IS_SPLIT: bool> Degree for FixedDegree<SLOTS, IS_SPLIT> {
    #[inline(always)]
    fn slots(_: &Layout) -> usize {
        SLOTS
    }

    #[inline(always)]
    fn is_split(_: &Layout) -> bool {
        IS_SPLIT
    }
}
