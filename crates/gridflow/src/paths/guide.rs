//! Where a search should go: which nodes can still reach its goal, and how far that is.
//!
//! Both come from one breadth-first flood, tile by tile, from the goal's end.
//!
//! Invariant: between searches, every node on a path from a root to a goal is open. Augmenting
//! keeps that true. It only turns round the arcs of such a path, so no other node gains a way from
//! a root or to a goal. The estimates are only advice, and may be wrong.

use std::collections::VecDeque;
use std::mem;

use super::residual::{Arcs, End, Link, Nodes, Residual};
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
    /// The tiles that may have open nodes.
    pub living: Vec<u32>,
    /// The visits to tiles that it took, or would take, to learn this.
    pub price: usize,
    /// By tile: where a survey has yet to go on. It is empty between surveys.
    seeds: Vec<Nodes>,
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
            estimates: memory::collect(
                tiles.clone().map(|tile| distance(tile) as u32 * TILE_COST),
            )?,
            living: memory::collect(0..tiles.end as u32)?,
            price: tiles.end,
            seeds: Vec::new(),
        })
    }

    /// The exact guide for searches from `end`: no node is open in vain.
    pub fn new<const SPLIT: bool>(network: &impl Residual<SPLIT>, end: End) -> Result<Self, Error> {
        let mut guide = Self::guess(network, end.other(), |_| 0)?;
        guide.survey(network)?;
        Ok(guide)
    }

    /// Turns this into the exact guide for the other end. It floods only the nodes that are open.
    pub fn survey<const SPLIT: bool, R: Residual<SPLIT>>(
        &mut self,
        network: &R,
    ) -> Result<(), Error> {
        self.end.fixed(
            R::IS_COMPILED_TWICE,
            #[inline(always)]
            |end| self.flood_from(end, network),
        )
    }

    #[inline(always)]
    fn flood_from<const SPLIT: bool>(
        &mut self,
        end: End,
        network: &impl Residual<SPLIT>,
    ) -> Result<(), Error> {
        if self.seeds.is_empty() {
            self.seeds = memory::filled(Nodes::default(), network.tiles())?;
        }
        let living = &mut self.living;
        let (open, seeds, estimates) =
            (&mut self.open[..], &mut self.seeds[..], &mut self.estimates[..]);
        let before = memory::collect(living.iter().map(|&tile| open[tile as usize]))?;
        // A tile is in the queue just while it has seeds.
        let mut queue = VecDeque::new();
        queue.try_reserve_exact(living.len())?;
        for tile in living.iter().map(|&tile| tile as usize) {
            estimates[tile] = u32::MAX;
            seeds[tile] = Nodes::evens(network.terminals(tile, end) & open[tile].evens);
            if !seeds[tile].is_empty() {
                queue.push_back(tile as u32);
            }
        }

        let mut links = vec![Link::default(); network.most_links() + 1];
        let (mut price, mut estimate) = (living.len() / 8, 0);
        while !queue.is_empty() {
            price += queue.len();
            for _ in 0..queue.len() {
                let Some(tile) = queue.pop_front().map(|tile| tile as usize) else { break };
                let arcs = network.arcs(tile, end);
                let gained = arcs.flood(mem::take(&mut seeds[tile]), open[tile], 0);
                open[tile] = open[tile] & !gained;
                estimates[tile] = estimates[tile].min(estimate);
                for link in open_links(&arcs, gained, open, &mut links) {
                    if seeds[link.tile].is_empty() {
                        queue.push_back(link.tile as u32);
                    }
                    seeds[link.tile] = seeds[link.tile] | link.seeds;
                }
            }
            estimate += TILE_COST;
        }

        // The flood closed what it reached, and just that is to be open.
        for (&tile, before) in living.iter().zip(before) {
            open[tile as usize] = (before & !open[tile as usize]).reversed();
        }
        living.retain(|&tile| !open[tile as usize].is_empty());
        (self.end, self.price) = (end.other(), price);
        Ok(())
    }

    /// The cells of one tile from which a search may still succeed.
    #[inline]
    pub fn roots<const SPLIT: bool>(&self, network: &impl Residual<SPLIT>, tile: usize) -> u64 {
        network.terminals(tile, self.end) & self.open[tile].evens
    }
}

/// The links from `nodes` to nodes that are `open`, written into `room`.
///
/// Which links are empty is a toss-up, and a wrong guess costs the processor more than a link
/// does. So each is written down, and the next goes over it if it was empty.
#[inline(always)]
fn open_links<'a, const SPLIT: bool>(
    arcs: &impl Arcs<SPLIT>,
    nodes: Nodes,
    open: &[Nodes],
    room: &'a mut [Link],
) -> &'a [Link] {
    let mut count = 0;
    arcs.links(
        nodes,
        #[inline(always)]
        |link| {
            let seeds = link.seeds & open.get(link.tile).copied().unwrap_or_default();
            room[count] = Link { seeds, ..link };
            count += usize::from(!seeds.is_empty());
        },
    );
    &room[..count]
}

/// By tile: the nodes that paths from `end` reach. Once the flow is a maximum, these are that
/// end's side of a minimum cut, and the same for every maximum flow.
pub fn reachable<const SPLIT: bool>(
    network: &impl Residual<SPLIT>,
    end: End,
) -> Result<Vec<Nodes>, Error> {
    // A guide for the other end comes from a flood from this one, but names the nodes its own way.
    let mut nodes = Guide::new(network, end.other())?.open;
    nodes.iter_mut().for_each(|nodes| *nodes = nodes.reversed());
    Ok(nodes)
}
