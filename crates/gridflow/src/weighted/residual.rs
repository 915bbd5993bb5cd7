//! The residual network, with an excess or a deficit at each node.
//!
//! Invariant: pushing along an arc changes the capacity of every cut by the same amount. So the
//! minimum cuts stay the same, whatever is pushed.

use super::amount::Amount;
use super::layout::{Layout, BLOCK};
use super::network::{Edge, Network};
use crate::grid::{Error, Move};
use crate::memory;

/// `SLOTS` is the number of slots, so that loops over them unroll, or 0 for any number. An odd
/// number means split cells.
pub struct Residual<'a, T, const SLOTS: usize> {
    pub layout: &'a Layout,
    offsets: [[isize; BLOCK]; SLOTS],
    /// The amount that stands for an unlimited capacity.
    pub ceiling: T,
    /// By node, then by slot.
    pub capacities: Vec<T>,
    /// By node. A deficit is negative.
    pub excess: Vec<T>,
}

/// What is to be read from the solved network. For a flow, deficits must stay at their cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Cut,
    Flow,
}

/// An arc of the residual network.
#[derive(Clone, Copy)]
pub struct Arc {
    pub tail: usize,
    pub slot: usize,
    pub head: usize,
}

impl<'a, T: Amount, const SLOTS: usize> Residual<'a, T, SLOTS> {
    /// A network without any capacity.
    pub fn new(layout: &'a Layout, ceiling: T) -> Result<Self, Error> {
        Ok(Self {
            layout,
            offsets: std::array::from_fn(|slot| layout.offsets[slot]),
            ceiling,
            capacities: memory::filled(T::ZERO, layout.nodes.saturating_mul(layout.offsets.len()))?,
            excess: memory::filled(T::ZERO, layout.nodes)?,
        })
    }

    /// Copies all capacities from `network`.
    pub fn fill(&mut self, network: &Network) {
        self.fill_arcs(network, |_| true);
        let sources = network.plane(Edge::FromSource);
        let sinks = network.plane(Edge::ToSink);
        self.layout.cells().for_each(|cell| {
            self.excess[cell.entry] = T::from_capacity(sources.at(cell.index), self.ceiling);
            self.excess[cell.exit] -= T::from_capacity(sinks.at(cell.index), self.ceiling);
        });
    }

    /// Copies the capacities of the arcs whose move is wanted.
    pub fn fill_arcs(&mut self, network: &Network, is_wanted: fn(Move) -> bool) {
        let layout = self.layout;
        let slots = self.slots();
        for y in 0..network.shape.rows() {
            for placed in layout.arcs.iter().filter(|placed| is_wanted(placed.by)) {
                let plane = network.plane(placed.edge);
                for cell in layout.row(y, placed.by) {
                    self.capacities[placed.tail(cell) * slots + placed.slot] =
                        self.amount(plane.at(cell.index));
                }
            }
        }
    }

    /// Moves the amounts into a network that is compiled for another number of slots.
    pub fn take<const OTHER: usize>(&mut self) -> Residual<'a, T, OTHER> {
        Residual {
            layout: self.layout,
            offsets: std::array::from_fn(|slot| self.layout.offsets[slot]),
            ceiling: self.ceiling,
            capacities: std::mem::take(&mut self.capacities),
            excess: std::mem::take(&mut self.excess),
        }
    }

    /// Reverses every arc, and swaps excesses and deficits.
    pub fn transpose(&mut self) {
        let slots = self.slots();
        for node in self.layout.inner_nodes() {
            self.excess[node] = -self.excess[node];
            for slot in 0..slots {
                let reverse = self.reverse(self.arc(node, slot));
                if reverse.tail > node {
                    self.capacities.swap(node * slots + slot, reverse.tail * slots + reverse.slot);
                }
            }
        }
    }

    pub fn total_deficit(&self) -> i128 {
        self.excess.iter().map(|&excess| -i128::from(excess.min(T::ZERO).into())).sum()
    }

    /// The finite amount that stands for `capacity`.
    #[inline(always)]
    pub fn amount(&self, capacity: u32) -> T {
        T::from_capacity(capacity, self.ceiling)
    }

    #[inline(always)]
    pub fn slots(&self) -> usize {
        if SLOTS == 0 {
            self.layout.offsets.len()
        } else {
            SLOTS
        }
    }

    #[inline(always)]
    pub fn arc(&self, tail: usize, slot: usize) -> Arc {
        let offsets = if SLOTS == 0 { &self.layout.offsets[slot] } else { &self.offsets[slot] };
        Arc { tail, slot, head: tail.wrapping_add_signed(offsets[tail % BLOCK]) }
    }

    #[inline(always)]
    pub fn reverse(&self, Arc { tail, slot, head }: Arc) -> Arc {
        let is_split = if SLOTS == 0 { self.layout.is_split } else { SLOTS % 2 == 1 };
        Arc { tail: head, slot: slot ^ usize::from(!is_split), head: tail }
    }

    #[inline(always)]
    pub fn capacity(&self, arc: Arc) -> T {
        self.capacities[arc.tail * self.slots() + arc.slot]
    }

    /// Sends `amount` along `arc`. The caller accounts for the excess.
    #[inline(always)]
    pub fn send(&mut self, arc: Arc, amount: T) {
        let slots = self.slots();
        let reverse = self.reverse(arc);
        self.capacities[arc.tail * slots + arc.slot] -= amount;
        self.capacities[reverse.tail * slots + reverse.slot] += amount;
    }
}
