//! Solves a network, and reads the cut and the flow from what is left.
//!
//! An unlimited capacity is replaced by a large finite one. If the minimum cut then contains no such
//! edge, it is also minimum for the true capacities, which are no smaller. Otherwise there is an
//! unlimited path, or the amounts need more bits.

use super::amount::Amount;
use super::cut::{MaxFlow, MinCut};
use super::distances::Distances;
use super::layout::{Cell, Layout, Placement};
use super::network::{Edge, Network};
use super::plane::UNLIMITED;
use super::pseudoflow;
use super::residual::{Goal, Residual};
#[cfg(not(plain_engines))]
use super::{smooth, trees};
use crate::grid::{CellSet, Error};
use crate::memory;

impl Network {
    /// Finds a minimum cut between the source and the sink.
    ///
    /// # Cost
    ///
    /// With `d` moves, counting missing opposites too, it takes up to about `4d + 28` bytes per cell.
    /// Cell capacities double that, and capacities above `2^31 / (d + 3)` add `4d`. The time is
    /// polynomial whatever the capacities, and on images it grows about as the cells do.
    ///
    /// # Errors
    ///
    /// [`Error::UnlimitedPath`], or [`Error::OutOfMemory`]. If one edge would carry over
    /// 2^55, which takes millions of the largest capacities, the grid may be refused as too large.
    pub fn min_cut(&self) -> Result<MinCut, Error> {
        Ok(solve(self, Goal::Cut)?.cut)
    }

    /// Finds a maximum flow too. That takes a few times as long as [`Self::min_cut`], and 8 more bytes
    /// for each edge. The errors are the same.
    pub fn max_flow(&self) -> Result<MaxFlow, Error> {
        solve(self, Goal::Flow)
    }
}

/// Tries the integer types from the narrowest on. An excess can gather the ceiling and the capacity
/// of each slot, and that must not overflow.
fn solve(network: &Network, goal: Goal) -> Result<MaxFlow, Error> {
    let layout = Layout::new(network);
    let slots = layout.offsets.len() as i64;
    let largest = network.edges().map(|edge| layout.summary(edge).largest.into()).fold(0, i64::max);
    let has_unlimited_arc = layout.arcs.iter().any(|it| layout.summary(it.edge).unlimited > 0);
    // No finite cut has this much. A higher ceiling would only send more flow round in cycles.
    let edges = network.edges().count() as i64 * network.shape.cells() as i64;
    let enough = largest.saturating_mul(edges).saturating_add(1);
    let mut solution = None;
    // Sixteen bits are tried only if the ceiling is above all that can leave a cell.
    if (slots + 1) * largest < i16::MAX as i64 / 2 && !has_unlimited_arc {
        solution = solve_with(network, &layout, goal, i16::MAX / 2)?;
    }
    let ceiling = enough.min(i64::from(i32::MAX) / (slots + 2));
    if solution.is_none() && largest < ceiling {
        solution = solve_with(network, &layout, goal, ceiling as i32)?;
    }
    if solution.is_none() {
        solution = solve_with(network, &layout, goal, enough.min(i64::MAX / (slots + 2)))?;
    }
    let shape = network.shape;
    solution.ok_or(Error::TooLarge { columns: shape.columns(), rows: shape.rows() })
}

/// The solution, or `None` if the ceiling is too low for it.
fn solve_with<T: Amount>(
    network: &Network,
    layout: &Layout,
    goal: Goal,
    ceiling: T,
) -> Result<Option<MaxFlow>, Error> {
    let mut graph = Residual::new(layout, ceiling)?;
    fill(&mut graph, network, goal)?;
    let is_reached = graph.maximize(goal)?;
    let value = graph.flow_value();
    if value >= i128::from(ceiling.into()) && graph.cuts_unlimited_edge(network, &is_reached) {
        return network.check_for_unlimited_path().map(|()| None);
    }
    let Ok(value) = u64::try_from(value) else { return Ok(None) };
    let cut = read_cut(layout, value, &is_reached)?;
    let amounts = if goal == Goal::Flow { graph.into_flow(network)? } else { Vec::new() };
    Ok(Some(MaxFlow { cut, moves: network.moves.clone(), amounts }))
}

fn fill<T: Amount>(graph: &mut Residual<T, 0>, network: &Network, goal: Goal) -> Result<(), Error> {
    #[cfg(not(plain_engines))]
    if smooth::is_useful(graph.layout, goal) {
        return smooth::fill(graph, network);
    }
    graph.fill(network);
    Ok(())
}

fn read_cut(layout: &Layout, value: u64, is_reached: &[bool]) -> Result<MinCut, Error> {
    let mut source_side = CellSet::new(layout.shape)?;
    let mut cut_cells = CellSet::new(layout.shape)?;
    layout.cells().for_each(|cell| {
        if is_reached[cell.exit] {
            source_side.set(cell.index);
        } else if is_reached[cell.entry] {
            cut_cells.set(cell.index);
        }
    });
    Ok(MinCut { value, source_side, cut_cells })
}

impl<T: Amount> Residual<'_, T, 0> {
    /// Cancels all the excess that can reach a deficit. Returns for each node whether the rest can reach it.
    fn maximize(&mut self, goal: Goal) -> Result<Vec<bool>, Error> {
        match (self.slots(), self.layout.is_split) {
            (4, false) => self.maximize_with::<4>(goal),
            (8, false) => self.maximize_with::<8>(goal),
            (5, true) => self.maximize_with::<5>(goal),
            _ => self.maximize_with::<0>(goal),
        }
    }

    /// Only this part is compiled for each number of slots.
    #[inline(never)]
    fn maximize_with<const SLOTS: usize>(&mut self, goal: Goal) -> Result<Vec<bool>, Error> {
        let mut graph = self.take::<SLOTS>();
        let mut distances = Distances::new(&graph)?;
        #[cfg(not(plain_engines))]
        if !smooth::is_useful(graph.layout, goal) && trees::are_useful(&graph, &mut distances)? {
            drop(distances);
            if let Some(is_reached) = trees::Trees::new(&mut graph)?.into_source_side()? {
                *self = graph.take();
                return Ok(is_reached);
            }
            distances = Distances::new(&graph)?;
        }
        let is_reached = pseudoflow::run(&mut graph, distances, goal)?;
        *self = graph.take();
        Ok(is_reached)
    }

    /// All that the sink could take, less what it still could.
    fn flow_value(&self) -> i128 {
        let sinks = self.layout.summary(Edge::ToSink);
        let unlimited = i128::from(sinks.unlimited) * i128::from(self.ceiling.into());
        i128::from(sinks.total) + unlimited - self.total_deficit()
    }

    fn cuts_unlimited_edge(&self, network: &Network, is_reached: &[bool]) -> bool {
        let is_unlimited = |edge, cell: Cell| network.plane(edge).at(cell.index) == UNLIMITED;
        let cuts_terminal = |cell| {
            is_unlimited(Edge::FromSource, cell) && !is_reached[cell.entry]
                || is_unlimited(Edge::ToSink, cell) && is_reached[cell.exit]
        };
        let cuts_arc = |placed: &Placement| {
            self.layout.tails(placed.by).any(|cell| {
                let arc = self.arc(placed.tail(cell), placed.slot);
                is_reached[arc.tail] && !is_reached[arc.head] && is_unlimited(placed.edge, cell)
            })
        };
        // Most planes have no unlimited capacity, and that is much quicker to see.
        let has_unlimited = |edge| self.layout.summary(edge).unlimited > 0;
        [Edge::FromSource, Edge::ToSink].into_iter().any(has_unlimited)
            && self.layout.cells().any(cuts_terminal)
            || self.layout.arcs.iter().filter(|placed| has_unlimited(placed.edge)).any(cuts_arc)
    }

    /// Turns the preflow into a flow. The excess that is left goes back to where it came from, which
    /// is the same problem again, with the source's edges as the deficits.
    fn into_flow(mut self, network: &Network) -> Result<Vec<Vec<u64>>, Error> {
        let layout = self.layout;
        let shape = network.shape;
        let mut amounts = network
            .edges()
            .map(|_| memory::filled(0, shape.cells()))
            .collect::<Result<Vec<_>, _>>()?;
        let [from_source, to_sink, through] =
            [Edge::FromSource, Edge::ToSink, Edge::Through].map(Edge::position);
        for Cell { index, entry, exit } in layout.cells() {
            let [supply, demand] = [Edge::FromSource, Edge::ToSink]
                .map(|edge| self.amount(network.plane(edge).at(index)));
            let deficit = self.excess[exit].min(T::ZERO);
            amounts[to_sink][index] = (demand + deficit).into() as u64;
            self.excess[exit] -= deficit;
            self.excess[entry] -= supply;
        }
        self.maximize(Goal::Flow)?;
        for Cell { index, entry, .. } in layout.cells() {
            amounts[from_source][index] = -self.excess[entry].into() as u64;
            amounts[through][index] = amounts[to_sink][index];
        }
        // What passes through a cell is all that leaves it.
        for placed in layout.arcs.iter().filter(|placed| placed.edge != Edge::Through) {
            let plane = network.plane(placed.edge);
            let position = placed.edge.position();
            for cell in layout.tails(placed.by) {
                let sent = self.amount(plane.at(cell.index))
                    - self.capacity(self.arc(cell.exit, placed.slot));
                amounts[position][cell.index] = sent.into().max(0) as u64;
                amounts[through][cell.index] += amounts[position][cell.index];
            }
        }
        Ok(amounts)
    }
}

impl Network {
    /// Searches along the unlimited edges from the source.
    fn check_for_unlimited_path(&self) -> Result<(), Error> {
        let is_unlimited = |edge, cell| self.capacity(edge, cell) == Ok(UNLIMITED);
        let mut seen = CellSet::from_fn(self.shape, |cell| is_unlimited(Edge::FromSource, cell))?;
        let mut stack = memory::collect(&seen)?;
        while let Some(cell) = stack.pop() {
            if !is_unlimited(Edge::Through, cell) {
                continue;
            } else if is_unlimited(Edge::ToSink, cell) {
                return Err(Error::UnlimitedPath { end: cell });
            }
            for (index, &by) in self.moves.iter().enumerate() {
                match self.shape.step(cell, by) {
                    Some(next) if is_unlimited(Edge::Move(index), cell) && seen.insert(next)? => {
                        memory::push(&mut stack, next)?
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
