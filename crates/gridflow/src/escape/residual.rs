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
use super::tile::{cross, each_way, ray, step};
use crate::grid::{ones, Direction, Error};
use crate::paths::{self, Arcs, End, Guide, Link, Nodes, Path, Residual, Slot, Visit, SIDE};

/// By direction: the cells from which a path steps that way.
type Steps = [u64; 4];

/// Grows the flow in `network` to a maximum. It `is_plain` if it has no walls and no sinks.
pub fn to_maximum(network: &mut Network, sources: &Sources, is_plain: bool) -> Result<(), Error> {
    // A cell has four hallways. They let two routes cross it, or one start and one cross, so a
    // capacity from 2 on binds only under a stack or at a sink, and from 4 on only at a sink.
    match network.capacity {
        0 => Ok(()),
        1 => augment_all::<true>(network, sources, is_plain),
        2 | 3 if sources.has_stack() => augment_all::<true>(network, sources, is_plain),
        capacity if capacity < Sources::UNLIMITED && !network.sinks.is_empty() => {
            augment_all::<true>(network, sources, is_plain)
        }
        _ => augment_all::<false>(network, sources, is_plain),
    }
}

fn augment_all<const SPLIT: bool>(
    network: &mut Network,
    sources: &Sources,
    is_plain: bool,
) -> Result<(), Error> {
    let (columns, rows) = (network.shape.columns(), network.shape.rows());
    let exits = 2 * (columns + rows) as u64;
    if is_plain && network.starts.len() as u64 == exits.min(sources.total()) {
        return Ok(());
    }
    // Start from the scarcer end. The sources get the benefit of the doubt, as their first
    // guide needs no survey.
    let guide = if is_plain && sources.total() <= exits + exits / 2 {
        Guide::guess::<SPLIT>(network, End::Sources, |tile| {
            let at = network.point(Slot { tile, bit: 0 });
            at.x.min(at.y).min(columns - 1 - at.x).min(rows - 1 - at.y) / SIDE
        })?
    } else {
        Guide::new::<SPLIT>(network, End::Sinks)?
    };
    paths::exhaust::<SPLIT, _>(network, guide, |network, end, path| {
        augment(network, sources, end, path)
    })
}

fn augment(
    network: &mut Network,
    sources: &Sources,
    end: End,
    path: &Path<Steps>,
) -> Result<(), Error> {
    for leg in &path.legs {
        each_way(
            #[inline(always)]
            |way| {
                if leg.steps[way as usize] != 0 {
                    network.send(end, leg.tile, leg.steps[way as usize], way);
                }
            },
        );
    }
    let (source, exit) = match end {
        End::Sources => (path.root, path.goal),
        End::Sinks => (path.goal, path.root),
    };
    network.use_exit(exit);
    if !network.sinks.is_empty() {
        path.legs.iter().for_each(|leg| network.recount_sinks(sources, leg.tile));
    }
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
        Nodes::both(self.cells(tile))
    }

    #[inline]
    fn terminals(&self, tile: usize, end: End) -> u64 {
        match end {
            End::Sources => self.tiles[tile].waiting,
            End::Sinks => self.tiles[tile].ends,
        }
    }

    #[inline(always)]
    fn arcs(&self, tile: usize, end: End) -> impl Arcs<SPLIT, Steps = Steps> {
        let flow = &self.tiles[tile];
        let (taken, back) = match end {
            End::Sources => (flow.leaving, flow.inflow()),
            End::Sinks => (flow.entering, flow.outflow()),
        };
        let roomy = if SPLIT { !flow.full(self.capacity) } else { u64::MAX };
        let goals = Residual::<SPLIT>::terminals(self, tile, end.other());
        Hallways { network: self, tile, goals, onward: taken.map(|cells| !cells), back, roomy }
    }
}

struct Hallways<'a> {
    network: &'a Network,
    tile: usize,
    goals: u64,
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
    fn goals(&self) -> u64 {
        self.goals
    }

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
        each_way(
            #[inline(always)]
            |way| {
                let Some(tile) = self.network.beside(self.tile, way) else { return };
                let evens = cross(nodes.odds & self.onward[way as usize], way);
                let odds = cross(nodes.evens & self.back[way as usize], way);
                let seeds = Nodes { evens, odds: if SPLIT { odds } else { evens } };
                reach(Link { tile, heading: way as u16, seeds });
            },
        );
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
    let behind = Direction::ALL.map(
        #[inline(always)]
        |way| step(cell, way.opposite()) & arcs[way as usize],
    );
    let [north, east, south, west] = behind;
    let all = (north | east | south | west) & among;
    let found = if cell & among & stays != 0 { cell } else { all & all.wrapping_neg() };
    each_way(
        #[inline(always)]
        |way| steps[way as usize] |= behind[way as usize] & found,
    );
    found
}
