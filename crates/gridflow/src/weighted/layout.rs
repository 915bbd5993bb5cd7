//! How cells and edges are numbered as nodes and arcs.
//!
//! ```text
//!  0  4  8 12       Cells are numbered column by column, in *strips* of up to 8 rows. So cells
//!  1  5  9 13       that are close on the grid are close in memory, in both directions.
//!  2  6 10 14
//!  3  7 11 15       If some cell has a capacity, each is split in two nodes: an even one where
//! 16 20 24 28       flow enters, and an odd one where it leaves.
//! ```
//!
//! Every node has the same *slots* for its arcs. The distance to an arc's head depends only on the
//! slot and on the last few bits of the node. For whole cells, slots `2i` and `2i + 1` are opposite
//! moves. For split cells, an arc and its reverse have the same slot: it leads from an exit by the
//! slot's move, and from an entry by the opposite one.
//!
//! An arc that would leave the grid has no capacity in either direction. Spare nodes before and
//! after the grid give such arcs a head, so no loop has to test for the border.

use std::ops::Range;

use super::capacities::Summary;
use super::network::{Edge, Network};
use crate::grid::{Move, Point, Shape};

/// The number of nodes that have their bits in one word. The offsets repeat from block to block.
pub const BLOCK: usize = 64;

pub struct Layout {
    pub shape: Shape,
    /// In the order of [`Network::edges`].
    summaries: Vec<Summary>,
    pub is_split: bool,
    /// A power of two.
    strip_height: usize,
    /// The columns, and any empty ones after them.
    strip_width: usize,
    /// The number of spare nodes at each end. They fill whole blocks.
    margin: usize,
    pub nodes: usize,
    /// By node within a block, then by slot: the distance to the head.
    pub offsets: Vec<isize>,
    /// By slot.
    pub moves: Vec<Move>,
    /// The edges between nodes that can carry flow.
    pub arcs: Vec<Placement>,
}

/// Where an edge is stored.
pub struct Placement {
    pub edge: Edge,
    pub by: Move,
    pub slot: usize,
}

/// A cell with its numbers.
#[derive(Clone, Copy)]
pub struct Cell {
    /// Its place in reading order.
    pub index: usize,
    /// The nodes at which flow enters and leaves it.
    pub entry: usize,
    pub exit: usize,
}

impl Layout {
    pub fn new(network: &Network) -> Self {
        let shape = network.shape;
        let summary = |edge| network.capacities(edge).summary(shape.cells());
        let summaries: Vec<Summary> = network.edges().map(summary).collect();
        let is_split = (summaries[Edge::Through.position()].unlimited as usize) < shape.cells();
        // Padding makes strips high, and puts each block right below another. It may add an eighth.
        let padded = |length: usize, unit: usize| {
            Some(length.next_multiple_of(unit)).filter(|padded| padded - length <= length / 8)
        };
        let is_cheap = |&height: &usize| padded(shape.rows(), height).is_some();
        let strip_height = [8, 4, 2].into_iter().find(is_cheap).unwrap_or(1);
        let strip_width = padded(shape.columns(), BLOCK / strip_height).unwrap_or(shape.columns());
        let mut layout = Self {
            shape,
            summaries,
            is_split,
            strip_height,
            strip_width,
            margin: 0,
            nodes: 0,
            offsets: Vec::new(),
            moves: Vec::new(),
            arcs: Vec::new(),
        };
        if is_split {
            layout.place(Edge::Through, Move::new(0, 0));
        }
        for (index, &by) in network.moves.iter().enumerate() {
            if shape.fits(by) && by != Move::new(0, 0) {
                layout.place(Edge::Move(index), by);
            }
        }
        let of_node = |node| layout.moves.iter().map(move |&by| (node, by));
        layout.offsets =
            (0..BLOCK).flat_map(of_node).map(|(node, by)| layout.offset(node, by)).collect();
        let reach = layout.offsets.iter().map(|it| it.unsigned_abs()).max().unwrap_or(0);
        let cells = shape.rows().next_multiple_of(strip_height) * strip_width;
        layout.margin = reach.next_multiple_of(BLOCK);
        layout.nodes = (cells << u8::from(is_split)).next_multiple_of(BLOCK) + 2 * layout.margin;
        layout
    }

    /// Gives `edge` a slot. It shares a pair of slots with an opposite move, if it can.
    fn place(&mut self, edge: Edge, by: Move) {
        let is_unpaired =
            |arc: &&Placement| self.arcs.iter().all(|other| other.slot != arc.slot ^ 1);
        let opposite = self.arcs.iter().filter(|arc| arc.by == -by).find(is_unpaired);
        let mut slot = self.moves.len();
        match opposite {
            _ if self.is_split => self.moves.push(by),
            Some(opposite) => slot = opposite.slot ^ 1,
            None => self.moves.extend([by, -by]),
        }
        self.arcs.push(Placement { edge, by, slot });
    }

    /// The distance from `node` to the head of its arc in a slot with the move `by`.
    fn offset(&self, node: usize, by: Move) -> isize {
        let is_exit = node % 2 == 1;
        match self.is_split {
            false => self.distance(node, by),
            true if is_exit => 2 * self.distance(node / 2, by) - 1,
            true => 2 * self.distance(node / 2, -by) + 1,
        }
    }

    /// How far a move goes from the cell with this number.
    fn distance(&self, number: usize, by: Move) -> isize {
        let height = self.strip_height as isize;
        // With a single strip, an arc that leaves it wraps round, and so needs no spare nodes.
        let is_single = self.shape.rows() <= self.strip_height;
        let strip_cells = if is_single { 0 } else { self.strip_width as isize * height };
        let old_row = number as isize % height;
        let strips = (old_row + by.dy as isize).div_euclid(height);
        let new_row = (old_row + by.dy as isize).rem_euclid(height);
        strips * strip_cells + by.dx as isize * height + new_row - old_row
    }

    pub fn summary(&self, edge: Edge) -> Summary {
        self.summaries[edge.position()]
    }

    /// The nodes that are not in the margins.
    pub fn inner_nodes(&self) -> Range<usize> {
        self.margin..self.nodes - self.margin
    }

    /// The node at which flow enters the first cell of row `y`.
    #[inline]
    pub fn first_node(&self, y: usize) -> usize {
        let height = self.strip_height;
        let number = y / height * height * self.strip_width + y % height;
        self.margin + (number << u8::from(self.is_split))
    }

    /// The distance from a node to its like in the next column.
    #[inline]
    pub fn column_step(&self) -> usize {
        self.strip_height << u8::from(self.is_split)
    }

    /// The cells of row `y` from which the move `by` stays on the grid.
    #[inline]
    pub fn row(&self, y: usize, by: Move) -> impl Iterator<Item = Cell> {
        let columns = self.shape.columns();
        let first = self.first_node(y);
        let step = self.column_step();
        let split = usize::from(self.is_split);
        let west = (-by.dx).max(0) as usize;
        let east = by.dx.max(0) as usize;
        let is_inside = self.shape.step(Point::new(west, y), by).is_some();
        (west..if is_inside { columns - east } else { 0 }).map(move |x| {
            let entry = first + x * step;
            Cell { index: y * columns + x, entry, exit: entry + split }
        })
    }

    /// The cells from which the move `by` stays on the grid, in reading order.
    #[inline]
    pub fn tails(&self, by: Move) -> impl Iterator<Item = Cell> + '_ {
        (0..self.shape.rows()).flat_map(move |y| self.row(y, by))
    }

    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.tails(Move::new(0, 0))
    }
}

impl Placement {
    /// The node of `cell` that holds this edge.
    #[inline]
    pub fn tail(&self, cell: Cell) -> usize {
        if self.edge == Edge::Through {
            cell.entry
        } else {
            cell.exit
        }
    }
}
