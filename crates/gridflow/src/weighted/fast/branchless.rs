//! Two collections that take an item under a condition, without a branch.
//!
//! Whether an arc is saturated is unpredictable, and a mispredicted branch costs more than a store.

use crate::grid::Error;
use crate::memory;

/// A set of one node's slots, which yields them in order.
#[derive(Clone, Copy, Default)]
pub struct Slots(u128);

impl Slots {
    #[inline(always)]
    pub fn insert_if(&mut self, slot: usize, condition: bool) {
        self.0 |= u128::from(condition) << slot;
    }
}

impl Iterator for Slots {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// A queue in which each node may be at most once.
pub struct Queue {
    /// A ring with one spare place, where a node that is not taken is written.
    ring: Vec<u32>,
    front: usize,
    back: usize,
}

impl Queue {
    pub fn new(nodes: usize) -> Result<Self, Error> {
        Ok(Self { ring: memory::filled(0, nodes + 1)?, front: 0, back: 0 })
    }

    #[inline(always)]
    pub fn push_if(&mut self, node: usize, condition: bool) {
        self.ring[self.back] = node as u32;
        self.back = self.wrapped(self.back + usize::from(condition));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        (self.front != self.back).then(|| {
            let node = self.ring[self.front];
            self.front = self.wrapped(self.front + 1);
            node as usize
        })
    }

    #[inline(always)]
    fn wrapped(&self, index: usize) -> usize {
        if index == self.ring.len() {
            0
        } else {
            index
        }
    }
}
