//! The description of a network: its shape, its moves and its capacities.

use super::branchless::Slots;
use super::Error;
use crate::grid::{self, Move, Point, Shape};
use crate::memory;

/// The capacity of an edge that no cut may contain.
pub const UNLIMITED: u32 = u32::MAX;

/// Each may need two slots.
const MAX_MOVES: usize = Slots::CAPACITY / 2;

/// One of the edges that every cell has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    /// From the source to the cell. Its capacity is 0 at first.
    FromSource,
    /// From the cell to the sink. Its capacity is 0 at first.
    ToSink,
    /// The cell itself. All that enters it counts, from the source or from a neighbour. Its capacity
    /// is [`UNLIMITED`] at first, and costs nothing while that holds for all cells.
    Through,
    /// From the cell by the move with this index, in the list given to [`Network::new`]. Its
    /// capacity is 0 at first. If it leaves the grid, it carries nothing.
    Move(usize),
}

/// A grid with a capacity for each [`Edge`] of each cell.
///
/// An edge takes 4 bytes per cell, or nothing while its capacity is the same everywhere. Every
/// call fails with [`Error::NoSuchMove`] if its edge does not exist, and with [`Error::Grid`] if its
/// cell is off the grid or memory is short. The network is then as before.
#[derive(Clone, Debug)]
pub struct Network {
    pub(super) shape: Shape,
    pub(super) moves: Vec<Move>,
    /// In the order of [`Self::edges`].
    planes: Vec<Plane>,
}

/// One edge's capacity for all cells.
#[derive(Clone, Debug)]
pub(super) enum Plane {
    Constant(u32),
    PerCell(Vec<u32>),
}

impl Plane {
    #[inline]
    pub fn at(&self, cell: usize) -> u32 {
        match self {
            Self::Constant(capacity) => *capacity,
            Self::PerCell(capacities) => capacities[cell],
        }
    }

    pub fn has_unlimited(&self) -> bool {
        self.values().contains(&UNLIMITED)
    }

    /// Every capacity that occurs, at least once.
    pub fn values(&self) -> &[u32] {
        match self {
            Self::Constant(capacity) => std::slice::from_ref(capacity),
            Self::PerCell(capacities) => capacities,
        }
    }
}

impl Network {
    /// A network without flow on `shape`. Moves are directed, so list a move's opposite too if you
    /// need it. There may be up to 64.
    pub fn new(shape: Shape, moves: &[Move]) -> Result<Self, Error> {
        if moves.len() > MAX_MOVES {
            return Err(grid::Error::TooManyMoves { limit: MAX_MOVES }.into());
        }
        let capacities = [0, 0, UNLIMITED].into_iter().chain(moves.iter().map(|_| 0));
        Ok(Self { shape, moves: moves.to_vec(), planes: capacities.map(Plane::Constant).collect() })
    }

    /// The grid.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The edges of a cell: from the source, to the sink, through it, and then by each move.
    pub fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        [Edge::FromSource, Edge::ToSink, Edge::Through]
            .into_iter()
            .chain((0..self.moves.len()).map(Edge::Move))
    }

    /// The capacity of one edge of one cell.
    pub fn capacity(&self, edge: Edge, cell: Point) -> Result<u32, Error> {
        Ok(self.planes[edge.position(self.moves.len())?].at(self.shape.index(cell)?))
    }

    /// Sets the capacity of one edge of one cell.
    pub fn set(&mut self, edge: Edge, cell: Point, capacity: u32) -> Result<(), Error> {
        let (plane, index) =
            (&mut self.planes[edge.position(self.moves.len())?], self.shape.index(cell)?);
        if let Plane::Constant(old) = *plane {
            *plane = Plane::PerCell(memory::filled(old, self.shape.cells())?);
        }
        if let Plane::PerCell(capacities) = plane {
            capacities[index] = capacity;
        }
        Ok(())
    }

    /// Gives `edge` the same capacity in every cell.
    pub fn fill(&mut self, edge: Edge, capacity: u32) -> Result<(), Error> {
        self.planes[edge.position(self.moves.len())?] = Plane::Constant(capacity);
        Ok(())
    }

    /// Sets the capacity of `edge` in every cell. The closure is asked in reading order.
    pub fn set_with(
        &mut self,
        edge: Edge,
        capacity: impl FnMut(Point) -> u32,
    ) -> Result<(), Error> {
        let position = edge.position(self.moves.len())?;
        self.planes[position] = Plane::PerCell(memory::collect(self.shape.points().map(capacity))?);
        Ok(())
    }

    /// Sets the capacity of `edge` in every cell, from a slice in reading order. It fails with
    /// [`Error::WrongLength`] unless there is one capacity for each cell.
    pub fn set_all(&mut self, edge: Edge, capacities: &[u32]) -> Result<(), Error> {
        let (expected, found) = (self.shape.cells(), capacities.len());
        self.planes[edge.position(self.moves.len())?] = match capacities {
            _ if found != expected => return Err(Error::WrongLength { expected, found }),
            [first, rest @ ..] if rest == &capacities[..rest.len()] => Plane::Constant(*first),
            _ => Plane::PerCell(memory::collect(capacities.iter().copied())?),
        };
        Ok(())
    }

    /// The capacities of an edge that exists.
    pub(super) fn plane(&self, edge: Edge) -> &Plane {
        &self.planes[edge.position(usize::MAX).unwrap_or_default()]
    }
}

impl Edge {
    /// Its place in [`Network::edges`], for a network with this many moves.
    pub(super) fn position(self, moves: usize) -> Result<usize, Error> {
        match self {
            Self::FromSource => Ok(0),
            Self::ToSink => Ok(1),
            Self::Through => Ok(2),
            Self::Move(index) if index < moves => Ok(3 + index),
            Self::Move(index) => Err(Error::NoSuchMove { index, moves }),
        }
    }
}
