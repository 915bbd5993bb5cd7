//! Pseudoflow alone, for a bundle that must be small.

use super::amount::Amount;
use super::distances::Distances;
use super::network::Network;
use super::pseudoflow;
use super::residual::{Goal, Residual};
use crate::grid::Error;

pub fn fill<T: Amount>(graph: &mut Residual<T>, network: &Network, _: Goal) -> Result<(), Error> {
    graph.fill(network);
    Ok(())
}

pub fn maximize<T: Amount>(graph: &mut Residual<T>, goal: Goal) -> Result<Vec<bool>, Error> {
    pseudoflow::run(graph, Distances::new(graph)?, goal)
}
