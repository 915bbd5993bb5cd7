//! Maximum matching and maximum independent set, on cells joined by constant moves.
//!
//! ```text
//! a . b . c        With the moves (±2, ±2), `d` is joined to `a` and `c`, and so on.
//! . . . . .        Cells can be left out and single edges taken away. The moves must be
//! . . d . .        bipartite: no odd number of them may lead back to the start.
//! ```
//!
//! By König's theorem, the size of a largest independent set is the number of cells minus the size
//! of a maximum matching. So each of the two proves that the other is optimal.

mod colouring;
mod component;
mod graph;
mod network;
mod residual;
mod shifts;
mod start;

pub use graph::Graph;

use crate::grid::{CellSet, Error, Point};
use crate::parallel;
use crate::paths::End;
use component::Component;
use network::{Engine, Network};

/// Below this many cells, starting threads costs more than they save.
const CELLS_FOR_THREADS: usize = 100_000;

/// Finds a maximum matching of `graph`.
///
/// # Cost
///
/// About `d / 2` bytes per cell of each component that is being solved, where `d` is the number of
/// moves, rounded up to 4, 8, 32 or 128. Independent components of a large grid are solved on all cores,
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
/// // On a 5×5 board, 13 knights fit without attacking each other.
/// let board = CellSet::full(Shape::new(5, 5)?)?;
/// let matching = max_matching(Graph::new(board.clone(), &Move::KNIGHT)?)?;
/// assert_eq!(matching.size(), 12);
/// assert_eq!(matching.independence_number(), 13);
/// assert_eq!(matching.independent_set()?.len(), 13);
///
/// // The same board has space for 12 dominoes.
/// assert_eq!(max_matching(Graph::new(board, &Move::SIDES)?)?.pairs().count(), 12);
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
    solve(Network::<4, shifts::Square>::ENGINE, graph)
}

fn solve(engine: Engine, graph: Graph) -> Result<Matching, Error> {
    let solve = |component: &Component| {
        let mates = (engine.solve)(&graph, *component)?;
        Ok(Solved { component: *component, mates })
    };
    let components = parallel::map(&Component::all(&graph), threads_for(&graph), solve);
    let components = components.into_iter().collect::<Result<Vec<_>, Error>>()?;
    let words = components.iter().flat_map(|solved| &solved.mates);
    let size = words.map(|word| word.count_ones() as usize).sum();
    Ok(Matching { engine, graph, components, size })
}

fn threads_for(graph: &Graph) -> usize {
    if graph.cells.shape().cells() < CELLS_FOR_THREADS {
        1
    } else {
        parallel::available_threads()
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
    components: Vec<Solved>,
    size: usize,
}

#[derive(Clone, Debug)]
struct Solved {
    component: Component,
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
        self.components.iter().flat_map(move |Solved { component, mates }| {
            mates.iter().enumerate().flat_map(move |(i, &word)| {
                let by = moves[component.move_number(i % moves.len())];
                component.points(component.left, i / moves.len(), word).filter_map(move |left| {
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
        // Either side gives a largest set. The choice depends only on the graph, so that the result
        // does too.
        let side = |component: &Component| {
            if component.left == component.right {
                End::Sources
            } else {
                End::Sinks
            }
        };
        self.remove_covers(&mut cells, &side, true)?;
        Ok(cells)
    }

    /// The cell that `cell` is paired with, if any. Takes O(moves) time.
    pub fn mate(&self, cell: Point) -> Option<Point> {
        let (moves, shape) = (&self.graph.moves, self.graph.cells.shape());
        let pairs_by = |left: Point, number: usize| {
            self.components.iter().any(|Solved { component, mates }| {
                let slot = component.left_slot(left);
                slot.is_some_and(|it| {
                    mates[it.tile * moves.len() + component.move_number(number)] & it.mask() != 0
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
    /// They decide the game in which two players move one piece in turn, never to a cell where it
    /// has been, and the player who cannot move loses. The second player wins if and only if the
    /// piece starts on one of these cells. The winner always moves to the current cell's
    /// [mate](Self::mate). For the second player, that must be the mate in a maximum matching of
    /// the graph *without the start*.
    ///
    /// ```
    /// use gridflow::matching::{max_matching, Graph};
    /// use gridflow::{CellSet, Move, Point, Shape};
    ///
    /// /// Whether the first player wins, and the matching whose mates the winner moves to.
    /// # use gridflow::{matching::Matching, Error};
    /// fn strategy(mut cells: CellSet, start: Point) -> Result<(bool, Matching), Error> {
    ///     let matching = max_matching(Graph::new(cells.clone(), &Move::SIDES)?)?;
    ///     if !matching.inessential_cells()?.contains(start) {
    ///         return Ok((true, matching));
    ///     }
    ///     cells.remove(start);
    ///     Ok((false, max_matching(Graph::new(cells, &Move::SIDES)?)?))
    /// }
    ///
    /// let (row, [west, middle, east]) = (Shape::new(3, 1)?, [0, 1, 2].map(|x| Point::new(x, 0)));
    /// // From an end, the first player must go to the middle, and the second to the other end.
    /// for (start, reply) in [(east, west), (west, east)] {
    ///     let (first_wins, matching) = strategy(CellSet::full(row)?, start)?;
    ///     assert!(!first_wins && matching.mate(middle) == Some(reply));
    /// }
    /// let (first_wins, matching) = strategy(CellSet::full(row)?, middle)?;
    /// assert!(first_wins && matching.mate(middle).is_some());
    /// # Ok::<(), gridflow::Error>(())
    /// ```
    ///
    /// Takes O(cells) time. The only error is [`Error::OutOfMemory`].
    pub fn inessential_cells(&self) -> Result<CellSet, Error> {
        let mut cells = self.graph.cells.copy()?;
        self.remove_covers(&mut cells, &|_| End::Sources, false)?;
        self.remove_covers(&mut cells, &|_| End::Sinks, false)?;
        Ok(cells)
    }

    /// Removes from `cells` each component's minimum vertex cover, as found from one `side`. The
    /// cover's cells on the other side are removed only if `also_far` is true.
    fn remove_covers(
        &self,
        cells: &mut CellSet,
        side: &(dyn Fn(&Component) -> End + Sync),
        also_far: bool,
    ) -> Result<(), Error> {
        let find = |Solved { component, mates }: &Solved| {
            (self.engine.cover)(&self.graph, *component, mates, side(component))
        };
        let covers = parallel::map(&self.components, threads_for(&self.graph), find);
        for (Solved { component, .. }, covers) in self.components.iter().zip(covers) {
            let origins = [component.left, component.right];
            let [near, far] =
                [side(component), side(component).other()].map(|end| origins[end as usize]);
            for (tile, cover) in covers?.into_iter().enumerate() {
                let far = component.points(far, tile, cover.far).filter(|_| also_far);
                component
                    .points(near, tile, cover.near)
                    .chain(far)
                    .for_each(|at| _ = cells.remove(at));
            }
        }
        Ok(())
    }
}
