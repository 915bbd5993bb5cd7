//! Where a search should go: which nodes can still reach its goal, and how far that is.
//!
//! Both come from one breadth-first flood, tile by tile, from the goal's end.
//!
//! Invariant: between searches, every node with a path to the goal is open. Augmenting keeps that
//! true. It only turns round the arcs of a path, all of whose nodes could reach the goal already,
//! so no other node gains a way there. The estimates are only advice, and may be wrong.

use std::collections::VecDeque;
use std::mem;

use super::residual::{Arcs, End, Nodes, Residual};
use crate::grid::Error;
use crate::memory;

/// The estimate for crossing one tile.
pub const TILE_COST: u32 = 4;

/// What searches from one end know of the network.
pub struct Guide {
    /// Where the searches start.
    pub end: End,
    /// By tile: the nodes worth entering.
    pub open: Vec<Nodes>,
    /// By tile: about how far the goal is.
    pub estimates: Vec<u32>,
    /// The visits to tiles that it took, or would take, to learn this.
    pub price: usize,
}

impl Guide {
    /// A guide that costs no flood, from a guess at how many tiles each is from the goal.
    pub fn guess<const SPLIT: bool>(
        network: &impl Residual<SPLIT>,
        end: End,
        distance: impl Fn(usize) -> usize,
    ) -> Result<Self, Error> {
        let tiles = 0..network.tiles();
        Ok(Self {
            end,
            open: memory::collect(tiles.clone().map(|tile| network.nodes(tile)))?,
            estimates: memory::collect(tiles.map(|tile| distance(tile) as u32 * TILE_COST))?,
            price: network.tiles(),
        })
    }

    /// The exact guide for searches from `end`: no node is open in vain.
    pub fn survey<const SPLIT: bool>(
        network: &impl Residual<SPLIT>,
        end: End,
    ) -> Result<Self, Error> {
        let tiles = 0..network.tiles();
        let goals = |tile| Nodes::evens(network.terminals(tile, end.other()));
        let mut unreached = memory::collect(tiles.clone().map(|tile| network.nodes(tile)))?;
        let mut seeds = memory::collect(tiles.clone().map(goals))?;
        let mut estimates = memory::filled(u32::MAX, tiles.len())?;
        // A tile is in the queue just while it has seeds.
        let mut queue = VecDeque::new();
        queue.try_reserve_exact(tiles.len())?;
        queue.extend(tiles.filter(|&tile| !seeds[tile].is_empty()).map(|tile| tile as u32));

        let (mut price, mut estimate) = (network.tiles() / 8, 0);
        while !queue.is_empty() {
            price += queue.len();
            for _ in 0..queue.len() {
                let Some(tile) = queue.pop_front().map(|tile| tile as usize) else { break };
                let arcs = network.arcs(tile, end.other());
                let gained = arcs.flood(mem::take(&mut seeds[tile]), unreached[tile], 0);
                unreached[tile] = unreached[tile] & !gained;
                estimates[tile] = estimates[tile].min(estimate);
                arcs.links(
                    gained,
                    #[inline(always)]
                    |link| {
                        let arrivals = link.seeds & unreached[link.tile];
                        if !arrivals.is_empty() && seeds[link.tile].is_empty() {
                            queue.push_back(link.tile as u32);
                        }
                        seeds[link.tile] = seeds[link.tile] | arrivals;
                    },
                );
            }
            estimate += TILE_COST;
        }

        let mut open = unreached;
        for (tile, nodes) in open.iter_mut().enumerate() {
            *nodes = (network.nodes(tile) & !*nodes).reversed();
        }
        Ok(Self { end, open, estimates, price })
    }

    /// The cells of one tile from which a search may still succeed.
    #[inline]
    pub fn roots<const SPLIT: bool>(&self, network: &impl Residual<SPLIT>, tile: usize) -> u64 {
        network.terminals(tile, self.end) & self.open[tile].evens
    }
}

/// By tile: the nodes that paths from the sources reach. Once the flow is a maximum, these are the
/// sources' side of a minimum cut, and the same for every maximum flow.
pub fn reachable<const SPLIT: bool>(network: &impl Residual<SPLIT>) -> Result<Vec<Nodes>, Error> {
    // A survey for searches from the sinks floods from the sources, but names the nodes as those
    // searches would.
    let mut nodes = Guide::survey(network, End::Sinks)?.open;
    nodes.iter_mut().for_each(|nodes| *nodes = nodes.reversed());
    Ok(nodes)
}
