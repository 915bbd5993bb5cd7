//! An initial matching, found on whole words and without a search.

use super::network::{Network, LEFT};
use super::shifts::{any, Shifts};

use crate::paths::End;

impl<const N: usize, H: Shifts<N>> Network<N, H> {
    /// The Karp-Sipser rule: a cell with exactly one free neighbour can safely be matched with it.
    ///
    /// Some maximum matching contains all these pairs, so no search needs to enter them. Each pair
    /// may leave another cell with one neighbour, so the sweep is repeated while many tiles change.
    pub fn match_dead_ends(&mut self) {
        // Where cells have more neighbours than this, few are dead ends, and looking does not pay.
        let cells: u32 = self.free.iter().map(|tile| tile[LEFT].count_ones()).sum();
        let edges: u64 = (0..N).map(|index| u64::from(self.edges(index))).sum();
        let mut changes = if 4 * edges < 13 * u64::from(cells) { self.free.len() } else { 0 };
        while changes > self.free.len() / 2 {
            changes = 0;
            for tile in 0..self.free.len() {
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
        let (row, shifts) = (self.tiles_per_row, self.shifts.of(end));
        let mut choices = [0; N];
        for shift in shifts {
            let there = self.free.get(shift.target_tile(tile, row));
            let free = there.map_or(0, |sides| sides[end.other() as usize]);
            choices = std::array::from_fn(|index| choices[index] | shift.back(index, free));
        }
        let (here, mut some, mut several) = (self.free[tile][end as usize], 0, 0);
        for (cells, edges) in choices.iter_mut().zip(self.views[end as usize][tile].edges) {
            *cells &= edges & here;
            several |= some & *cells;
            some |= *cells;
        }
        let choices = choices.map(|cells| cells & !several);
        for shift in 0..shifts.len() {
            if any(&self.shifts.of(end)[shift].each_forward(&choices)) != 0 {
                for (index, &cells) in choices.iter().enumerate() {
                    self.propose(end, tile, shift, index, cells);
                }
            }
        }
        some != several
    }

    /// Matches along all edges of one move whose ends are both free, then along those of the next.
    ///
    /// The move with the most edges goes first. On a grid without holes the border forces one
    /// brick-like pattern, and that move produces it.
    pub fn match_greedily(&mut self) {
        let mut order: Vec<usize> = (0..N).collect();
        order.sort_by_cached_key(|&index| !self.edges(index));
        for index in order {
            for shift in 0..self.shifts.of(End::Sources).len() {
                let is_taken = self.shifts.of(End::Sources)[shift].forward(index, u64::MAX) != 0;
                for tile in 0..if is_taken { self.free.len() } else { 0 } {
                    let cells = self.free[tile][LEFT] & self.views[LEFT][tile].edges[index];
                    self.propose(End::Sources, tile, shift, index, cells);
                }
            }
        }
    }

    /// How many edges move number `index` makes.
    fn edges(&self, index: usize) -> u32 {
        self.views[LEFT].iter().map(|view| view.edges[index].count_ones()).sum()
    }

    /// Matches each of the free `cells` whose neighbour by move number `index` is free and lies in
    /// the tile of shift number `shift`.
    #[inline(always)]
    fn propose(&mut self, end: End, tile: usize, shift: usize, index: usize, cells: u64) {
        let (near, far, shift) = (end as usize, end.other() as usize, &self.shifts.of(end)[shift]);
        let there = shift.target_tile(tile, self.tiles_per_row);
        let Some(free) = self.free.get_mut(there) else { return };
        let taken = shift.forward(index, cells) & free[far];
        free[far] &= !taken;
        self.views[near][there].mates[index] |= taken;
        self.free[tile][near] &= !shift.back(index, taken);
        self.views[far][tile].mates[index] |= shift.back(index, taken);
    }
}
