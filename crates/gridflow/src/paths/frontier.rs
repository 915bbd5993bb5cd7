//! The visits that wait for their turn: the cheapest first, and of equals the latest.
//!
//! It is a binary heap with one entry kept outside. A search that is on its way mostly goes on
//! with the best of the visits that it has just added, and that one never touches the heap.

use std::collections::{BinaryHeap, TryReserveError};

/// A rank holds the inverted cost above the visit's number, so the highest rank goes first.
#[derive(Default)]
pub struct Frontier {
    /// The highest rank that was added since the last visit was taken.
    newest: Option<u64>,
    heap: BinaryHeap<u64>,
}

impl Frontier {
    /// Leaves only visit number 0.
    #[inline]
    pub fn restart(&mut self) {
        self.heap.clear();
        self.newest = Some(0);
    }

    #[inline]
    pub fn reserve(&mut self, count: usize) -> Result<(), TryReserveError> {
        self.heap.try_reserve(count)
    }

    #[inline(always)]
    pub fn push(&mut self, cost: u32, visit: usize) {
        let rank = u64::from(!cost) << 32 | visit as u64;
        if let Some(newest) = self.newest {
            self.heap.push(newest.min(rank));
        }
        self.newest = self.newest.max(Some(rank));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let rank = match self.newest.take() {
            Some(newest) => match self.heap.peek_mut() {
                Some(mut top) if *top > newest => std::mem::replace(&mut *top, newest),
                _ => newest,
            },
            None => self.heap.pop()?,
        };
        Some(rank as u32 as usize)
    }
}
