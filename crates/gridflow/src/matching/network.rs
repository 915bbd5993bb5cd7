//! The matching of one component, in tiles, and the phases that make it maximum.
//!
//! The left cells are the sources and the right cells the sinks. `N` is at least the number of
//! moves, and constant so that loops over moves unroll.

use std::array::from_fn;

use super::component::Component;
use super::graph::{Graph, MAX_MOVES};
use super::shifts::{any, Shifts, Square, Table};
use crate::grid::Error;
use crate::memory;
use crate::paths::{self, End, Labels, Nodes, Path};

/// One tile of a minimum vertex cover, found by alternating paths from the free cells of one side.
///
/// The cover is the union of the two sets.
pub struct Cover {
    /// The cells of that side that every maximum matching uses: those that no such path reaches.
    pub near: u64,
    /// The cells of the other side that such a path reaches.
    pub far: u64,
}

type Covers = Result<Vec<Cover>, Error>;

/// The operations on a component, compiled for some number of moves.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub solve: fn(&Graph, Component) -> Result<Vec<u64>, Error>,
    pub cover: fn(&Graph, Component, &[u64], End) -> Covers,
}

/// An inline function is compiled only where it is called. The binaries never call this one, and
/// turn `precompiled` off so as not to wait for five engines.
#[cfg_attr(not(feature = "precompiled"), inline)]
pub fn best_for(graph: &Graph) -> Engine {
    match graph.moves.len() {
        _ if graph.is_diagonal() => Network::<4, Square>::ENGINE,
        0..=4 => Network::<4, Table<4>>::ENGINE,
        5..=8 => Network::<8, Table<8>>::ENGINE,
        9..=32 => Network::<32, Table<32>>::ENGINE,
        _ => Network::<MAX_MOVES, Table<MAX_MOVES>>::ENGINE,
    }
}

/// All that a search from one side needs of a tile.
///
/// Move `i` of a right cell undoes move `i` of a left one.
#[derive(Clone, Copy)]
pub struct View<const N: usize> {
    /// By move: the cells of that side from which it is an edge.
    pub edges: [u64; N],
    /// By move: the cells of the other side whose mate is that move away.
    pub mates: [u64; N],
}

pub struct Network<const N: usize, H> {
    /// By [`End`], then by tile.
    pub views: [Vec<View<N>>; 2],
    /// By tile, then by [`End`]: the cells that have an edge and no mate.
    pub free: Vec<[u64; 2]>,
    pub tiles_per_row: usize,
    pub shifts: H,
}

pub const LEFT: usize = End::Sources as usize;
pub const RIGHT: usize = End::Sinks as usize;

impl<const N: usize, H: Shifts<N>> Network<N, H> {
    pub const ENGINE: Engine = Engine { solve: Self::solve, cover: Self::cover };

    /// The left cells' mates in a maximum matching, by tile and then by move.
    fn solve(graph: &Graph, component: Component) -> Result<Vec<u64>, Error> {
        let mut network = Self::new(graph, component)?;
        network.match_dead_ends();
        // Cells matched so far stay closed. In labels for the right side, its cells are the even
        // nodes.
        let mut labels = Labels::guess(&network, End::Sinks, |_| 0)?;
        for (open, &[left, right]) in labels.open.iter_mut().zip(&network.free) {
            *open = Nodes { evens: right, odds: left };
        }
        network.match_greedily();
        let has_free = |side: usize| network.free.iter().any(|tile| tile[side] != 0);
        if has_free(LEFT) && has_free(RIGHT) {
            labels.global_relabel(&network)?;
            paths::maximize(&mut network, labels, Self::augment)?;
        }
        let mut mates = Vec::new();
        mates.try_reserve_exact(component.tiles * graph.moves.len())?;
        for view in &network.views[RIGHT] {
            mates.extend_from_slice(&view.mates[..graph.moves.len()]);
        }
        Ok(mates)
    }

    fn cover(graph: &Graph, component: Component, mates: &[u64], end: End) -> Covers {
        let mut network = Self::new(graph, component)?;
        for (tile, mates) in mates.chunks(graph.moves.len()).enumerate() {
            let lefts = from_fn(|i| mates.get(i).copied().unwrap_or(0));
            network.pair(End::Sources, tile, &lefts);
        }
        for (tile, free) in network.free.iter_mut().enumerate() {
            *free =
                [LEFT, RIGHT].map(|side| free[side] & !any(&network.views[1 - side][tile].mates));
        }
        let tiles =
            paths::reachable(&network, end)?.into_iter().zip(&network.views[end.other() as usize]);
        let cover = |(nodes, view): (Nodes, &View<N>)| Cover {
            near: any(&view.mates) & !nodes.evens,
            far: nodes.odds,
        };
        Ok(memory::collect(tiles.map(cover))?)
    }

    /// The empty matching.
    fn new(graph: &Graph, component: Component) -> Result<Self, Error> {
        let packed: Vec<_> = graph.moves.iter().map(|&by| component.packed(by)).collect();
        let (shifts, tiles_per_row) = (H::new(&packed), component.tiles_per_row);
        let (mut lefts, empty) = (Vec::new(), View { edges: [0; N], mates: [0; N] });
        lefts.try_reserve_exact(component.tiles)?;
        let mut rights = memory::filled(empty, component.tiles)?;
        for tile in 0..component.tiles {
            let edges = component.edges(graph, tile);
            lefts.push(View { edges, ..empty });
            for shift in shifts.of(End::Sources) {
                if let Some(right) = rights.get_mut(shift.target_tile(tile, tiles_per_row)) {
                    right.edges =
                        from_fn(|index| right.edges[index] | shift.forward(index, edges[index]));
                }
            }
        }
        let joined =
            lefts.iter().zip(&rights).map(|(left, right)| [any(&left.edges), any(&right.edges)]);
        let free = memory::collect(joined)?;
        Ok(Self { views: [lefts, rights], free, tiles_per_row, shifts })
    }

    /// Every cell of the path gets a new mate, so there is nothing to undo.
    #[inline(always)]
    fn augment(&mut self, end: End, path: &Path<[u64; N]>) -> Result<(), Error> {
        for segment in &path.segments {
            self.pair(end, segment.tile, &segment.steps);
        }
        self.free[path.root.tile][end as usize] &= !path.root.mask();
        self.free[path.goal.tile][end.other() as usize] &= !path.goal.mask();
        Ok(())
    }

    /// Matches cells on the side of `end`, given by move, with those that their moves lead to.
    #[inline(always)]
    fn pair(&mut self, end: End, tile: usize, cells: &[u64; N]) {
        self.views[end.other() as usize][tile].rematch(cells);
        for shift in self.shifts.of(end) {
            let mates = shift.each_forward(cells);
            if any(&mates) != 0 {
                self.views[end as usize][shift.target_tile(tile, self.tiles_per_row)]
                    .rematch(&mates);
            }
        }
    }
}

impl<const N: usize> View<N> {
    /// Sets the mates of `cells`, which are given by move, and replaces any that they had.
    #[inline(always)]
    fn rematch(&mut self, cells: &[u64; N]) {
        let all = any(cells);
        self.mates = from_fn(|index| self.mates[index] & !all | cells[index]);
    }
}
