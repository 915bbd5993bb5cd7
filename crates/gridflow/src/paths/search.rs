//! One search for an augmenting path: best first among tiles, by flooding within each.
//!
//! A search closes the nodes that it reaches. If it fails they stay closed, since none of them
//! can reach the goal. Otherwise they open again.

use std::collections::BinaryHeap;

use super::guide::{Guide, TILE_COST};
use super::residual::{Arcs, Cell, Nodes, Residual};
use crate::error::Error;

/// Straight paths leave the most room for others.
const TURN_COST: u32 = TILE_COST / 4;
/// Added to the estimate of each tile that a search enters, so that later ones spread out.
const WEAR: u32 = TILE_COST / 2;
/// Room that is reserved before a visit adds to the frontier.
const MOST_LINKS: usize = 8;

/// One arrival at a tile. A tile may have several, which gain different nodes.
#[derive(Clone, Copy)]
pub struct Visit {
    pub tile: u32,
    /// The visit from which this one came. The root's is number 0 and has none.
    pub parent: u32,
    depth: u32,
    /// That of the link from the parent.
    pub heading: u16,
    pub seeds: Nodes,
    /// What the seeds reached. Empty until the visit's turn comes.
    pub gained: Nodes,
}

pub enum Outcome {
    /// Visit number `last` reached the goal, and `detour` tiles were flooded off the path.
    Found { last: usize, detour: usize },
    /// The root has no path, and is now closed.
    Dead,
    /// The detours outgrew the allowance. The guide is spoiled.
    GaveUp,
}

/// The memory of a search, kept from one to the next.
#[derive(Default)]
pub struct Search {
    pub visits: Vec<Visit>,
    /// Visits that wait for their turn, as [`rank`] orders them.
    frontier: BinaryHeap<u64>,
}

/// The lowest cost first, and of equals the latest visit. The low half is the visit's number.
#[inline]
fn rank(cost: u32, visit: usize) -> u64 {
    u64::from(!cost) << 32 | visit as u64
}

impl Search {
    pub fn run<const SPLIT: bool>(
        &mut self,
        network: &impl Residual<SPLIT>,
        guide: &mut Guide,
        root: Cell,
        allowance: usize,
    ) -> Result<Outcome, Error> {
        self.visits.clear();
        self.frontier.clear();
        self.visits.push(Visit {
            tile: root.tile as u32,
            parent: 0,
            depth: 0,
            heading: 0,
            seeds: Nodes::entries(root.mask()),
            gained: Nodes::default(),
        });
        let (mut flooded, mut leader) = (0, Some(rank(0, 0)));
        while let Some(number) = leader.take().or_else(|| self.frontier.pop()) {
            let number = number as u32 as usize;
            let visit = self.visits[number];
            let (tile, open) = (visit.tile as usize, guide.open[visit.tile as usize]);
            if (visit.seeds & open).is_empty() {
                continue;
            }
            let arcs = network.arcs(tile, guide.end);
            let goals = network.spare(tile, guide.end.other());
            let gained = arcs.flood(visit.seeds, open, goals);
            guide.open[tile] = open & !gained;
            self.visits[number].gained = gained;

            let detour = flooded - visit.depth as usize;
            if gained.leaves & goals != 0 {
                self.reopen(guide);
                return Ok(Outcome::Found { last: number, detour });
            }
            if detour > allowance {
                return Ok(Outcome::GaveUp);
            }
            flooded += 1;

            self.visits.try_reserve(MOST_LINKS)?;
            self.frontier.try_reserve(MOST_LINKS)?;
            arcs.links(
                gained,
                #[inline(always)]
                |link| {
                    let seeds = link.seeds & guide.open[link.tile];
                    if seeds.is_empty() {
                        return;
                    }
                    let turn = u32::from(link.heading != visit.heading) * TURN_COST;
                    let rank =
                        rank(guide.estimates[link.tile].saturating_add(turn), self.visits.len());
                    self.visits.push(Visit {
                        tile: link.tile as u32,
                        parent: number as u32,
                        depth: visit.depth + 1,
                        heading: link.heading,
                        seeds,
                        gained: Nodes::default(),
                    });
                    // The best newcomer usually goes next, so it stays out of the heap.
                    if let Some(leader) = leader {
                        self.frontier.push(leader.min(rank));
                    }
                    leader = leader.max(Some(rank));
                },
            );
            if let (Some(leader), Some(mut top)) = (&mut leader, self.frontier.peek_mut()) {
                if *top > *leader {
                    std::mem::swap(leader, &mut *top);
                }
            }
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
