//! The residual network, with an excess or a deficit at each node.
//!
//! Invariant: pushing along an arc changes the capacity of every cut by the same amount. So the
//! minimum cuts stay the same, whatever is pushed.

use std::marker::PhantomData;

use super::amount::Amount;
use super::degree::{AnyDegree, Degree};
use super::layout::{Layout, BLOCK};
use super::network::{Edge, Network};
use crate::grid::{Error, Move};
use crate::memory;

pub struct Residual<'a, T, D = AnyDegree> {
    pub layout: &'a Layout,
    degree: PhantomData<D>,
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

impl<'a, T: Amount, D: Degree> Residual<'a, T, D> {
    /// A network without any capacity.
    pub fn new(layout: &'a Layout, ceiling: T) -> Result<Self, Error> {
        Ok(Self {
            layout,
            degree: PhantomData,
            ceiling,
            capacities: memory::filled(T::ZERO, layout.nodes.saturating_mul(layout.moves.len()))?,
            excess: memory::filled(T::ZERO, layout.nodes)?,
        })
    }

    /// Copies all capacities from `network`.
    pub fn fill(&mut self, network: &Network) {
        self.fill_arcs(network, |_| true);
        let sources = network.capacities(Edge::FromSource);
        let sinks = network.capacities(Edge::ToSink);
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
                let stored = network.capacities(placed.edge);
                for cell in layout.row(y, placed.by) {
                    self.capacities[placed.tail(cell) * slots + placed.slot] =
                        self.amount(stored.at(cell.index));
                }
            }
        }
    }

    /// Moves the amounts into a network that is compiled for another degree.
    pub fn take<Other>(&mut self) -> Residual<'a, T, Other> {
        Residual {
            layout: self.layout,
            degree: PhantomData,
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
        D::slots(self.layout)
    }

    #[inline(always)]
    pub fn arc(&self, tail: usize, slot: usize) -> Arc {
        let offset = self.layout.offsets[tail % BLOCK * self.slots() + slot];
        Arc { tail, slot, head: tail.wrapping_add_signed(offset) }
    }

    /// Each arc from `tail`, with its capacity.
    #[inline(always)]
    pub fn arcs(&self, tail: usize) -> impl DoubleEndedIterator<Item = (Arc, T)> + '_ {
        let slots = self.slots();
        let offsets = &self.layout.offsets[tail % BLOCK * slots..][..slots];
        let capacities = &self.capacities[tail * slots..][..slots];
        offsets.iter().zip(capacities).enumerate().map(move |(slot, (&offset, &capacity))| {
            (Arc { tail, slot, head: tail.wrapping_add_signed(offset) }, capacity)
        })
    }

    #[inline(always)]
    pub fn reverse(&self, Arc { tail, slot, head }: Arc) -> Arc {
        let slot = if D::is_split(self.layout) { slot } else { slot ^ 1 };
        Arc { tail: head, slot, head: tail }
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
