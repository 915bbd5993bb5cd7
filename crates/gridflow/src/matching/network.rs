//! The matching of one part, in tiles, and the phases that make it maximum.
//!
//! The left cells are the sources and the right cells the sinks. `N` is at least the number of
//! moves, and constant so that loops over moves unroll.

use super::graph::{Graph, MAX_MOVES};
use super::hops::{any, hops, Hop};
use super::part::Part;
use crate::grid::Error;
use crate::memory;
use crate::paths::{self, End, Guide, Path};

/// By tile: some of its left cells, and some of its right ones.
type Cover = Vec<[u64; 2]>;

/// The operations on a part, compiled for some number of moves.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub solve: fn(&Graph, Part) -> Result<Vec<u64>, Error>,
    pub cover: fn(&Graph, Part, &[u64]) -> Result<Cover, Error>,
}

/// An inline function is compiled only where it is called. The binaries never call this one, and
/// turn `precompiled` off so as not to wait for four engines.
#[cfg_attr(not(feature = "precompiled"), inline)]
pub fn for_degree(moves: usize) -> Engine {
    match moves {
        0..=4 => Network::<4>::ENGINE,
        5..=8 => Network::<8>::ENGINE,
        9..=32 => Network::<32>::ENGINE,
        _ => Network::<MAX_MOVES>::ENGINE,
    }
}

/// The cells of one side in one tile. Move `i` of a right cell undoes move `i` of a left one.
#[derive(Clone, Copy)]
pub struct Half<const N: usize> {
    /// By move: the cells from which it is an edge.
    pub edges: [u64; N],
    /// By move: the cells whose mate is that move away.
    pub mates: [u64; N],
    /// The cells that have an edge and no mate.
    pub single: u64,
}

pub struct Network<const N: usize> {
    /// By tile, then by [`End`].
    pub tiles: Vec<[Half<N>; 2]>,
    /// By [`End`].
    pub hops: [Vec<Hop<N>>; 2],
}

const LEFT: usize = End::Sources as usize;
const RIGHT: usize = End::Sinks as usize;

impl<const N: usize> Network<N> {
    pub const ENGINE: Engine = Engine { solve: Self::solve, cover: Self::cover };

    /// The left cells' mates in a maximum matching, by tile and then by move.
    fn solve(graph: &Graph, part: Part) -> Result<Vec<u64>, Error> {
        let mut network = Self::new(graph, part)?;
        network.match_greedily()?;
        let has_single = |side: usize| network.tiles.iter().any(|tile| tile[side].single != 0);
        if has_single(LEFT) && has_single(RIGHT) {
            let guide = Guide::survey(&network, End::Sources)?;
            paths::exhaust(&mut network, guide, |network, path| {
                network.augment(path);
                Ok(())
            })?;
        }
        let mut mates = Vec::new();
        mates.try_reserve_exact(part.tiles * graph.moves.len())?;
        for tile in &network.tiles {
            mates.extend_from_slice(&tile[LEFT].mates[..graph.moves.len()]);
        }
        Ok(mates)
    }

    /// A minimum vertex cover: the right cells that alternating paths from single left cells
    /// reach, and the matched left cells that they do not.
    fn cover(graph: &Graph, part: Part, mates: &[u64]) -> Result<Cover, Error> {
        let mut network = Self::new(graph, part)?;
        for (tile, mates) in mates.chunks(graph.moves.len()).enumerate() {
            let lefts = std::array::from_fn(|i| mates.get(i).copied().unwrap_or(0));
            network.pair(End::Sources, tile, &lefts);
        }
        let reached = paths::reachable(&network)?;
        Ok(memory::collect(
            reached
                .into_iter()
                .zip(&network.tiles)
                .map(|(nodes, tile)| [any(&tile[LEFT].mates) & !nodes.evens, nodes.odds]),
        )?)
    }

    /// The empty matching.
    fn new(graph: &Graph, part: Part) -> Result<Self, Error> {
        let packed = graph.moves.iter().map(|&by| part.packed(by));
        let hops = [
            hops(packed.clone(), part.tiles_per_row),
            hops(packed.map(|by| -by), part.tiles_per_row),
        ];
        let empty = Half { edges: [0; N], mates: [0; N], single: 0 };
        let mut tiles = memory::filled([empty; 2], part.tiles)?;
        for tile in 0..part.tiles {
            let edges = part.edges(graph, tile);
            tiles[tile][LEFT].connect(&edges);
            for hop in &hops[LEFT] {
                let rights = hop.each_forth(&edges);
                if any(&rights) != 0 {
                    tiles[hop.landing(tile)][RIGHT].connect(&rights);
                }
            }
        }
        Ok(Self { tiles, hops })
    }

    /// Takes all the edges of one move that are still free, then those of the next.
    ///
    /// The move with most edges goes first. On an open grid the outline favours one brick-like
    /// pattern, and that move lays it.
    fn match_greedily(&mut self) -> Result<(), Error> {
        let edges = |index: usize| -> u32 {
            self.tiles.iter().map(|tile| tile[LEFT].edges[index].count_ones()).sum()
        };
        let mut order: Vec<usize> = (0..N).collect();
        memory::sort_by_key(&mut order, |&index| !edges(index))?;
        for index in order {
            for hop in self.hops[LEFT].iter().filter(|hop| hop.forth(index, u64::MAX) != 0) {
                for tile in 0..self.tiles.len() {
                    let left = &self.tiles[tile][LEFT];
                    let offers = hop.forth(index, left.single & left.edges[index]);
                    if offers != 0 {
                        let taken = offers & self.tiles[hop.landing(tile)][RIGHT].single;
                        self.tiles[hop.landing(tile)][RIGHT].take(index, taken);
                        self.tiles[tile][LEFT].take(index, hop.back(index, taken));
                    }
                }
            }
        }
        Ok(())
    }

    /// Every cell of the path gets a new mate, so there is nothing to undo.
    #[inline]
    fn augment(&mut self, path: &Path<[u64; N]>) {
        for leg in &path.legs {
            self.pair(path.end, leg.tile, &leg.steps);
        }
    }

    /// Matches cells on the side of `end`, given by move, with those that their moves lead to.
    #[inline(always)]
    fn pair(&mut self, end: End, tile: usize, cells: &[u64; N]) {
        self.tiles[tile][end as usize].retake(cells);
        for hop in &self.hops[end as usize] {
            let mates = hop.each_forth(cells);
            if any(&mates) != 0 {
                self.tiles[hop.landing(tile)][end.other() as usize].retake(&mates);
            }
        }
    }
}

impl<const N: usize> Half<N> {
    /// Adds edges, given by move.
    #[inline(always)]
    fn connect(&mut self, edges: &[u64; N]) {
        self.edges = std::array::from_fn(|index| self.edges[index] | edges[index]);
        self.single |= any(edges);
    }

    /// Gives single cells the mates that move number `index` leads to.
    #[inline(always)]
    fn take(&mut self, index: usize, cells: u64) {
        self.mates[index] |= cells;
        self.single &= !cells;
    }

    /// Gives new mates to cells, given by move, whether they are single or not.
    #[inline(always)]
    fn retake(&mut self, cells: &[u64; N]) {
        let all = any(cells);
        self.mates = std::array::from_fn(|index| self.mates[index] & !all | cells[index]);
        self.single &= !all;
    }
}
