//! The second phase: the flow as a residual network, for the engine to find paths in.
//!
//! A route comes into a cell at its even node, and goes on from its odd one.
//!
//! ```text
//! even -> odd    of the same cell, if the cell has room
//! even -> odd    of a neighbour that sends flow here, undoing that flow
//! odd  -> even   of a neighbour, if no flow goes that way yet
//! odd  -> even   of the same cell, undoing flow through it
//! ```
//!
//! The last rule needs no mask, as a path finds the odd node of an idle cell only through its even
//! one. Where the capacity of cells cannot bind they are not `SPLIT`, and the third rule is all.

use super::network::Network;
use super::sources::Sources;
use super::tile::{cross, ray, step};
use crate::grid::{ones, Direction, Error};
use crate::paths::{self, Arcs, End, Guide, Link, Nodes, Path, Residual, Slot, Visit, SIDE};

/// By direction: the cells from which a path steps that way.
type Steps = [u64; 4];

/// Grows the flow in `network` to a maximum.
pub fn to_maximum<const SPLIT: bool>(
    network: &mut Network,
    sources: &Sources,
) -> Result<(), Error> {
    let (columns, rows) = (network.shape.columns(), network.shape.rows());
    let exits = 2 * (columns + rows) as u64;
    if network.starts.len() as u64 == exits.min(sources.total()) {
        return Ok(());
    }
    // Start from the scarcer end. The sources get the benefit of the doubt, as their first
    // guide needs no survey.
    let guide = if sources.total() <= exits + exits / 2 {
        Guide::guess::<SPLIT>(network, End::Sources, |tile| {
            let at = network.point(Slot { tile, bit: 0 });
            at.x.min(at.y).min(columns - 1 - at.x).min(rows - 1 - at.y) / SIDE
        })?
    } else {
        Guide::survey::<SPLIT>(network, End::Sinks)?
    };
    paths::exhaust::<SPLIT, _>(network, guide, |network, path| augment(network, sources, path))
}

fn augment(network: &mut Network, sources: &Sources, path: &Path<Steps>) -> Result<(), Error> {
    for leg in &path.legs {
        for way in Direction::ALL {
            if leg.steps[way as usize] != 0 {
                network.send(path.end, leg.tile, leg.steps[way as usize], way);
            }
        }
    }
    let (source, exit) = match path.end {
        End::Sources => (path.root, path.goal),
        End::Sinks => (path.goal, path.root),
    };
    network.use_exit(exit);
    network.use_source(sources, source)
}

impl<const SPLIT: bool> Residual<SPLIT> for Network {
    type Steps = Steps;

    const NO_STEPS: Steps = [0; 4];

    fn tiles(&self) -> usize {
        self.tiles.len()
    }

    fn most_links(&self) -> usize {
        Direction::ALL.len()
    }

    #[inline]
    fn nodes(&self, tile: usize) -> Nodes {
        Nodes::both(self.tiles[tile].cells)
    }

    #[inline]
    fn terminals(&self, tile: usize, end: End) -> u64 {
        match end {
            End::Sources => self.tiles[tile].waiting,
            End::Sinks => self.tiles[tile].unused_exits,
        }
    }

    #[inline(always)]
    fn arcs(&self, tile: usize, end: End) -> impl Arcs<SPLIT, Steps = Steps> {
        let flow = &self.tiles[tile];
        let (taken, back) = match end {
            End::Sources => (flow.leaving, flow.entering),
            End::Sinks => (flow.entering, flow.leaving),
        };
        let roomy = if SPLIT { !flow.full(self.capacity) } else { u64::MAX };
        Hallways { network: self, tile, onward: taken.map(|cells| !cells), back, roomy }
    }
}

struct Hallways<'a> {
    network: &'a Network,
    tile: usize,
    /// By direction: the odd nodes that lead to the neighbour's even one.
    onward: [u64; 4],
    /// By direction: the even nodes that lead to the neighbour's odd one.
    back: [u64; 4],
    /// The even nodes that lead to the odd one of their own cell.
    roomy: u64,
}

impl<const SPLIT: bool> Arcs<SPLIT> for Hallways<'_> {
    type Steps = Steps;

    #[inline(always)]
    fn odds_after(&self, evens: u64) -> u64 {
        evens & self.roomy | spread(evens, &self.back)
    }

    #[inline(always)]
    fn evens_after(&self, odds: u64) -> u64 {
        odds | spread(odds, &self.onward)
    }

    #[inline(always)]
    fn links(&self, nodes: Nodes, mut reach: impl FnMut(Link)) {
        for way in Direction::ALL {
            let Some(tile) = self.network.beside(self.tile, way) else { continue };
            let evens = cross(nodes.odds & self.onward[way as usize], way);
            let odds = cross(nodes.evens & self.back[way as usize], way);
            let seeds = Nodes { evens, odds: if SPLIT { odds } else { evens } };
            reach(Link { tile, heading: way as u16, seeds });
        }
    }

    #[inline(always)]
    fn even_before(&self, odd: u64, evens: u64, steps: &mut Steps) -> u64 {
        step_back(odd, evens, self.roomy, &self.back, steps)
    }

    #[inline(always)]
    fn odd_before(&self, even: u64, odds: u64, steps: &mut Steps) -> u64 {
        step_back(even, odds, u64::MAX, &self.onward, steps)
    }

    #[inline(always)]
    fn node_before(&self, link: Link, _: Nodes, steps: &mut Steps) -> Nodes {
        let way = Direction::ALL[link.heading as usize];
        let back = |cells| cross(cells, way.opposite());
        steps[way as usize] |= back(link.seeds.evens | link.seeds.odds);
        Nodes { evens: back(link.seeds.odds), odds: back(link.seeds.evens) }
    }

    /// Straight across the tile.
    #[inline(always)]
    fn shortcut(&self, visit: &Visit, target: Nodes, steps: &mut Steps) -> Option<Nodes> {
        let way = Direction::ALL[visit.heading as usize];
        let line = ray(ones(target.odds).next()?, way.opposite());
        let (first, all_but_last) = (line & !step(line, way), line & !target.odds);
        let passable = visit.gained.evens & visit.gained.odds & self.roomy;
        let blocked = first & !visit.seeds.evens
            | line & !passable
            | all_but_last & !self.onward[way as usize];
        (blocked == 0).then(|| {
            steps[way as usize] |= all_but_last;
            Nodes::evens(first)
        })
    }
}

/// Where `cells` get to by one of `arcs`.
#[inline(always)]
fn spread(cells: u64, arcs: &[u64; 4]) -> u64 {
    Direction::ALL.into_iter().fold(0, |all, way| all | step(cells & arcs[way as usize], way))
}

/// The one of `among` that leads to `cell`: itself if it `stays`, else a neighbour by `arcs`.
#[inline(always)]
fn step_back(cell: u64, among: u64, stays: u64, arcs: &[u64; 4], steps: &mut Steps) -> u64 {
    let mut found = cell & among & stays;
    for way in Direction::ALL {
        let behind = step(cell, way.opposite()) & among & arcs[way as usize];
        let taken = if found == 0 { behind } else { 0 };
        steps[way as usize] |= taken;
        found |= taken;
    }
    found
}
