//! One search for an augmenting path: best first among tiles, and by flood fill within each.
//!
//! A search closes the nodes that it reaches, which marks them as visited. If the root has no path,
//! they stay closed, because none of them can have one either. Otherwise they are opened again.

use std::collections::BinaryHeap;

use super::labels::{Labels, TILE_COST};
use super::residual::{Arcs, End, Link, Nodes, Residual, TileCell, Visit};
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
    /// The visits that have not been expanded.
    frontier: Frontier,
}

impl Search {
    /// Looks for a path from `root`, and floods at most `budget` tiles that are not on it.
    #[inline(always)]
    pub fn run<const SPLIT: bool>(
        &mut self,
        network: &impl Residual<SPLIT>,
        end: End,
        labels: &mut Labels,
        root: TileCell,
        budget: usize,
    ) -> Result<Outcome, Error> {
        let seeds = Nodes::evens(root.mask());
        self.visits.clear();
        self.visits.push(Visit { tile: root.tile as u32, seeds, ..Visit::default() });
        self.flooded.clear();
        self.frontier.restart();
        while let Some(number) = self.frontier.pop() {
            let visit = self.visits[number];
            let tile = visit.tile as usize;
            let open = labels.open[tile];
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
            if gained.odds & goals != 0 {
                self.reopen(labels);
                return Ok(Outcome::Found { last: number, detour });
            } else if detour > budget {
                self.reopen(labels);
                return Ok(Outcome::OverBudget);
            }
            self.visits.try_reserve(network.max_links())?;
            self.frontier.heap.try_reserve(network.max_links())?;
            arcs.links(
                gained,
                #[inline(always)]
                |link| self.plan_visit(labels, number, &visit, link),
            );
        }
        Ok(Outcome::NoPath)
    }

    /// Adds a visit for a link from `parent`, which has this `number`, if it leads to an open node.
    #[inline(always)]
    fn plan_visit(&mut self, labels: &Labels, number: usize, parent: &Visit, link: Link) {
        if link.seeds.is_empty() || (link.seeds & labels.open[link.tile]).is_empty() {
            return;
        }
        let seeds = link.seeds & labels.open[link.tile];
        let turn = u32::from(link.heading != parent.heading) * TURN_COST;
        let cost = labels.distance(link.tile, seeds).saturating_add(turn + narrowness(seeds));
        self.frontier.push(cost, self.visits.len());
        self.visits.push(Visit {
            tile: link.tile as u32,
            parent: number as u32,
            depth: parent.depth + 1,
            heading: link.heading,
            seeds,
            gained: Nodes::default(),
        });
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

/// A priority queue of visits: the lowest cost comes first, and among equals the newest.
///
/// A key has the complement of the cost in its high half and the visit in its low half, so that a
/// comparison is one instruction.
#[derive(Default)]
struct Frontier {
    heap: BinaryHeap<u64>,
    /// The best key since the last `pop`, or 0. It usually comes next, so it is kept out of the heap.
    best_new: u64,
}

impl Frontier {
    /// Leaves only the root's visit.
    fn restart(&mut self) {
        self.heap.clear();
        self.best_new = 0;
        self.push(0, 0);
    }

    #[inline(always)]
    fn push(&mut self, cost: u32, visit: usize) {
        let key = u64::from(!cost) << 32 | visit as u64;
        if self.best_new != 0 {
            self.heap.push(self.best_new.min(key));
        }
        self.best_new = self.best_new.max(key);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let new = std::mem::take(&mut self.best_new);
        let key = match self.heap.peek() {
            _ if new == 0 => self.heap.pop()?,
            Some(&top) if top > new => std::mem::replace(&mut *self.heap.peek_mut()?, new),
            _ => new,
        };
        Some(key as u32 as usize)
    }
}

/// A penalty of 2 for entering a tile at one cell, 1 for two cells, and 0 for more.
#[inline(always)]
fn narrowness(seeds: Nodes) -> u32 {
    let but_one = |cells: u64| cells & cells.wrapping_sub(1);
    let rest = but_one(seeds.evens | seeds.odds);
    u32::from(rest == 0) + u32::from(but_one(rest) == 0)
}
