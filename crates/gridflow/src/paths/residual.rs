//! What the engine asks of a residual network.
//!
//! ```text
//!  0  1 ..  7       A tile has 64 cells, one for each bit of a word.
//!  8  9 .. 15
//!     ..            root                             goal
//! 56 57 .. 63       even -> odd -> even -> ... -> odd
//! ```
//!
//! A cell has two nodes, and every arc joins one kind to the other. They are named for their
//! place on a path: the root is number 0, so it is *even*, the next node is *odd*, and so on. A
//! network that is not `SPLIT` has one node for each cell, and keeps the two sets equal.

use std::ops::{BitAnd, BitOr, Not};

/// The width and height of a tile.
pub const SIDE: usize = 8;

/// The north-west `columns` × `rows` cells of a tile. Sides past its own are cut.
#[inline]
pub const fn corner(columns: usize, rows: usize) -> u64 {
    let row = if columns < SIDE { (1 << columns) - 1 } else { u8::MAX };
    let first_rows = if rows < SIDE { (1 << (SIDE * rows)) - 1 } else { u64::MAX };
    u64::from_le_bytes([row; SIDE]) & first_rows
}

/// A cell, as the number of its tile and its bit there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub tile: usize,
    pub bit: usize,
}

impl Slot {
    /// The first of `cells`.
    #[inline]
    pub fn first(tile: usize, cells: u64) -> Self {
        Self { tile, bit: cells.trailing_zeros() as usize }
    }

    #[inline]
    pub fn mask(self) -> u64 {
        1 << self.bit
    }
}

/// The end of the flow from which a search starts.
///
/// A search from the sinks is a search in the network with every arc reversed, where even
/// and odd nodes trade names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Sources,
    Sinks,
}

impl End {
    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::Sources => Self::Sinks,
            Self::Sinks => Self::Sources,
        }
    }

    /// `work(self)`. If `twice`, it is compiled once for each end, as if that were a constant.
    #[inline(always)]
    pub fn fixed<T>(self, twice: bool, work: impl FnOnce(Self) -> T) -> T {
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
    #[inline]
    pub fn both(cells: u64) -> Self {
        Self { evens: cells, odds: cells }
    }

    #[inline]
    pub fn evens(cells: u64) -> Self {
        Self { evens: cells, odds: 0 }
    }

    #[inline]
    pub fn odds(cells: u64) -> Self {
        Self { evens: 0, odds: cells }
    }

    /// The same nodes as a search from the other end names them.
    #[inline]
    pub fn reversed(self) -> Self {
        Self { evens: self.odds, odds: self.evens }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.evens | self.odds == 0
    }
}

impl BitAnd for Nodes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { evens: self.evens & other.evens, odds: self.odds & other.odds }
    }
}

impl BitOr for Nodes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { evens: self.evens | other.evens, odds: self.odds | other.odds }
    }
}

impl Not for Nodes {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { evens: !self.evens, odds: !self.odds }
    }
}

/// Arcs from one tile to another.
#[derive(Clone, Copy, Default)]
pub struct Link {
    /// The other tile.
    pub tile: usize,
    /// The network's number for the way from the one tile to the other.
    pub heading: u16,
    /// The nodes there at which the arcs end.
    pub seeds: Nodes,
}

/// One arrival of a search at a tile. A tile may have several, which gain different nodes.
#[derive(Clone, Copy, Default)]
pub struct Visit {
    pub tile: u32,
    /// The number of the visit from which this one came. The root's is number 0, and has none.
    pub parent: u32,
    /// How many visits come before it on the way from the root.
    pub depth: u32,
    /// The heading of the link from the parent.
    pub heading: u16,
    pub seeds: Nodes,
    /// What the seeds reached. It is empty until the visit's turn comes.
    pub gained: Nodes,
}

/// A network in tiles, as a search from either [`End`] sees it.
pub trait Residual<const SPLIT: bool> {
    /// The steps that a path takes in one tile, in a form that the network can augment along.
    type Steps: Copy;

    const NO_STEPS: Self::Steps;

    /// Whether its arcs get much simpler if the end is known when the program is compiled.
    const IS_COMPILED_TWICE: bool = false;

    /// How many tiles there are.
    fn tiles(&self) -> usize;

    /// The most links that can lead from one tile.
    fn most_links(&self) -> usize;

    /// At least the nodes of a tile that arcs can reach, and none that does not exist.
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

    /// Of the odd nodes that arcs reach, just those at which a path may stop.
    fn goals(&self) -> u64;

    /// The odd nodes of this tile to which `evens` lead.
    fn odds_after(&self, evens: u64) -> u64;

    /// The even nodes of this tile to which `odds` lead.
    fn evens_after(&self, odds: u64) -> u64;

    /// Calls `reach` for each other tile to which `nodes` lead.
    fn links(&self, nodes: Nodes, reach: impl FnMut(Link));

    /// Notes a step to `odd` from one of `evens`, and returns that one.
    fn even_before(&self, odd: u64, evens: u64, steps: &mut Self::Steps) -> u64;

    /// Notes a step to `even` from one of `odds`, and returns that one.
    fn odd_before(&self, even: u64, odds: u64, steps: &mut Self::Steps) -> u64;

    /// Notes a step from one of `nodes` to the one seed of `link`, and returns that node.
    fn node_before(&self, link: Link, nodes: Nodes, steps: &mut Self::Steps) -> Nodes;

    /// Notes the steps from a seed to `target` if they are obvious, and returns that seed.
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

    /// All that `seeds` reach inside `open`, or enough of it to hold an odd node of `goals`.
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
