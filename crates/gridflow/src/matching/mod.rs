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
mod start;

pub use graph::Graph;

use crate::grid::{CellSet, Error, Point};
use crate::parallel;
use crate::paths::End;
use network::{Engine, Network};
use part::Part;

/// Below this many cells, starting threads costs more than they save.
const CELLS_FOR_THREADS: usize = 100_000;

/// Finds a maximum matching of `graph`.
///
/// # Cost
///
/// About `d / 2` bytes per cell of each part that is being solved, where `d` is the number of
/// moves, rounded up to 4, 8, 32 or 128. Independent parts of a large grid are solved on all cores,
/// with the same result for any number of them. The time is O(d × cells²) in the worst case. On
/// grids with a few random holes, it grows about as cells^1.2.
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
    solve(network::best_for(&graph), graph)
}

/// The same for a graph whose moves are the four diagonals of 1 or 2 cells. This compiles only
/// their engine.
#[doc(hidden)]
#[inline]
pub fn max_matching_on_diagonals(graph: Graph) -> Result<Matching, Error> {
    assert!(graph.moves.is_empty() || graph.is_diagonal());
    solve(Network::<4, hops::Square>::ENGINE, graph)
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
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
                let by = moves[part.move_number(i % moves.len())];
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
        let mut cells = self.graph.cells.copy()?;
        // Either side would do. This choice goes by the grid alone.
        let side = |part: &Part| if part.left == part.right { End::Sources } else { End::Sinks };
        self.remove_covers(&mut cells, &side, true)?;
        Ok(cells)
    }

    /// The cell that `cell` is paired with, if any. Takes O(moves) time.
    pub fn mate(&self, cell: Point) -> Option<Point> {
        let (moves, shape) = (&self.graph.moves, self.graph.cells.shape());
        let pairs_by = |left: Point, number: usize| {
            self.parts.iter().any(|Solved { part, mates }| {
                let slot = part.left_slot(left);
                slot.is_some_and(|it| {
                    mates[it.tile * moves.len() + part.move_number(number)] & it.mask() != 0
                })
            })
        };
        (0..moves.len()).filter(|_| shape.contains(cell)).find_map(|number| {
            let other = shape.step(cell, moves[number])?;
            (pairs_by(cell, number) || pairs_by(other, number ^ 1)).then_some(other)
        })
    }

    /// The cells that some maximum matching leaves out.
    ///
    /// Two players move one piece in turn, never to a cell where it has been, and who cannot move
    /// loses. The first to move loses just if the piece starts on one of these cells. From any
    /// other, moving to the [mate](Self::mate) each time wins.
    ///
    /// Takes O(cells) time. The only error is [`Error::OutOfMemory`].
    pub fn inessential_cells(&self) -> Result<CellSet, Error> {
        let mut cells = self.graph.cells.copy()?;
        self.remove_covers(&mut cells, &|_| End::Sources, false)?;
        self.remove_covers(&mut cells, &|_| End::Sinks, false)?;
        Ok(cells)
    }

    /// Takes out each part's cover as seen from one `side`: its near cells, and `also_far`.
    fn remove_covers(
        &self,
        cells: &mut CellSet,
        side: &(dyn Fn(&Part) -> End + Sync),
        also_far: bool,
    ) -> Result<(), Error> {
        let find = |Solved { part, mates }: &Solved| {
            (self.engine.cover)(&self.graph, *part, mates, side(part))
        };
        let covers = parallel::map(&self.parts, threads_for(&self.graph), find);
        for (Solved { part, .. }, covers) in self.parts.iter().zip(covers) {
            let origin = |end: End| [part.left, part.right][end as usize];
            for (tile, cover) in covers?.into_iter().enumerate() {
                let far = part.points(
                    origin(side(part).other()),
                    tile,
                    if also_far { cover.far } else { 0 },
                );
                part.points(origin(side(part)), tile, cover.near)
                    .chain(far)
                    .for_each(|cell| _ = cells.remove(cell));
            }
        }
        Ok(())
    }
}
