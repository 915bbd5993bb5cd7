//! Maximum matching and maximum independent set, on cells joined by constant moves.
//!
//! ```text
//! a . b . c        With the moves (±2, ±2), `d` is joined to `a` and `c`, and so on.
//! . . . . .        Cells can be left out and single edges taken away. The moves must be
//! . . d . .        bipartite: no odd number of them may lead back to the start.
//! ```
//!
//! By König's theorem the largest independent set has as many cells as the graph, less one for
//! each pair of a maximum matching. Each of the two thus proves that the other is best.

mod colouring;
mod graph;
mod hops;
mod network;
mod part;
mod residual;

pub use graph::Graph;

use crate::grid::{CellSet, Error, Point};
use crate::parallel;
use network::{Engine, Network};
use part::Part;

/// Below this many cells, starting threads costs more than they save.
const CELLS_FOR_THREADS: usize = 100_000;

/// Finds a maximum matching of `graph`.
///
/// # Cost
///
/// About `d / 2` bytes per cell of each part that is being solved, where `d` is the number of
/// moves, rounded up to 4, 8, 32 or 128. Independent
/// parts of a large grid are solved on all cores, with the same result for any number of them.
/// The time is O(d × cells²) in the worst case, and close to linear in the cells on every
/// family that the benchmark knows.
///
/// # Errors
///
/// [`Error::OutOfMemory`].
///
/// # Example
///
/// ```
/// use gridflow::matching::{max_matching, Graph};
/// use gridflow::{CellSet, Move, Shape};
///
/// // On a 5×5 board, 13 knights can stand in peace.
/// let board = CellSet::from_fn(Shape::new(5, 5)?, |_| true)?;
/// let matching = max_matching(Graph::new(board, &Move::KNIGHT)?)?;
/// assert_eq!(matching.size(), 12);
/// assert_eq!(matching.independence_number(), 13);
/// assert_eq!(matching.independent_set()?.len(), 13);
/// # Ok::<(), gridflow::Error>(())
/// ```
#[inline]
pub fn max_matching(graph: Graph) -> Result<Matching, Error> {
    solve(network::for_degree(graph.moves.len()), graph)
}

/// The same for a graph of at most `N` moves, which compiles only one engine.
#[doc(hidden)]
pub fn max_matching_of_degree<const N: usize>(graph: Graph) -> Result<Matching, Error> {
    if graph.moves.len() > N {
        return Err(Error::TooManyMoves { limit: N });
    }
    solve(Network::<N>::ENGINE, graph)
}

fn solve(engine: Engine, graph: Graph) -> Result<Matching, Error> {
    let solve = |part: &Part| {
        let mates = (engine.solve)(&graph, *part)?;
        Ok(Solved { part: *part, mates })
    };
    let parts = parallel::map(&Part::all(&graph), threads_for(&graph), solve);
    let parts = parts.into_iter().collect::<Result<Vec<_>, Error>>()?;
    let words = parts.iter().flat_map(|solved| &solved.mates);
    let size = words.map(|word| word.count_ones() as usize).sum();
    Ok(Matching { engine, graph, parts, size })
}

fn threads_for(graph: &Graph) -> usize {
    if graph.cells.shape().cells() < CELLS_FOR_THREADS {
        1
    } else {
        parallel::spare_threads()
    }
}

/// Two cells that an edge joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    /// The one that comes first in reading order.
    pub first: Point,
    /// The other.
    pub second: Point,
}

/// A maximum matching, from [`max_matching`].
#[derive(Clone, Debug)]
pub struct Matching {
    engine: Engine,
    graph: Graph,
    parts: Vec<Solved>,
    size: usize,
}

#[derive(Clone, Debug)]
struct Solved {
    part: Part,
    /// By tile, then by move: the left cells whose mate is that move away.
    mates: Vec<u64>,
}

impl Matching {
    /// The number of pairs.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The number of cells in a largest independent set.
    pub fn independence_number(&self) -> usize {
        self.graph.cells.len() - self.size
    }

    /// The pairs, in an order that depends only on the graph. Takes O(cells) time.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + '_ {
        let (moves, shape) = (&self.graph.moves, self.graph.cells.shape());
        self.parts.iter().flat_map(move |Solved { part, mates }| {
            mates.iter().enumerate().flat_map(move |(i, &word)| {
                let by = moves[i % moves.len()];
                part.points(part.left, i / moves.len(), word).filter_map(move |left| {
                    let right = shape.step(left, by)?;
                    let in_order = (left.y, left.x) < (right.y, right.x);
                    let [first, second] = if in_order { [left, right] } else { [right, left] };
                    Some(Pair { first, second })
                })
            })
        })
    }

    /// A largest set of cells of which no two are joined.
    ///
    /// It does not depend on which pairs were found. Takes O(cells) time. The only error is
    /// [`Error::OutOfMemory`].
    pub fn independent_set(&self) -> Result<CellSet, Error> {
        let mut cells = CellSet::new(self.graph.cells.shape())?.union(&self.graph.cells)?;
        let cover = self.engine.cover;
        let find = |Solved { part, mates }: &Solved| cover(&self.graph, *part, mates);
        let covers = parallel::map(&self.parts, threads_for(&self.graph), find);
        for (Solved { part, .. }, cover) in self.parts.iter().zip(covers) {
            for (tile, [lefts, rights]) in cover?.into_iter().enumerate() {
                let covering = part
                    .points(part.left, tile, lefts)
                    .chain(part.points(part.right, tile, rights));
                covering.for_each(|cell| _ = cells.remove(cell));
            }
        }
        Ok(cells)
    }
}
