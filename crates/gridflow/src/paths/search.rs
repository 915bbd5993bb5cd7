//! One search for an augmenting path: best first among tiles, and by flood fill within each.
//!
//! A search closes the nodes that it reaches, which marks them as visited. If the root has no path,
//! they stay closed, because none of them can have one either. Otherwise they are opened again.

use std::collections::BinaryHeap;

use super::labels::{Labels, TILE_COST};
use super::residual::{Arcs, End, Link, Nodes, Residual, Slot, Visit};
use crate::grid::Error;
use crate::memory;

/// The penalty for a turn. Straight paths block the fewest later ones.
const TURN_COST: u32 = TILE_COST / 4;
/// Added to the distance of each tile that a search enters, so that later ones spread out.
const REVISIT_PENALTY: u32 = TILE_COST;

pub enum Outcome {
    /// Visit number `last` reached a goal, and `detour` visits were not on the path.
    Found { last: usize, detour: usize },
    /// The root has no path, and is now closed.
    NoPath,
    /// More visits were off the path than the budget allows.
    OverBudget,
}

/// The buffers of a search, which the next search reuses.
#[derive(Default)]
pub struct Search {
    pub visits: Vec<Visit>,
    /// The indices of the visits that have been expanded.
    flooded: Vec<u32>,
    /// The visits that have not been expanded, as keys from [`priority`].
    frontier: BinaryHeap<u64>,
}

impl Search {
    /// Looks for a path from `root`, and floods at most `budget` tiles that are not on it.
    #[inline(always)]
    pub fn run<const SPLIT: bool>(
        &mut self,
        network: &impl Residual<SPLIT>,
        end: End,
        labels: &mut Labels,
        root: Slot,
        budget: usize,
    ) -> Result<Outcome, Error> {
        let seeds = Nodes::evens(root.mask());
        self.visits.clear();
        self.visits.push(Visit { tile: root.tile as u32, seeds, ..Visit::default() });
        self.frontier.clear();
        // The best new visit usually comes next, so it is kept out of the heap until it loses.
        let mut best_new = priority(0, 0);
        self.flooded.clear();
        while let Some(number) = self.pop(std::mem::take(&mut best_new)) {
            let visit = self.visits[number];
            let (tile, open) = (visit.tile as usize, labels.open[visit.tile as usize]);
            if (visit.seeds & open).is_empty() {
                continue;
            }
            let arcs = network.arcs(tile, end);
            let goals = arcs.goals();
            let gained = arcs.flood(visit.seeds, open, goals);
            labels.open[tile] = open & !gained;
            self.visits[number].gained = gained;

            let detour = self.flooded.len() - visit.depth as usize;
            memory::push(&mut self.flooded, number as u32)?;
            let is_found = gained.odds & goals != 0;
            if is_found || detour > budget {
                self.reopen(labels);
                let found = Outcome::Found { last: number, detour };
                return Ok(if is_found { found } else { Outcome::OverBudget });
            }

            self.visits.try_reserve(network.max_links())?;
            self.frontier.try_reserve(network.max_links())?;
            arcs.links(
                gained,
                #[inline(always)]
                |Link { tile, heading, seeds }| {
                    if seeds.is_empty() || (seeds & labels.open[tile]).is_empty() {
                        return;
                    }
                    let seeds = seeds & labels.open[tile];
                    let turn = u32::from(heading != visit.heading) * TURN_COST;
                    let cost =
                        labels.distance(tile, seeds).saturating_add(turn + narrowness(seeds));
                    let key = priority(cost, self.visits.len());
                    if best_new != 0 {
                        self.frontier.push(best_new.min(key));
                    }
                    best_new = best_new.max(key);
                    let (tile, parent, depth) = (tile as u32, number as u32, visit.depth + 1);
                    let gained = Nodes::default();
                    self.visits.push(Visit { tile, parent, depth, heading, seeds, gained });
                },
            );
        }
        Ok(Outcome::NoPath)
    }

    /// Takes the best visit from the heap and `extra`, which is a key, or 0 for none.
    #[inline(always)]
    fn pop(&mut self, extra: u64) -> Option<usize> {
        let key = match self.frontier.peek() {
            _ if extra == 0 => self.frontier.pop()?,
            Some(&top) if top > extra => std::mem::replace(&mut *self.frontier.peek_mut()?, extra),
            _ => extra,
        };
        Some(key as u32 as usize)
    }

    fn reopen(&self, labels: &mut Labels) {
        for visit in self.flooded.iter().map(|&number| &self.visits[number as usize]) {
            let tile = visit.tile as usize;
            labels.open[tile] = labels.open[tile] | visit.gained;
            let distance = &mut labels.tiles[tile].distance;
            *distance = distance.saturating_add(REVISIT_PENALTY);
        }
    }
}

/// The key of a visit in a max-heap: the lowest cost comes first, and among equals the newest.
#[inline(always)]
fn priority(cost: u32, visit: usize) -> u64 {
    u64::from(!cost) << 32 | visit as u64
}

/// A penalty of 2 for entering a tile at one cell, 1 for two cells, and 0 for more.
#[inline(always)]
fn narrowness(seeds: Nodes) -> u32 {
    let but_one = |cells: u64| cells & cells.wrapping_sub(1);
    let rest = but_one(seeds.evens | seeds.odds);
    u32::from(rest == 0) + u32::from(but_one(rest) == 0)
}
