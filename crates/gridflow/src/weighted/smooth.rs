//! Evens out the excess between neighbours, so that most of it cancels before any search.
//!
//! ```text
//! row y - 25   gathered, and stored       A *round* sends flow across every edge of a row, from the
//! row y - 24   in its last round          end with more excess to the end with less. A window slides
//!    ...                                  down the grid, and each of its rows is one round ahead of the
//! row y - 1    in its first round         row below. So all rounds take one trip through memory.
//! row y        just loaded
//! ```
//!
//! A row keeps its even and its odd columns apart. The edges that leave one half by one move then
//! share no cell, and a vector instruction handles many of them at once.
//!
//! Invariant: the flow on an edge stays within its capacities. Any such flow leaves the minimum cuts
//! as they were, so nothing here has to converge.

use super::amount::Amount;
use super::layout::Layout;
use super::network::{Edge, Network};
use super::plane::Plane;
use super::residual::{Goal, Residual};
use crate::grid::{Error, Move};
use crate::{cpu, memory};

const ROUNDS: usize = 24;
/// A row is loaded while the rounds go on above it. The top row still needs the one before it.
const WINDOW_ROWS: usize = ROUNDS + 4;
/// Halves are padded to a multiple of this, and have as many spare cells at each end.
const LANES: usize = 16;

/// One value for each cell of a row: those of the even columns, and those of the odd ones.
type Halves<T> = [Vec<T>; 2];

/// A move east or south to an adjacent cell, together with its opposite.
struct Link<'a> {
    by: Move,
    slot: usize,
    forward: Option<&'a Plane>,
    backward: Option<&'a Plane>,
}

struct Row<T> {
    excess: Halves<T>,
    /// By link: the residual capacity forward, and the sum of both directions, which never changes.
    spare: Vec<Halves<T>>,
    total: Vec<Halves<T>>,
}

struct Window<'a, T> {
    network: &'a Network,
    ceiling: T,
    links: Vec<Link<'a>>,
    /// Row `y` is at `y % WINDOW_ROWS`.
    rows: Vec<Row<T>>,
    /// A row in reading order, padded.
    line: Vec<T>,
}

/// Whether smoothing pays: excess spreads only a few cells, so many cells must have some.
pub fn is_useful(layout: &Layout, goal: Goal) -> bool {
    let shape = layout.shape;
    let terminals = layout.summary(Edge::FromSource).limited + layout.summary(Edge::ToSink).limited;
    goal == Goal::Cut
        && !layout.is_split
        && shape.columns().min(shape.rows()) >= 2 * LANES
        && terminals as usize > shape.cells() / 8
}

/// Fills an empty `graph` from `network`, whose cells must be whole.
pub fn fill<T: Amount>(graph: &mut Residual<T, 0>, network: &Network) -> Result<(), Error> {
    let layout = graph.layout;
    graph.fill_arcs(network, |by| !is_adjacent(by));
    let mut window = Window::new(network, layout, graph.ceiling)?;
    let rows = 0..layout.shape.rows();
    cpu::vectorized(
        #[inline(always)]
        || {
            for newest in 0..=rows.end + ROUNDS {
                let row_above =
                    |distance| newest.checked_sub(distance).filter(|y| rows.contains(y));
                window.load(newest);
                for round in 0..ROUNDS {
                    if let Some(y) = row_above(round + 1) {
                        window.relax_row(y, Damping::of(round));
                    }
                }
                if let Some(y) = row_above(ROUNDS + 1) {
                    window.gather_downward(y);
                    window.store(y, graph);
                }
            }
        },
    );
    Ok(())
}

fn is_adjacent(by: Move) -> bool {
    by.dx.abs() <= 1 && by.dy.abs() <= 1
}

/// A round sends the difference of two excesses, less a share of 2^-`shift`. Half of it would make
/// them equal. The first rounds send nearly all, which carries excess much further: this is
/// *successive over-relaxation*. The last rounds come down to half, so that it settles.
#[derive(Clone, Copy)]
struct Damping<T> {
    shift: u32,
    /// The share is rounded to the nearest whole number, with ties going up and down in turn. If it
    /// were always rounded down, excess would drift to the south-east.
    offset: T,
}

impl<T: Amount> Damping<T> {
    #[inline(always)]
    fn of(round: usize) -> Self {
        let shift = (1 + (ROUNDS - 1 - round) as u32 / 3).min(3);
        Self { shift, offset: T::new(((1 << shift) - round as i64 % 2) / 2) }
    }
}

impl<'a, T: Amount> Window<'a, T> {
    fn new(network: &'a Network, layout: &Layout, ceiling: T) -> Result<Self, Error> {
        let plane = |slot| {
            let placed = layout.arcs.iter().find(|placed| placed.slot == slot)?;
            Some(network.plane(placed.edge))
        };
        let links: Vec<_> = (layout.moves.iter().enumerate())
            .filter(|&(_, &by)| is_adjacent(by) && (by.dy > 0 || by.dy == 0 && by.dx > 0))
            .map(|(slot, &by)| Link { by, slot, forward: plane(slot), backward: plane(slot ^ 1) })
            .collect();
        let width = layout.shape.columns().next_multiple_of(2 * LANES);
        let half = || memory::filled(T::ZERO, width / 2 + 2 * LANES);
        let halves = || Ok([half()?, half()?]);
        let by_link = || links.iter().map(|_| halves()).collect::<Result<_, Error>>();
        let row = |_| Ok(Row { excess: halves()?, spare: by_link()?, total: by_link()? });
        let rows = (0..WINDOW_ROWS).map(row).collect::<Result<_, Error>>()?;
        Ok(Self { network, ceiling, links, rows, line: memory::filled(T::ZERO, width)? })
    }

    /// Reads row `y` of the network. An edge that leaves the grid has no capacity.
    #[inline(always)]
    fn load(&mut self, y: usize) {
        let shape = self.network.shape;
        let columns = shape.columns();
        let row = &mut self.rows[y % WINDOW_ROWS];
        let line = &mut self.line[..];
        line.fill(T::ZERO);
        if y < shape.rows() {
            let plane = |edge| Some(self.network.plane(edge));
            add(&mut line[..columns], plane(Edge::ToSink), y * columns, self.ceiling);
            line.iter_mut().for_each(|it| *it = -*it);
            add(&mut line[..columns], plane(Edge::FromSource), y * columns, self.ceiling);
        }
        split(line, &mut row.excess);
        for (index, link) in self.links.iter().enumerate() {
            let tails = usize::from(link.by.dx < 0)..columns - usize::from(link.by.dx > 0);
            let first_tail = y * columns + tails.start;
            let first_head = first_tail.wrapping_add_signed(shape.stride(link.by));
            let is_inside = y + (link.by.dy as usize) < shape.rows();
            line.fill(T::ZERO);
            add(
                &mut line[tails.clone()],
                link.forward.filter(|_| is_inside),
                first_tail,
                self.ceiling,
            );
            split(line, &mut row.spare[index]);
            add(&mut line[tails], link.backward.filter(|_| is_inside), first_head, self.ceiling);
            split(line, &mut row.total[index]);
        }
    }

    /// Runs one round on the edges that leave row `y`.
    #[inline(always)]
    fn relax_row(&mut self, y: usize, damping: Damping<T>) {
        let length = self.line.len() / 2;
        let mut below = std::mem::take(&mut self.rows[(y + 1) % WINDOW_ROWS].excess);
        let row = &mut self.rows[y % WINDOW_ROWS];
        for (index, link) in self.links.iter().enumerate() {
            for parity in 0..2 {
                let head = Column::of(parity, link.by.dx);
                let [even, odd] = &mut row.excess;
                let (tails, beside) = if parity == 0 { (even, odd) } else { (odd, even) };
                let heads = if link.by.dy == 0 { beside } else { &mut below[head.parity] };
                relax(
                    &mut tails[LANES..][..length],
                    &mut heads[head.start..][..length],
                    &mut row.spare[index][parity][LANES..][..length],
                    &row.total[index][parity][LANES..][..length],
                    damping,
                );
            }
        }
        self.rows[(y + 1) % WINDOW_ROWS].excess = below;
    }

    /// Hands each excess or deficit of row `y` to the row below, if it is small beside the edge. Where
    /// edges are wide, what is left of a column then ends in a few cells.
    #[inline(always)]
    fn gather_downward(&mut self, y: usize) {
        let Some(south) = self.links.iter().position(|it| it.by == Move::new(0, 1)) else { return };
        let mut below = std::mem::take(&mut self.rows[(y + 1) % WINDOW_ROWS].excess);
        let row = &mut self.rows[y % WINDOW_ROWS];
        for (parity, heads) in below.iter_mut().enumerate() {
            let edges = row.spare[south][parity].iter_mut().zip(&row.total[south][parity]);
            for ((tail, head), (spare, &total)) in
                row.excess[parity].iter_mut().zip(heads).zip(edges)
            {
                let most = (*spare).min(total - *spare) >> 1;
                let sent = if (*tail).max(-*tail) <= most { *tail } else { T::ZERO };
                *tail -= sent;
                *head += sent;
                *spare -= sent;
            }
        }
        self.rows[(y + 1) % WINDOW_ROWS].excess = below;
    }

    /// Writes the excess of row `y`, and the capacities of the arcs that leave it.
    #[inline(always)]
    fn store(&self, y: usize, graph: &mut Residual<T, 0>) {
        let layout = graph.layout;
        let slots = graph.slots();
        let row = &self.rows[y % WINDOW_ROWS];
        let step = 2 * layout.column_step();
        for parity in 0..2 {
            let count = (layout.shape.columns() + 1 - parity) / 2;
            let first = layout.first_node(y) + parity * layout.column_step();
            let nodes = graph.excess[first..].chunks_mut(step);
            for (node, &excess) in nodes.zip(&row.excess[parity][LANES..][..count]) {
                node[0] = excess;
            }
            for (index, link) in self.links.iter().enumerate() {
                // The arc backward is held by the cell from which the link comes.
                let earlier = &self.rows[(y + WINDOW_ROWS - link.by.dy as usize) % WINDOW_ROWS];
                let tail = Column::of(parity, -link.by.dx);
                let outgoing = &row.spare[index][parity][LANES..][..count];
                let incoming = &earlier.spare[index][tail.parity][tail.start..];
                let totals = &earlier.total[index][tail.parity][tail.start..];
                let backward = totals.iter().zip(incoming).map(|(&total, &spare)| total - spare);
                let nodes = graph.capacities[first * slots..].chunks_mut(step * slots);
                for ((node, &forward), backward) in nodes.zip(outgoing).zip(backward) {
                    node[link.slot] = forward;
                    node[link.slot ^ 1] = backward;
                }
            }
        }
    }
}

/// Where a column is kept in [`Halves`].
struct Column {
    parity: usize,
    start: usize,
}

impl Column {
    /// The column `dx` to the east of column `x`.
    #[inline(always)]
    fn of(x: usize, dx: i32) -> Self {
        let padded = (2 * LANES + x).wrapping_add_signed(dx as isize);
        Self { parity: padded % 2, start: padded / 2 }
    }
}

/// Adds the capacities of `plane` to `line`, from the cell `first` on.
#[inline(always)]
fn add<T: Amount>(line: &mut [T], plane: Option<&Plane>, first: usize, ceiling: T) {
    let add_to = |sum: &mut T, capacity: u32| *sum += T::from_capacity(capacity, ceiling);
    let sums = line.iter_mut();
    match plane {
        None => {}
        Some(Plane::Constant(capacity)) => sums.for_each(|sum| add_to(sum, *capacity)),
        Some(Plane::Narrow(all)) => {
            sums.zip(&all[first..]).for_each(|(sum, &it)| add_to(sum, it as u32))
        }
        Some(Plane::Wide(all)) => sums.zip(&all[first..]).for_each(|(sum, &it)| add_to(sum, it)),
    }
}

#[inline(always)]
fn split<T: Amount>(line: &[T], [even, odd]: &mut Halves<T>) {
    let pairs = even[LANES..].iter_mut().zip(&mut odd[LANES..]);
    for ((even, odd), two) in pairs.zip(line.chunks_exact(2)) {
        *even = two[0];
        *odd = two[1];
    }
}

/// Sends flow between each tail and its head. A negative amount goes backward.
#[inline(always)]
fn relax<T: Amount>(
    tails: &mut [T],
    heads: &mut [T],
    spare: &mut [T],
    total: &[T],
    damping: Damping<T>,
) {
    for (((tail, head), spare), &total) in tails.iter_mut().zip(heads).zip(spare).zip(total) {
        let difference = tail.saturating_sub(*head);
        let wanted = difference - (difference.saturating_sub(-damping.offset) >> damping.shift);
        let sent = wanted.min(*spare).max(*spare - total);
        *tail -= sent;
        *head += sent;
        *spare -= sent;
    }
}
