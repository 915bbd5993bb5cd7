//! Sets of nodes at one bit each, and the arcs between them.
//!
//! ```text
//! +-------+-+      A *block* is 64 consecutive nodes, which are usually 8×8 cells. The move east
//! |   a   |b|      keeps `a` in its block, and takes `b` to the next. Each of these two groups
//! +-------+-+      of arcs is followed with one mask and one rotation.
//! ```

use super::amount::Amount;
use super::degree::Degree;
use super::layout::BLOCK;
use super::residual::{Arc, Residual};
use crate::grid::{word_from_fn, Error};
use crate::{cpu, memory};

/// The arcs of one slot that lead from a block to one and the same block.
#[derive(Clone, Copy)]
pub struct ArcGroup {
    pub slot: usize,
    pub reverse_slot: usize,
    /// The distance to the heads, in whole blocks and within a block.
    pub step: isize,
    pub rotation: u32,
    pub tails: u64,
}

/// The groups of all slots. They are the same for every block.
pub fn arc_groups<T: Amount, D: Degree>(graph: &Residual<T, D>) -> Vec<ArcGroup> {
    let mut groups: Vec<ArcGroup> = Vec::new();
    for slot in 0..graph.slots() {
        for tail in 0..BLOCK {
            let arc = graph.arc(tail, slot);
            let step = (arc.head as isize).div_euclid(BLOCK as isize);
            let rotation = (arc.head.wrapping_sub(tail) % BLOCK) as u32;
            let reverse_slot = graph.reverse(arc).slot;
            let is_same =
                |it: &&mut ArcGroup| (it.slot, it.step, it.rotation) == (slot, step, rotation);
            match groups.iter_mut().rfind(is_same) {
                Some(group) => group.tails |= 1 << tail,
                None => {
                    groups.push(ArcGroup { slot, reverse_slot, step, rotation, tails: 1 << tail })
                }
            }
        }
    }
    groups
}

/// The arcs that have spare capacity.
pub struct OpenArcs {
    /// By slot, then by block: the tails.
    tails: Vec<u64>,
    blocks: usize,
}

impl OpenArcs {
    pub fn new<T: Amount, D: Degree>(graph: &Residual<T, D>) -> Result<Self, Error> {
        let blocks = graph.layout.nodes / BLOCK;
        let mut tails = memory::filled(0, blocks * graph.slots())?;
        cpu::vectorized(
            #[inline(always)]
            || {
                let slots = graph.slots();
                for block in 0..blocks {
                    let capacities = &graph.capacities[block * BLOCK * slots..][..BLOCK * slots];
                    for slot in 0..slots {
                        tails[slot * blocks + block] =
                            word_from_fn(|node| capacities[node * slots + slot] != T::ZERO);
                    }
                }
            },
        );
        Ok(Self { tails, blocks })
    }

    /// By block: the nodes whose arc in `slot` is open.
    #[inline(always)]
    pub fn tails(&self, slot: usize) -> &[u64] {
        &self.tails[slot * self.blocks..][..self.blocks]
    }

    #[inline(always)]
    pub fn set(&mut self, arc: Arc, is_open: bool) {
        let tails = &mut self.tails[arc.slot * self.blocks + arc.tail / BLOCK];
        let bit = arc.tail % BLOCK;
        *tails = *tails & !(1 << bit) | u64::from(is_open) << bit;
    }
}
