//! One search for an augmenting path: best first among tiles, by flooding within each.
//!
//! A search closes the nodes that it reaches, which keeps it from going in circles. If it finds
//! that the root has no path, they stay closed, since none of them can have one either. In every
//! other case they open again.

use super::frontier::Frontier;
use super::guide::{Guide, TILE_COST};
use super::residual::{Arcs, End, Link, Nodes, Residual, Slot, Visit};
use crate::grid::Error;
use crate::memory;

/// Straight paths leave the most room for others.
const TURN_COST: u32 = TILE_COST / 4;
/// Added to the estimate of each tile that a search enters, so that later ones spread out.
const WEAR: u32 = TILE_COST;

pub enum Outcome {
    /// Visit number `last` reached the goal, and `detour` tiles were flooded off the path.
    Found { last: usize, detour: usize },
    /// The root has no path, and is now closed.
    Dead,
    /// The detours outgrew the allowance.
    GaveUp,
}

/// The memory of a search, kept from one to the next.
#[derive(Default)]
pub struct Search {
    pub visits: Vec<Visit>,
    /// The numbers of those that have had their turn.
    flooded: Vec<u32>,
    frontier: Frontier,
}

impl Search {
    /// Looks for a path from `root`, and floods at most `allowance` tiles that are not on it.
    #[inline(always)]
    pub fn run<const SPLIT: bool>(
        &mut self,
        network: &impl Residual<SPLIT>,
        end: End,
        guide: &mut Guide,
        root: Slot,
        allowance: usize,
    ) -> Result<Outcome, Error> {
        let seeds = Nodes::evens(root.mask());
        self.visits.clear();
        self.visits.push(Visit { tile: root.tile as u32, seeds, ..Visit::default() });
        self.frontier.restart();
        self.flooded.clear();
        while let Some(number) = self.frontier.pop() {
            let visit = self.visits[number];
            let (tile, open) = (visit.tile as usize, guide.open[visit.tile as usize]);
            if (visit.seeds & open).is_empty() {
                continue;
            }
            let arcs = network.arcs(tile, end);
            let goals = arcs.goals();
            let gained = arcs.flood(visit.seeds, open, goals);
            guide.open[tile] = open & !gained;
            self.visits[number].gained = gained;

            let detour = self.flooded.len() - visit.depth as usize;
            memory::push(&mut self.flooded, number as u32)?;
            let is_found = gained.odds & goals != 0;
            if is_found || detour > allowance {
                self.reopen(guide);
                let found = Outcome::Found { last: number, detour };
                return Ok(if is_found { found } else { Outcome::GaveUp });
            }

            self.visits.try_reserve(network.most_links())?;
            self.frontier.reserve(network.most_links())?;
            arcs.links(
                gained,
                #[inline(always)]
                |Link { tile, heading, seeds }| {
                    if seeds.is_empty() || (seeds & guide.open[tile]).is_empty() {
                        return;
                    }
                    let seeds = seeds & guide.open[tile];
                    let turn = u32::from(heading != visit.heading) * TURN_COST;
                    let cost = guide.estimates[tile].saturating_add(turn + narrowness(seeds));
                    self.frontier.push(cost, self.visits.len());
                    let (tile, parent, depth) = (tile as u32, number as u32, visit.depth + 1);
                    let gained = Nodes::default();
                    self.visits.push(Visit { tile, parent, depth, heading, seeds, gained });
                },
            );
        }
        Ok(Outcome::Dead)
    }

    fn reopen(&self, guide: &mut Guide) {
        for visit in self.flooded.iter().map(|&number| &self.visits[number as usize]) {
            let tile = visit.tile as usize;
            guide.open[tile] = guide.open[tile] | visit.gained;
            guide.estimates[tile] = guide.estimates[tile].saturating_add(WEAR);
        }
    }
}

/// Up to 2 for a link with few seeds. A wide front is likelier to get through the next tile.
#[inline(always)]
fn narrowness(seeds: Nodes) -> u32 {
    let but_one = |cells: u64| cells & cells.wrapping_sub(1);
    let rest = but_one(seeds.evens | seeds.odds);
    u32::from(rest == 0) + u32::from(but_one(rest) == 0)
}
