//! The second phase: the flow as a residual network, for the engine to find paths in.
//!
//! A route comes into a cell at its even node, and goes on from its odd one.
//!
//! ```text
//! even -> odd    of the same cell, if the cell has residual capacity
//! even -> odd    of a neighbour that sends flow here, undoing that flow
//! odd  -> even   of a neighbour, if no flow goes that way yet
//! odd  -> even   of the same cell, undoing flow through it
//! ```
//!
//! The last rule needs no mask, because a path can reach the odd node of an unused cell only
//! through its even node. Where the capacity of cells cannot limit the flow, they are not `SPLIT`,
//! and only the third rule applies.

use super::flow::TiledFlow;
use super::sources::Sources;
use super::tile::{cross, each_direction, ray, step};
use crate::grid::{ones, Direction, Error};
use crate::paths::{self, Arcs, End, Labels, Link, Nodes, Path, Residual, TileCell, Visit, SIDE};

/// By direction: the cells from which a path steps that way.
type Steps = [u64; 4];

/// What lies on the grid besides the sources.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    /// No walls and no sinks.
    Open,
    WithWallsOrSinks,
}

/// Augments `flow` until it is maximum.
pub fn to_maximum(flow: &mut TiledFlow, sources: &Sources, terrain: Terrain) -> Result<(), Error> {
    // A cell has four hallways, which let two routes cross it, or one start and one cross. So a
    // capacity of 2 or 3 limits the flow only at a cell with several sources or at a sink, and a
    // larger one only at a sink.
    match flow.capacity {
        0 => Ok(()),
        1 => augment_all::<true>(flow, sources, terrain),
        2 | 3 if sources.has_duplicates() => augment_all::<true>(flow, sources, terrain),
        capacity if capacity < Sources::UNLIMITED && !flow.sinks.is_empty() => {
            augment_all::<true>(flow, sources, terrain)
        }
        _ => augment_all::<false>(flow, sources, terrain),
    }
}

fn augment_all<const SPLIT: bool>(
    flow: &mut TiledFlow,
    sources: &Sources,
    terrain: Terrain,
) -> Result<(), Error> {
    let columns = flow.shape.columns();
    let rows = flow.shape.rows();
    let exits = 2 * (columns + rows) as u64;
    if terrain == Terrain::Open && flow.starts.len() as u64 == exits.min(sources.total()) {
        return Ok(());
    }
    // Search from the end that has fewer terminals. The sources are preferred, because their first
    // labels can be estimated without a global relabel.
    let labels = if terrain == Terrain::Open && sources.total() <= exits + exits / 2 {
        Labels::guess::<SPLIT>(flow, End::Sources, |tile| {
            let at = flow.point(TileCell { tile, bit: 0 });
            at.x.min(at.y).min(columns - 1 - at.x).min(rows - 1 - at.y) / SIDE
        })?
    } else {
        Labels::new::<SPLIT>(flow, End::Sinks)?
    };
    paths::maximize::<SPLIT, _>(flow, labels, |flow, end, path| augment(flow, sources, end, path))
}

fn augment(
    flow: &mut TiledFlow,
    sources: &Sources,
    end: End,
    path: &Path<Steps>,
) -> Result<(), Error> {
    for segment in &path.segments {
        each_direction(
            #[inline(always)]
            |way| {
                if segment.steps[way as usize] != 0 {
                    flow.send(end, segment.tile, segment.steps[way as usize], way);
                }
            },
        );
    }
    let (source, exit) = match end {
        End::Sources => (path.root, path.goal),
        End::Sinks => (path.goal, path.root),
    };
    flow.use_exit(exit);
    if !flow.sinks.is_empty() {
        path.segments.iter().for_each(|segment| flow.recount_sinks(sources, segment.tile));
    }
    flow.use_source(sources, source)
}

impl<const SPLIT: bool> Residual<SPLIT> for TiledFlow {
    type Steps = Steps;

    const NO_STEPS: Steps = [0; 4];

    fn tiles(&self) -> usize {
        self.tiles.len()
    }

    fn max_links(&self) -> usize {
        Direction::ALL.len()
    }

    fn nodes(&self, tile: usize) -> Nodes {
        Nodes::both(self.cells(tile))
    }

    fn terminals(&self, tile: usize, end: End) -> u64 {
        match end {
            End::Sources => self.tiles[tile].waiting,
            End::Sinks => self.tiles[tile].ends,
        }
    }

    #[inline(always)]
    fn arcs(&self, tile: usize, end: End) -> impl Arcs<SPLIT, Steps = Steps> {
        let here = &self.tiles[tile];
        let (taken, back) = match end {
            End::Sources => (here.leaving, here.inflow()),
            End::Sinks => (here.entering, here.outflow()),
        };
        let unsaturated = if SPLIT { !here.full(self.capacity) } else { u64::MAX };
        let goals = Residual::<SPLIT>::terminals(self, tile, end.other());
        Hallways { flow: self, tile, goals, onward: taken.map(|cells| !cells), back, unsaturated }
    }
}

struct Hallways<'a> {
    flow: &'a TiledFlow,
    tile: usize,
    goals: u64,
    /// By direction: the odd nodes that lead to the neighbour's even one.
    onward: [u64; 4],
    /// By direction: the even nodes that lead to the neighbour's odd one.
    back: [u64; 4],
    /// The even nodes that lead to the odd one of their own cell.
    unsaturated: u64,
}

impl<const SPLIT: bool> Arcs<SPLIT> for Hallways<'_> {
    type Steps = Steps;

    #[inline(always)]
    fn goals(&self) -> u64 {
        self.goals
    }

    #[inline(always)]
    fn odds_after(&self, evens: u64) -> u64 {
        (evens & self.unsaturated) | spread(evens, &self.back)
    }

    #[inline(always)]
    fn evens_after(&self, odds: u64) -> u64 {
        odds | spread(odds, &self.onward)
    }

    #[inline(always)]
    fn links(&self, nodes: Nodes, mut reach: impl FnMut(Link)) {
        each_direction(
            #[inline(always)]
            |way| {
                let Some(tile) = self.flow.neighbour(self.tile, way) else { return };
                let evens = cross(nodes.odds & self.onward[way as usize], way);
                let odds = cross(nodes.evens & self.back[way as usize], way);
                let seeds = Nodes { evens, odds: if SPLIT { odds } else { evens } };
                reach(Link { tile, heading: way as u16, seeds });
            },
        );
    }

    #[inline(always)]
    fn even_before(&self, odd: u64, evens: u64, steps: &mut Steps) -> u64 {
        step_back(odd, evens, self.unsaturated, &self.back, steps)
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

    /// Tries the straight line across the tile.
    #[inline(always)]
    fn shortcut(&self, visit: &Visit, target: Nodes, steps: &mut Steps) -> Option<Nodes> {
        let way = Direction::ALL[visit.heading as usize];
        let line = ray(ones(target.odds).next()?, way.opposite());
        let first = line & !step(line, way);
        let all_but_last = line & !target.odds;
        let passable = visit.gained.evens & visit.gained.odds & self.unsaturated;
        let starts_at_seed = (first & !visit.seeds.evens) == 0;
        let cells_are_free = (line & !passable) == 0;
        let hallways_are_free = (all_but_last & !self.onward[way as usize]) == 0;
        (starts_at_seed & cells_are_free & hallways_are_free).then(|| {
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

/// The node in `among` that leads to `cell`: the cell itself if it is in `stays`, or else a
/// neighbour by one of `arcs`.
#[inline(always)]
fn step_back(cell: u64, among: u64, stays: u64, arcs: &[u64; 4], steps: &mut Steps) -> u64 {
    let behind = Direction::ALL.map(
        #[inline(always)]
        |way| step(cell, way.opposite()) & arcs[way as usize],
    );
    let [north, east, south, west] = behind;
    let all = (north | east | south | west) & among;
    let found = if cell & among & stays != 0 { cell } else { all & all.wrapping_neg() };
    each_direction(
        #[inline(always)]
        |way| steps[way as usize] |= behind[way as usize] & found,
    );
    found
}
