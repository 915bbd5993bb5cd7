//! What the engine asks of a residual network.
//!
//! ```text
//!  0  1 ..  7       A tile has 64 cells, one per bit, and a cell has two nodes. A path starts
//!  8  9 .. 15       at an entry, goes back and forth between entries and leaves, and stops
//!     ..            at a leave. A network that is not `SPLIT` treats the two as one.
//! 56 57 .. 63
//! ```

use std::ops::{BitAnd, BitOr, Not};

use super::search::Visit;

/// The width and height of a tile.
pub const SIDE: usize = 8;

/// The north-west `columns` × `rows` cells of a tile. Sides past its own are cut.
#[inline]
pub fn corner(columns: usize, rows: usize) -> u64 {
    let row = (1 << columns.min(SIDE)) - 1;
    let first_rows = ((1_u128 << (SIDE * rows.min(SIDE))) - 1) as u64;
    u64::from_le_bytes([row as u8; SIDE]) & first_rows
}

/// A cell, as the number of its tile and its bit there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub tile: usize,
    pub bit: usize,
}

impl Cell {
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
/// A search from the sinks is a search in the network with every arc reversed, where entries
/// and leaves trade names.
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
}

/// A set of nodes of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nodes {
    pub entries: u64,
    pub leaves: u64,
}

impl Nodes {
    #[inline]
    pub fn both(cells: u64) -> Self {
        Self { entries: cells, leaves: cells }
    }

    #[inline]
    pub fn entries(cells: u64) -> Self {
        Self { entries: cells, leaves: 0 }
    }

    #[inline]
    pub fn leaves(cells: u64) -> Self {
        Self { entries: 0, leaves: cells }
    }

    /// The same nodes as a search from the other end names them.
    #[inline]
    pub fn reversed(self) -> Self {
        Self { entries: self.leaves, leaves: self.entries }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.entries | self.leaves == 0
    }
}

impl BitAnd for Nodes {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { entries: self.entries & other.entries, leaves: self.leaves & other.leaves }
    }
}

impl BitOr for Nodes {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self { entries: self.entries | other.entries, leaves: self.leaves | other.leaves }
    }
}

impl Not for Nodes {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { entries: !self.entries, leaves: !self.leaves }
    }
}

/// Arcs from one tile to another.
#[derive(Clone, Copy)]
pub struct Link {
    /// The other tile.
    pub tile: usize,
    /// The network's number for the way from the one tile to the other.
    pub heading: u16,
    /// The nodes there at which the arcs end.
    pub seeds: Nodes,
}

/// A network in tiles, as a search from either [`End`] sees it.
pub trait Residual<const SPLIT: bool> {
    /// The steps that a path takes in one tile, in a form that the network can augment along.
    type Steps: Copy;

    const NO_STEPS: Self::Steps;

    /// How many tiles there are.
    fn tiles(&self) -> usize;

    /// At least the nodes of a tile that arcs can reach, and none that does not exist.
    fn nodes(&self, tile: usize) -> Nodes;

    /// The cells at whose entries a path from `end` can start, and at whose leaves one from
    /// the other end can stop.
    fn spare(&self, tile: usize, end: End) -> u64;

    /// The arcs that start in a tile.
    fn arcs(&self, tile: usize, end: End) -> impl Arcs<SPLIT, Steps = Self::Steps>;
}

/// The residual arcs that start in one tile.
pub trait Arcs<const SPLIT: bool> {
    type Steps;

    /// The leaves of this tile to which `entries` lead.
    fn leaves_after(&self, entries: u64) -> u64;

    /// The entries of this tile to which `leaves` lead.
    fn entries_after(&self, leaves: u64) -> u64;

    /// Calls `reach` for each other tile to which `nodes` lead.
    fn links(&self, nodes: Nodes, reach: impl FnMut(Link));

    /// Notes a step to `leave` from one of `entries`, and returns that one.
    fn entry_before(&self, leave: u64, entries: u64, steps: &mut Self::Steps) -> u64;

    /// Notes a step to `entry` from one of `leaves`, and returns that one.
    fn leave_before(&self, entry: u64, leaves: u64, steps: &mut Self::Steps) -> u64;

    /// Notes a step from one of `nodes` to the one seed of `link`, and returns that node.
    fn node_before(&self, link: Link, nodes: Nodes, steps: &mut Self::Steps) -> Nodes;

    /// Notes the steps from a seed to `target` if they are obvious, and returns that seed.
    fn shortcut(&self, _: &Visit, _target: Nodes, _: &mut Self::Steps) -> Option<Nodes> {
        None
    }

    /// The first layer of a breadth-first search from `seeds` inside `open`.
    #[inline(always)]
    fn first_layer(&self, seeds: Nodes, open: Nodes) -> Nodes {
        let entries = seeds.entries & open.entries;
        if !SPLIT {
            return Nodes::both(entries);
        }
        Nodes { entries, leaves: (seeds.leaves | self.leaves_after(entries)) & open.leaves }
    }

    /// The layer after `layer`: one arc to entries, and one more from those to leaves.
    #[inline(always)]
    fn next_layer(&self, layer: Nodes, open: Nodes) -> Nodes {
        self.first_layer(Nodes::entries(self.entries_after(layer.leaves)), open)
    }

    /// All that `seeds` reach inside `open`, or enough of it to hold a leave of `goals`.
    #[inline(always)]
    fn flood(&self, seeds: Nodes, open: Nodes, goals: u64) -> Nodes {
        let mut reached = self.first_layer(seeds, open);
        while reached.leaves & goals == 0 {
            let next = reached | self.next_layer(reached, open);
            if next.leaves == reached.leaves {
                return next;
            }
            reached = next;
        }
        reached
    }
}
