//! Cancels small amounts where arcs are wide, in one trip over the nodes and one back.
//!
//! ```text
//! +3 → -1 → -4 → +2     Each node hands on its whole excess or deficit, if one arc can take all of it.
//!      +2   -2    0     An amount that would have to be split stays, so narrow arcs are left alone.
//! ```
//!
//! Pseudoflow would merge the same amounts one short path at a time, in many passes.

use crate::weighted::amount::Amount;
use crate::weighted::degree::Degree;
use crate::weighted::residual::{Goal, Residual};

/// A grid with fewer columns is swept downward first. Few amounts would meet within a row.
const NARROW_COLUMNS: usize = 32;

pub fn run<T: Amount, D: Degree>(graph: &mut Residual<T, D>, goal: Goal) {
    let shape = graph.layout.shape;
    let is_narrow = shape.columns() < NARROW_COLUMNS.min(shape.rows());
    let mut slots = Vec::from_iter(0..graph.slots());
    // The straightest move along the chosen axis is tried first.
    slots.sort_by_key(|&slot| {
        let by = graph.layout.moves[slot];
        let [along, across] = if is_narrow { [by.dy, by.dx] } else { [by.dx, by.dy] };
        (along == 0, across.abs())
    });
    let may_move = |amount: T| amount > T::ZERO || amount < T::ZERO && goal == Goal::Cut;
    for node in graph.layout.inner_nodes() {
        if may_move(graph.excess[node]) {
            hand_on(graph, node, &slots, |head| head > node);
        }
    }
    for node in graph.layout.inner_nodes().rev() {
        if may_move(graph.excess[node]) {
            hand_on(graph, node, &slots, |head| head < node);
        }
    }
}

/// Moves the amount of `node` across the first of `slots` that leads ahead and can take it.
#[inline(always)]
fn hand_on<T: Amount, D: Degree>(
    graph: &mut Residual<T, D>,
    node: usize,
    slots: &[usize],
    is_ahead: impl Fn(usize) -> bool,
) {
    let amount = graph.excess[node];
    for arc in slots.iter().map(|&slot| graph.arc(node, slot)).filter(|arc| is_ahead(arc.head)) {
        // A deficit is handed on by flow in the other direction.
        let fits =
            (amount <= graph.capacity(arc)) & (-amount <= graph.capacity(graph.reverse(arc)));
        let sum = graph.excess[arc.head].saturating_sub(-amount);
        if fits && (-graph.ceiling..=graph.ceiling).contains(&sum) {
            graph.send(arc, amount);
            graph.excess[node] = T::ZERO;
            graph.excess[arc.head] = sum;
            return;
        }
    }
}
