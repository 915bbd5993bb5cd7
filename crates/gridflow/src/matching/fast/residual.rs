//! A matching as a residual network, for the engine to find paths in.
//!
//! The even nodes are the cells on the side from which a search starts, and the odd nodes those
//! on the other. An even node leads along all its edges, and an odd one back to its mate. So the
//! paths are the alternating paths of Berge's theorem.

use super::shifts::{any, ByMove, Shift, Shifts, MAX_MOVES};
use super::tiles::{TileArcs, TiledMatching};
use crate::paths::{Arcs, End, Link, Nodes, Residual};

impl<H: Shifts> Residual<true> for TiledMatching<H> {
    /// By move: the even nodes that the path leaves by it.
    type Steps = ByMove;

    const NO_STEPS: ByMove = [0; MAX_MOVES];
    const IS_COMPILED_TWICE: bool = H::IS_CONSTANT;
    /// The rounds leave long paths, which fresh labels shorten little.
    const WASTE_PER_RELABEL: usize = 3;

    fn tiles(&self) -> usize {
        self.free.len()
    }

    fn max_links(&self) -> usize {
        2 * self.shifts.of(End::Sources).len()
    }

    fn nodes(&self, _: usize) -> Nodes {
        Nodes::both(u64::MAX)
    }

    fn terminals(&self, tile: usize, end: End) -> u64 {
        self.free[tile][end as usize]
    }

    #[inline(always)]
    fn arcs(&self, tile: usize, end: End) -> impl Arcs<true, Steps = ByMove> {
        let TileArcs { edges, mates } = self.arcs[end as usize][tile];
        let edges = Moves { allowed: edges, shifts: self.shifts.of(end) };
        let mates = Moves { allowed: mates, shifts: self.shifts.of(end.other()) };
        Alternation { tile, tiles_per_row: self.tiles_per_row, edges, mates }
    }
}

/// The arcs from the even nodes of a tile, or those from its odd ones.
struct Moves<'a> {
    /// By move: the cells that may take it.
    allowed: ByMove,
    shifts: &'a [Shift],
}

impl Moves<'_> {
    /// Where `cells` get to by shift number `shift`.
    #[inline(always)]
    fn after(&self, shift: usize, cells: u64) -> u64 {
        (0..MAX_MOVES).fold(0, |all, index| {
            all | self.shifts[shift].forward(index, cells & self.allowed[index])
        })
    }

    /// Records a step by shift number `shift` to `cell` from one of `among`, and returns that one.
    #[inline(always)]
    fn before(&self, shift: usize, cell: u64, among: u64, steps: &mut ByMove) -> u64 {
        let behind: ByMove =
            std::array::from_fn(|index| self.shifts[shift].back(index, cell) & self.allowed[index]);
        let all = any(&behind) & among;
        let first = all & all.wrapping_neg();
        steps.iter_mut().zip(behind).for_each(|(step, behind)| *step |= behind & first);
        first
    }

    /// The one cell that gets to `cell` by shift number `shift`, if no other can.
    #[inline(always)]
    fn only_before(&self, shift: usize, cell: u64) -> u64 {
        (0..MAX_MOVES)
            .fold(0, |all, index| all | self.shifts[shift].back(index, cell) & self.allowed[index])
    }
}

struct Alternation<'a> {
    tile: usize,
    tiles_per_row: usize,
    edges: Moves<'a>,
    mates: Moves<'a>,
}

impl Arcs<true> for Alternation<'_> {
    type Steps = ByMove;

    #[inline(always)]
    fn goals(&self) -> u64 {
        !any(&self.mates.allowed)
    }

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
        for shift in 1..self.edges.shifts.len() {
            let [forward, back] = [self.edges.shifts, self.mates.shifts]
                .map(|shifts| shifts[shift].target_tile(self.tile, self.tiles_per_row));
            let seeds = Nodes::odds(self.edges.after(shift, nodes.evens));
            reach(Link { tile: forward, heading: 2 * shift as u16, seeds });
            let seeds = Nodes::evens(self.mates.after(shift, nodes.odds));
            reach(Link { tile: back, heading: 2 * shift as u16 + 1, seeds });
        }
    }

    #[inline(always)]
    fn even_before(&self, odd: u64, evens: u64, steps: &mut ByMove) -> u64 {
        self.edges.before(0, odd, evens, steps)
    }

    #[inline(always)]
    fn odd_before(&self, even: u64, _: u64, _: &mut ByMove) -> u64 {
        self.mates.only_before(0, even)
    }

    #[inline(always)]
    fn node_before(&self, link: Link, nodes: Nodes, steps: &mut ByMove) -> Nodes {
        let shift = link.heading as usize / 2;
        match link.seeds.odds {
            0 => Nodes::odds(self.mates.only_before(shift, link.seeds.evens)),
            odd => Nodes::evens(self.edges.before(shift, odd, nodes.evens, steps)),
        }
    }
}
