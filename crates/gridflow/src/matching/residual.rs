//! A matching as a residual network, for the engine to find paths in.
//!
//! The even nodes are the cells on the side from which a search starts, and the odd nodes those
//! on the other. An even node leads along all its edges, and an odd one back to its mate. So the
//! paths are the alternating paths of Berge's theorem.

use super::hops::Hop;
use super::network::Network;
use crate::paths::{Arcs, End, Link, Nodes, Residual};

impl<const N: usize> Residual<true> for Network<N> {
    /// By move: the even nodes that the path leaves by it.
    type Steps = [u64; N];

    const NO_STEPS: [u64; N] = [0; N];

    fn tiles(&self) -> usize {
        self.tiles.len()
    }

    fn most_links(&self) -> usize {
        2 * self.hops[0].len()
    }

    #[inline]
    fn nodes(&self, _: usize) -> Nodes {
        Nodes::both(u64::MAX)
    }

    #[inline]
    fn terminals(&self, tile: usize, end: End) -> u64 {
        self.tiles[tile][end as usize].single
    }

    #[inline(always)]
    fn arcs(&self, tile: usize, end: End) -> impl Arcs<true, Steps = [u64; N]> {
        let (near, far) = (end as usize, end.other() as usize);
        let edges = Moves { allowed: self.tiles[tile][near].edges, hops: &self.hops[near] };
        let mates = Moves { allowed: self.tiles[tile][far].mates, hops: &self.hops[far] };
        Alternation { tile, edges, mates }
    }
}

/// The arcs from the even nodes of a tile, or those from its odd ones.
struct Moves<'a, const N: usize> {
    /// By move: the cells that may take it.
    allowed: [u64; N],
    hops: &'a [Hop<N>],
}

impl<const N: usize> Moves<'_, N> {
    /// Where `cells` get to by hop number `hop`.
    #[inline(always)]
    fn after(&self, hop: usize, cells: u64) -> u64 {
        (0..N).fold(0, |all, index| all | self.hops[hop].forth(index, cells & self.allowed[index]))
    }

    /// Notes a step by hop number `hop` to `cell` from one of `among`, and returns that one.
    #[inline(always)]
    fn before(&self, hop: usize, cell: u64, among: u64, steps: &mut [u64; N]) -> u64 {
        let mut found = 0;
        for (index, step) in steps.iter_mut().enumerate() {
            let behind = self.hops[hop].back(index, cell) & self.allowed[index] & among;
            let taken = if found == 0 { behind } else { 0 };
            *step |= taken;
            found |= taken;
        }
        found
    }

    /// The one cell that gets to `cell` by hop number `hop`, if no other can.
    #[inline(always)]
    fn only_before(&self, hop: usize, cell: u64) -> u64 {
        (0..N).fold(0, |all, index| all | self.hops[hop].back(index, cell) & self.allowed[index])
    }
}

struct Alternation<'a, const N: usize> {
    tile: usize,
    edges: Moves<'a, N>,
    mates: Moves<'a, N>,
}

impl<const N: usize> Arcs<true> for Alternation<'_, N> {
    type Steps = [u64; N];

    #[inline(always)]
    fn odds_after(&self, evens: u64) -> u64 {
        self.edges.after(0, evens)
    }

    #[inline(always)]
    fn evens_after(&self, odds: u64) -> u64 {
        self.mates.after(0, odds)
    }

    #[inline(always)]
    fn links(&self, nodes: Nodes, mut reach: impl FnMut(Link)) {
        for (hop, way) in self.edges.hops.iter().enumerate().skip(1) {
            let seeds = Nodes::odds(self.edges.after(hop, nodes.evens));
            if !seeds.is_empty() {
                reach(Link { tile: way.landing(self.tile), heading: 2 * hop as u16, seeds });
            }
        }
        for (hop, way) in self.mates.hops.iter().enumerate().skip(1) {
            let seeds = Nodes::evens(self.mates.after(hop, nodes.odds));
            if !seeds.is_empty() {
                reach(Link { tile: way.landing(self.tile), heading: 2 * hop as u16 + 1, seeds });
            }
        }
    }

    #[inline(always)]
    fn even_before(&self, odd: u64, evens: u64, steps: &mut [u64; N]) -> u64 {
        self.edges.before(0, odd, evens, steps)
    }

    #[inline(always)]
    fn odd_before(&self, even: u64, _: u64, _: &mut [u64; N]) -> u64 {
        self.mates.only_before(0, even)
    }

    #[inline(always)]
    fn node_before(&self, link: Link, nodes: Nodes, steps: &mut [u64; N]) -> Nodes {
        let hop = link.heading as usize / 2;
        match link.seeds.odds {
            0 => Nodes::odds(self.mates.only_before(hop, link.seeds.evens)),
            odd => Nodes::evens(self.edges.before(hop, odd, nodes.evens, steps)),
        }
    }
}
