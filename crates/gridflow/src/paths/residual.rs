//! The interface through which the engine sees a residual network.
//!
//! ```text
//!  0  1 ..  7       A tile has 64 cells, one for each bit of a word.
//!  8  9 .. 15
//!     ..            root                             goal
//! 56 57 .. 63       even -> odd -> even -> ... -> odd
//! ```
//!
//! A cell has two nodes, and every arc joins one kind to the other. They are named after their
//! position on a path: the root is number 0, so it is *even*, the next node is *odd*, and so on. A
//! network that is not `SPLIT` has one node for each cell, and keeps the two sets equal.

use std::ops::{BitAnd, BitOr, Not};

/// The width and height of a tile.
pub const SIDE: usize = 8;

/// The north-west `columns` × `rows` cells of a tile. Sides above 8 count as 8.
pub const fn corner(columns: usize, rows: usize) -> u64 {
    let row = if columns < SIDE { (1 << columns) - 1 } else { u8::MAX };
    let first_rows = if rows < SIDE { (1 << (SIDE * rows)) - 1 } else { u64::MAX };
    u64::from_le_bytes([row; SIDE]) & first_rows
}

/// A cell, as the number of its tile and its bit there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TileCell {
    pub tile: usize,
    pub bit: usize,
}

impl TileCell {
    /// The first of `cells`.
    pub fn first(tile: usize, cells: u64) -> Self {
        Self { tile, bit: cells.trailing_zeros() as usize }
    }

    pub fn mask(self) -> u64 {
        1 << self.bit
    }
}

/// The end of the flow from which a search starts.
///
/// A search from the sinks is a search in the network with every arc reversed, where even and odd
/// nodes are swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Sources,
    Sinks,
}

impl End {
    pub fn other(self) -> Self {
        match self {
            Self::Sources => Self::Sinks,
            Self::Sinks => Self::Sources,
        }
    }

    /// Calls `work(self)`. If `twice` is true, `work` is compiled once for each end, with the end
    /// as a constant.
    #[inline(always)]
    pub fn specialize<T>(self, twice: bool, work: impl FnOnce(Self) -> T) -> T {
        match self {
            _ if !twice => work(self),
            Self::Sources => work(Self::Sources),
            Self::Sinks => work(Self::Sinks),
        }
    }
}

/// A set of nodes of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nodes {
    pub evens: u64,
    pub odds: u64,
}

impl Nodes {
    pub fn both(cells: u64) -> Self {
        Self { evens: cells, odds: cells }
    }

    pub fn evens(cells: u64) -> Self {
        Self { evens: cells, odds: 0 }
    }

    pub fn odds(cells: u64) -> Self {
        Self { evens: 0, odds: cells }
    }

    /// The same nodes as seen by a search from the other end.
    pub fn reversed(self) -> Self {
        Self { evens: self.odds, odds: self.evens }
    }

    pub fn is_empty(self) -> bool {
        self.evens | self.odds == 0
    }
}

impl BitAnd for Nodes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { evens: self.evens & other.evens, odds: self.odds & other.odds }
    }
}

impl BitOr for Nodes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { evens: self.evens | other.evens, odds: self.odds | other.odds }
    }
}

impl Not for Nodes {
    type Output = Self;

    fn not(self) -> Self {
        Self { evens: !self.evens, odds: !self.odds }
    }
}

/// Arcs from one tile to another.
#[derive(Clone, Copy, Default)]
pub struct Link {
    /// The other tile.
    pub tile: usize,
    /// Identifies the direction from this tile to the other. Each network chooses its own
    /// numbering.
    pub heading: u16,
    /// The nodes there at which the arcs end.
    pub seeds: Nodes,
}

/// One arrival of a search at a tile. A tile may have several, which gain different nodes.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub tile: u32,
    /// The index of the visit that led to this one. The root's visit has index 0, and no parent.
    pub parent: u32,
    /// How many visits come before it on the way from the root.
    pub depth: u32,
    /// The heading of the link from the parent.
    pub heading: u16,
    pub seeds: Nodes,
    /// The nodes reached from the seeds. It is empty until the visit is expanded.
    pub gained: Nodes,
}

/// A network in tiles, as a search from either [`End`] sees it.
pub trait Residual<const SPLIT: bool> {
    /// The steps that a path takes in one tile, in a form that the network can augment along.
    type Steps: Copy;

    const NO_STEPS: Self::Steps;

    /// Whether it pays to compile the engine once for each end. See [`End::specialize`].
    const IS_COMPILED_TWICE: bool = false;

    /// Searches may waste the work of this many global relabels before the next one.
    const WASTE_PER_RELABEL: usize = 1;

    /// How many tiles there are.
    fn tiles(&self) -> usize;

    /// The most links that can lead from one tile.
    fn max_links(&self) -> usize;

    /// The nodes of a tile. Those that no arc reaches may be left out.
    fn nodes(&self, tile: usize) -> Nodes;

    /// The cells at whose even nodes a path from `end` can start. A path from the other end can
    /// stop at their odd nodes.
    fn terminals(&self, tile: usize, end: End) -> u64;

    /// The arcs that start in a tile.
    fn arcs(&self, tile: usize, end: End) -> impl Arcs<SPLIT, Steps = Self::Steps>;
}

/// The residual arcs that start in one tile.
pub trait Arcs<const SPLIT: bool> {
    type Steps;

    /// The odd nodes at which a path may stop. Nodes that no arc reaches may be included.
    fn goals(&self) -> u64;

    /// The odd nodes of this tile to which `evens` lead.
    fn odds_after(&self, evens: u64) -> u64;

    /// The even nodes of this tile to which `odds` lead.
    fn evens_after(&self, odds: u64) -> u64;

    /// Calls `reach` for each other tile to which `nodes` lead.
    fn links(&self, nodes: Nodes, reach: impl FnMut(Link));

    /// Records a step to `odd` from one of `evens`, and returns the node that it came from.
    fn even_before(&self, odd: u64, evens: u64, steps: &mut Self::Steps) -> u64;

    /// Records a step to `even` from one of `odds`, and returns the node that it came from.
    fn odd_before(&self, even: u64, odds: u64, steps: &mut Self::Steps) -> u64;

    /// Records a step from one of `nodes` to the only seed of `link`, and returns the node that it
    /// came from.
    fn node_before(&self, link: Link, nodes: Nodes, steps: &mut Self::Steps) -> Nodes;

    /// Records the steps from a seed to `target` if they need no search, and returns that seed.
    fn shortcut(&self, _: &Visit, _target: Nodes, _: &mut Self::Steps) -> Option<Nodes> {
        None
    }

    /// The first layer of a breadth-first search from `seeds` inside `open`.
    #[inline(always)]
    fn first_layer(&self, seeds: Nodes, open: Nodes) -> Nodes {
        let evens = seeds.evens & open.evens;
        if !SPLIT {
            return Nodes::both(evens);
        }
        Nodes { evens, odds: (seeds.odds | self.odds_after(evens)) & open.odds }
    }

    /// The layer after `layer`: one arc to even nodes, and one more from those to odd ones.
    #[inline(always)]
    fn next_layer(&self, layer: Nodes, open: Nodes) -> Nodes {
        self.first_layer(Nodes::evens(self.evens_after(layer.odds)), open)
    }

    /// The nodes that `seeds` reach inside `open`. It stops early on reaching an odd node in
    /// `goals`.
    #[inline(always)]
    fn flood(&self, seeds: Nodes, open: Nodes, goals: u64) -> Nodes {
        let mut reached = self.first_layer(seeds, open);
        while reached.odds & goals == 0 {
            let next = reached | self.next_layer(reached, open);
            if next.odds == reached.odds {
                return next;
            }
            reached = next;
        }
        reached
    }
}
