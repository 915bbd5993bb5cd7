//! One search for an augmenting path: best first among tiles, by flooding within each.
//!
//! A search closes the nodes that it reaches, which keeps it from going in circles. If it finds
//! that the root has no path, they stay closed, since none of them can have one either. In every
//! other case they open again.

use super::frontier::Frontier;
use super::guide::{Guide, TILE_COST};
use super::residual::{Arcs, Nodes, Residual, Slot, Visit};
use crate::grid::Error;

/// Straight paths leave the most room for others.
const TURN_COST: u32 = TILE_COST / 4;
/// Added to the estimate of each tile that a search enters, so that later ones spread out.
const WEAR: u32 = TILE_COST / 2;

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
    frontier: Frontier,
}

impl Search {
    /// Looks for a path from `root`, and floods at most `allowance` tiles that are not on it.
    pub fn run<const SPLIT: bool>(
        &mut self,
        network: &impl Residual<SPLIT>,
        guide: &mut Guide,
        root: Slot,
        allowance: usize,
    ) -> Result<Outcome, Error> {
        let seeds = Nodes::evens(root.mask());
        self.visits.clear();
        self.visits.push(Visit { tile: root.tile as u32, seeds, ..Visit::default() });
        self.frontier.restart();
        let mut flooded = 0;
        while let Some(number) = self.frontier.pop() {
            let visit = self.visits[number];
            let (tile, open) = (visit.tile as usize, guide.open[visit.tile as usize]);
            if (visit.seeds & open).is_empty() {
                continue;
            }
            let arcs = network.arcs(tile, guide.end);
            let goals = network.terminals(tile, guide.end.other());
            let gained = arcs.flood(visit.seeds, open, goals);
            guide.open[tile] = open & !gained;
            self.visits[number].gained = gained;

            let detour = flooded - visit.depth as usize;
            let is_found = gained.odds & goals != 0;
            if is_found || detour > allowance {
                self.reopen(guide);
                let found = Outcome::Found { last: number, detour };
                return Ok(if is_found { found } else { Outcome::GaveUp });
            }
            flooded += 1;

            self.visits.try_reserve(network.most_links())?;
            self.frontier.reserve(network.most_links())?;
            arcs.links(
                gained,
                #[inline(always)]
                |link| {
                    let (seeds, heading) = (link.seeds & guide.open[link.tile], link.heading);
                    if !seeds.is_empty() {
                        let turn = u32::from(heading != visit.heading) * TURN_COST;
                        let cost = guide.estimates[link.tile].saturating_add(turn);
                        self.frontier.push(cost, self.visits.len());
                        let (tile, parent, depth) =
                            (link.tile as u32, number as u32, visit.depth + 1);
                        let gained = Nodes::default();
                        self.visits.push(Visit { tile, parent, depth, heading, seeds, gained });
                    }
                },
            );
        }
        Ok(Outcome::Dead)
    }

    fn reopen(&self, guide: &mut Guide) {
        for visit in &self.visits {
            let tile = visit.tile as usize;
            guide.open[tile] = guide.open[tile] | visit.gained;
            let wear = u32::from(!visit.gained.is_empty()) * WEAR;
            guide.estimates[tile] = guide.estimates[tile].saturating_add(wear);
        }
    }
}
