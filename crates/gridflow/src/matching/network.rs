//! The matching of one part, in tiles, and the phases that make it maximum.
//!
//! The left cells are the sources and the right cells the sinks. `N` is at least the number of
//! moves, and constant so that loops over moves unroll.

use std::array::from_fn;

use super::graph::{Graph, MAX_MOVES};
use super::hops::{any, Hops, Square, Table};
use super::part::Part;
use crate::grid::Error;
use crate::memory;
use crate::paths::{self, End, Guide, Nodes, Path};

/// What alternating paths from the single cells of one side tell of a tile.
///
/// Together, the two sets are a minimum vertex cover.
pub struct Cover {
    /// The cells of that side that every maximum matching uses: those that no such path reaches.
    pub near: u64,
    /// The cells of the other side that such a path reaches.
    pub far: u64,
}

type Covers = Result<Vec<Cover>, Error>;

/// The operations on a part, compiled for some number of moves.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub solve: fn(&Graph, Part) -> Result<Vec<u64>, Error>,
    pub cover: fn(&Graph, Part, &[u64], End) -> Covers,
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
    pub singles: Vec<[u64; 2]>,
    pub tiles_per_row: usize,
    pub hops: H,
}

pub const LEFT: usize = End::Sources as usize;
pub const RIGHT: usize = End::Sinks as usize;

impl<const N: usize, H: Hops<N>> Network<N, H> {
    pub const ENGINE: Engine = Engine { solve: Self::solve, cover: Self::cover };

    /// The left cells' mates in a maximum matching, by tile and then by move.
    fn solve(graph: &Graph, part: Part) -> Result<Vec<u64>, Error> {
        let mut network = Self::new(graph, part)?;
        network.match_dead_ends();
        // A guide for the right side calls its cells even.
        let mut guide = Guide::guess(&network, End::Sinks, |_| 0)?;
        for (open, &[left, right]) in guide.open.iter_mut().zip(&network.singles) {
            *open = Nodes { evens: right, odds: left };
        }
        network.match_greedily()?;
        let has_single = |side: usize| network.singles.iter().any(|tile| tile[side] != 0);
        if has_single(LEFT) && has_single(RIGHT) {
            guide.survey(&network)?;
            paths::exhaust(
                &mut network,
                guide,
                #[inline(always)]
                |network, end, path| {
                    network.augment(end, path);
                    Ok(())
                },
            )?;
        }
        let mut mates = Vec::new();
        mates.try_reserve_exact(part.tiles * graph.moves.len())?;
        for view in &network.views[RIGHT] {
            mates.extend_from_slice(&view.mates[..graph.moves.len()]);
        }
        Ok(mates)
    }

    fn cover(graph: &Graph, part: Part, mates: &[u64], end: End) -> Covers {
        let mut network = Self::new(graph, part)?;
        for (tile, mates) in mates.chunks(graph.moves.len()).enumerate() {
            let lefts = from_fn(|i| mates.get(i).copied().unwrap_or(0));
            network.pair(End::Sources, tile, &lefts);
        }
        for (tile, singles) in network.singles.iter_mut().enumerate() {
            *singles = [LEFT, RIGHT]
                .map(|side| singles[side] & !any(&network.views[1 - side][tile].mates));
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
    fn new(graph: &Graph, part: Part) -> Result<Self, Error> {
        let packed: Vec<_> = graph.moves.iter().map(|&by| part.packed(by)).collect();
        let (hops, tiles_per_row) = (H::new(&packed), part.tiles_per_row);
        let (mut lefts, empty) = (Vec::new(), View { edges: [0; N], mates: [0; N] });
        lefts.try_reserve_exact(part.tiles)?;
        let mut rights = memory::filled(empty, part.tiles)?;
        for tile in 0..part.tiles {
            let edges = part.edges(graph, tile);
            lefts.push(View { edges, ..empty });
            for hop in hops.of(End::Sources) {
                if let Some(right) = rights.get_mut(hop.landing(tile, tiles_per_row)) {
                    right.edges =
                        from_fn(|index| right.edges[index] | hop.forth(index, edges[index]));
                }
            }
        }
        let joined =
            lefts.iter().zip(&rights).map(|(left, right)| [any(&left.edges), any(&right.edges)]);
        let singles = memory::collect(joined)?;
        Ok(Self { views: [lefts, rights], singles, tiles_per_row, hops })
    }

    /// Every cell of the path gets a new mate, so there is nothing to undo.
    #[inline(always)]
    fn augment(&mut self, end: End, path: &Path<[u64; N]>) {
        for leg in &path.legs {
            self.pair(end, leg.tile, &leg.steps);
        }
        self.singles[path.root.tile][end as usize] &= !path.root.mask();
        self.singles[path.goal.tile][end.other() as usize] &= !path.goal.mask();
    }

    /// Matches cells on the side of `end`, given by move, with those that their moves lead to.
    #[inline(always)]
    fn pair(&mut self, end: End, tile: usize, cells: &[u64; N]) {
        self.views[end.other() as usize][tile].retake(cells);
        for hop in self.hops.of(end) {
            let mates = hop.each_forth(cells);
            if any(&mates) != 0 {
                self.views[end as usize][hop.landing(tile, self.tiles_per_row)].retake(&mates);
            }
        }
    }
}

impl<const N: usize> View<N> {
    /// Gives new mates to cells, given by move, whether they are single or not.
    #[inline(always)]
    fn retake(&mut self, cells: &[u64; N]) {
        let all = any(cells);
        self.mates = from_fn(|index| self.mates[index] & !all | cells[index]);
    }
}
