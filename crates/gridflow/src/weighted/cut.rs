//! The results: a minimum cut, and a maximum flow.

use super::network::{Edge, EdgeName, Network};
use crate::grid::{CellSet, Error, Move, Point};

/// A minimum cut, from [`Network::min_cut`].
///
/// Of all minimum cuts, it is the one with the smallest source side. That one is unique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MinCut {
    pub(super) value: u64,
    pub(super) source_side: CellSet,
    pub(super) cut_cells: CellSet,
}

impl MinCut {
    /// The capacity of the cut, which is also the value of a maximum flow.
    pub fn value(&self) -> u64 {
        self.value
    }

    /// The cells that lie wholly on the source's side.
    pub fn source_side(&self) -> &CellSet {
        &self.source_side
    }

    /// The cells whose [`Edge::Through`] is cut. They are entered on the source's side, and left on the sink's.
    pub fn cut_cells(&self) -> &CellSet {
        &self.cut_cells
    }

    /// The edges of `network` that lead from the source's side to the sink's, by cell in reading
    /// order. Those without capacity are left out. For the network that was cut, their capacities
    /// add up to [`Self::value`].
    ///
    /// Takes O(moves × cells) time. The only error is [`Error::ShapeMismatch`].
    pub fn edges<'a>(
        &'a self,
        network: &'a Network,
    ) -> Result<impl Iterator<Item = CutEdge> + 'a, Error> {
        let shape = network.shape;
        self.source_side.shape().expect(shape)?;
        let is_entered = |cell| self.source_side.contains(cell) || self.cut_cells.contains(cell);
        // The arcs of a cell are looked at only if one of them may cross, which few cells' do.
        let of_cell = move |(index, near_cut): (usize, bool)| {
            let cell = shape.point(index);
            let own_edge = match (self.source_side.has(index), self.cut_cells.has(index)) {
                (true, _) => Edge::ToSink,
                (false, true) => Edge::Through,
                (false, false) => Edge::FromSource,
            };
            let moves =
                network.moves[..if near_cut { network.moves.len() } else { 0 }].iter().enumerate();
            let crossing = moves
                .filter(move |&(_, &by)| shape.step(cell, by).is_some_and(|to| !is_entered(to)));
            let edges =
                [own_edge].into_iter().chain(crossing.map(|(number, _)| Edge::Move(number)));
            edges.map(move |edge| CutEdge {
                cell,
                edge,
                capacity: network.capacities(edge).at(index),
            })
        };
        let of_word = move |first: usize| {
            let moves = network.moves.iter().filter(|&&by| shape.fits(by));
            let heads_inside =
                moves.map(|&by| self.source_side.window(first as isize + shape.stride(by)));
            let near_cut = self.source_side.window(first as isize)
                & !heads_inside.fold(u64::MAX, |all, it| all & it);
            (first..shape.cells().min(first + 64))
                .map(move |index| (index, near_cut >> (index - first) & 1 == 1))
        };
        let cells = (0..shape.cells()).step_by(64).flat_map(of_word);
        Ok(cells.flat_map(of_cell).filter(|edge| edge.capacity > 0))
    }
}

/// An edge of a minimum cut, from [`MinCut::edges`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CutEdge {
    /// The cell that has the edge. An [`Edge::Move`] starts there.
    pub cell: Point,
    /// Which of its edges it is.
    pub edge: Edge,
    /// What it adds to the cut.
    pub capacity: u32,
}

/// A maximum flow and the cut that proves it, from [`Network::max_flow`]. The flow may contain cycles.
#[derive(Clone, Debug)]
pub struct MaxFlow {
    pub(super) cut: MinCut,
    pub(super) moves: Vec<Move>,
    /// In the order of [`Network::edges`], then by cell.
    pub(super) amounts: Vec<Vec<u64>>,
}

impl MaxFlow {
    /// The total that leaves the source.
    pub fn value(&self) -> u64 {
        self.cut.value
    }

    /// The cut that [`Network::min_cut`] gives.
    pub fn min_cut(&self) -> &MinCut {
        &self.cut
    }

    /// The flow on one edge of one cell. It fails if the network has no such edge or cell.
    pub fn on(&self, edge: impl EdgeName, cell: Point) -> Result<u64, Error> {
        let index = self.cut.source_side.shape().index(cell)?;
        Ok(self.amounts[edge.edge_among(&self.moves)?.position()][index])
    }
}
