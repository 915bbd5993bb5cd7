//! A large matching to start from, found on whole words and without a search.

use super::hops::{any, Hops};
use super::network::{Network, LEFT};
use crate::grid::Error;
use crate::memory;
use crate::paths::End;

impl<const N: usize, H: Hops<N>> Network<N, H> {
    /// Karp and Sipser's rule: a cell with just one single neighbour loses nothing by taking it.
    ///
    /// Some maximum matching has all these pairs, so no search need ever enter them. Each pair may
    /// leave another cell with one neighbour, so we sweep for as long as many tiles change.
    pub fn match_dead_ends(&mut self) {
        // Where cells have more neighbours than this, few are dead ends, and looking does not pay.
        let cells: u32 = self.singles.iter().map(|tile| tile[LEFT].count_ones()).sum();
        let edges: u64 = (0..N).map(|index| u64::from(self.edges(index))).sum();
        let mut changes = if 4 * edges < 13 * u64::from(cells) { self.singles.len() } else { 0 };
        while changes > self.singles.len() / 2 {
            changes = 0;
            for tile in 0..self.singles.len() {
                while self.take_dead_ends(End::Sources, tile)
                    | self.take_dead_ends(End::Sinks, tile)
                {
                    changes += 1;
                }
            }
        }
    }

    /// Applies the rule to one side of a tile, and tells whether it did anything.
    #[inline(always)]
    fn take_dead_ends(&mut self, end: End, tile: usize) -> bool {
        let (row, hops) = (self.tiles_per_row, self.hops.of(end));
        let mut choices = [0; N];
        for hop in hops {
            let there = self.singles.get(hop.landing(tile, row));
            let singles = there.map_or(0, |sides| sides[end.other() as usize]);
            choices = std::array::from_fn(|index| choices[index] | hop.back(index, singles));
        }
        let (here, mut some, mut several) = (self.singles[tile][end as usize], 0, 0);
        for (cells, edges) in choices.iter_mut().zip(self.views[end as usize][tile].edges) {
            *cells &= edges & here;
            several |= some & *cells;
            some |= *cells;
        }
        let choices = choices.map(|cells| cells & !several);
        for hop in 0..hops.len() {
            if any(&self.hops.of(end)[hop].each_forth(&choices)) != 0 {
                for (index, &cells) in choices.iter().enumerate() {
                    self.propose(end, tile, hop, index, cells);
                }
            }
        }
        some != several
    }

    /// Takes all the edges of one move that are still free, then those of the next.
    ///
    /// The move with most edges goes first. On an open grid the outline favours one brick-like
    /// pattern, and that move lays it.
    pub fn match_greedily(&mut self) -> Result<(), Error> {
        let mut order: Vec<usize> = (0..N).collect();
        memory::sort_by_key(&mut order, |&index| !self.edges(index))?;
        for index in order {
            for hop in 0..self.hops.of(End::Sources).len() {
                let is_taken = self.hops.of(End::Sources)[hop].forth(index, u64::MAX) != 0;
                for tile in 0..if is_taken { self.singles.len() } else { 0 } {
                    let cells = self.singles[tile][LEFT] & self.views[LEFT][tile].edges[index];
                    self.propose(End::Sources, tile, hop, index, cells);
                }
            }
        }
        Ok(())
    }

    /// How many edges move number `index` makes.
    fn edges(&self, index: usize) -> u32 {
        self.views[LEFT].iter().map(|view| view.edges[index].count_ones()).sum()
    }

    /// Matches those of the single `cells` that move number `index` takes to a single cell, by hop
    /// number `hop`.
    #[inline(always)]
    fn propose(&mut self, end: End, tile: usize, hop: usize, index: usize, cells: u64) {
        let (near, far, hop) = (end as usize, end.other() as usize, &self.hops.of(end)[hop]);
        let there = hop.landing(tile, self.tiles_per_row);
        let Some(singles) = self.singles.get_mut(there) else { return };
        let taken = hop.forth(index, cells) & singles[far];
        singles[far] &= !taken;
        self.views[near][there].mates[index] |= taken;
        self.singles[tile][near] &= !hop.back(index, taken);
        self.views[far][tile].mates[index] |= hop.back(index, taken);
    }
}
