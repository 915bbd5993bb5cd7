//! Breadth-first search in the residual network, from all deficits or from all excesses.
//!
//! ```text
//! 2 1 0 1 2 . .      The search can pause at a depth, and go on from there. Most excess lies
//! . 2 1 2 . . .      close to a deficit, so a shallow search is often enough.
//! ```
//!
//! A level is a list of [blocks], each with one word for its nodes.
//!
//! Invariant: a node has a label if its distance is below the number of levels. The nodes at the
//! next distance are *pending*.

use std::mem;

use super::amount::Amount;
use super::blocks::{self, ArcGroup, OpenArcs};
use super::degree::Degree;
use super::layout::BLOCK;
use super::residual::Residual;
use crate::grid::{ones, word_from_fn, Error};
use crate::{cpu, memory};

/// The label of a node that the search has not reached.
pub const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Finds the nodes that can reach a deficit.
    Deficits,
    /// Finds the nodes that an excess can reach.
    Excesses,
}

#[derive(Clone, Copy, Default)]
struct Block {
    /// The nodes that have a label or are pending.
    seen: u64,
    pending: u64,
}

/// The part of a level that lies in one block.
#[derive(Clone, Copy)]
struct Part {
    block: usize,
    nodes: u64,
}

pub struct Distances {
    /// By node.
    pub labels: Vec<u32>,
    /// By label: how many nodes have it.
    pub counts: Vec<u32>,
    /// Whoever sends flow keeps this up to date.
    pub open: OpenArcs,
    origin: Origin,
    groups: Vec<ArcGroup>,
    blocks: Vec<Block>,
    /// The first `waiting` of these are the blocks with pending nodes. There is one spare place.
    queue: Vec<usize>,
    waiting: usize,
    level: Vec<Part>,
}

impl Distances {
    pub fn new<T: Amount, D: Degree>(graph: &Residual<T, D>) -> Result<Self, Error> {
        let blocks = graph.layout.nodes / BLOCK;
        Ok(Self {
            labels: memory::filled(UNREACHED, graph.layout.nodes)?,
            counts: Vec::new(),
            open: OpenArcs::new(graph)?,
            origin: Origin::Deficits,
            groups: blocks::arc_groups(graph),
            blocks: memory::filled(Block::default(), blocks)?,
            queue: memory::filled(0, blocks + 1)?,
            waiting: 0,
            level: Vec::new(),
        })
    }

    /// Whether every node that can be reached has its label.
    pub fn is_finished(&self) -> bool {
        self.waiting == 0
    }

    /// The nodes that have both a label and an excess, in order.
    pub fn labelled_excesses<T: Amount>(&self, excess: &[T]) -> Result<Vec<u32>, Error> {
        let mut nodes = Vec::new();
        cpu::vectorized(
            #[inline(always)]
            || {
                for (block, excess) in excess.chunks_exact(BLOCK).enumerate() {
                    let Block { seen, pending } = self.blocks[block];
                    let found = seen & !pending & word_from_fn(|node| excess[node] > T::ZERO);
                    nodes.try_reserve(BLOCK)?;
                    ones(found).for_each(|node| nodes.push((block * BLOCK + node) as u32));
                }
                Ok(nodes)
            },
        )
    }

    #[inline(always)]
    pub fn change_label(&mut self, node: usize, old: u32, new: u32) {
        self.labels[node] = new;
        self.counts[old as usize] -= 1;
        self.counts[new as usize] += 1;
    }

    /// Starts a new search. `excess` is that of each node.
    pub fn start<T: Amount>(&mut self, excess: &[T], origin: Origin) {
        self.labels.fill(UNREACHED);
        self.counts.clear();
        self.origin = origin;
        self.waiting = 0;
        cpu::vectorized(
            #[inline(always)]
            || {
                for (block, excess) in excess.chunks_exact(BLOCK).enumerate() {
                    let starts = match origin {
                        Origin::Deficits => word_from_fn(|node| excess[node] < T::ZERO),
                        Origin::Excesses => word_from_fn(|node| excess[node] > T::ZERO),
                    };
                    self.blocks[block] = Block { seen: starts, pending: starts };
                    self.queue[self.waiting] = block;
                    self.waiting += usize::from(starts != 0);
                }
            },
        );
    }

    /// Labels all nodes up to the distance `depth`.
    pub fn advance(&mut self, depth: usize) -> Result<(), Error> {
        cpu::vectorized(
            #[inline(always)]
            || {
                while !self.is_finished() && self.counts.len() <= depth {
                    let nodes = self.label_pending()?;
                    for index in 0..self.groups.len() {
                        // With split cells, a level has only entries or only exits.
                        if self.groups[index].tails & nodes != 0 {
                            self.follow(self.groups[index]);
                        }
                    }
                }
                Ok(())
            },
        )
    }

    /// Makes the pending nodes the next level. Returns the union of its words.
    #[inline(always)]
    fn label_pending(&mut self) -> Result<u64, Error> {
        let queue = &self.queue[..mem::take(&mut self.waiting)];
        let part =
            |&block: &usize| Part { block, nodes: mem::take(&mut self.blocks[block].pending) };
        self.level.clear();
        self.level.try_reserve(queue.len())?;
        self.level.extend(queue.iter().map(part));

        let label = self.counts.len() as u32;
        let mut count = 0;
        let mut union = 0;
        for &Part { block, nodes } in &self.level {
            let labels = &mut self.labels[block * BLOCK..][..BLOCK];
            ones(nodes).for_each(|node| labels[node] = label);
            count += nodes.count_ones();
            union |= nodes;
        }
        memory::push(&mut self.counts, count)?;
        Ok(union)
    }

    /// Makes the new nodes pending to which `group` leads from the level. The loop has no branch that
    /// depends on them, because whether there are any is unpredictable.
    #[inline(always)]
    fn follow(&mut self, group: ArcGroup) {
        let forward = self.open.tails(group.slot);
        let backward = self.open.tails(group.reverse_slot);
        let blocks = &mut self.blocks[..];
        let queue = &mut self.queue[..];
        let mut waiting = self.waiting;
        for &Part { block, nodes } in &self.level {
            let target = block.wrapping_add_signed(group.step);
            let tails = nodes & group.tails;
            let heads = match self.origin {
                Origin::Excesses => (tails & forward[block]).rotate_left(group.rotation),
                Origin::Deficits => tails.rotate_left(group.rotation) & backward[target],
            };
            let Block { seen, pending } = blocks[target];
            let new = heads & !seen;
            blocks[target] = Block { seen: seen | new, pending: pending | new };
            queue[waiting] = target;
            waiting += usize::from((pending == 0) & (new != 0));
        }
        self.waiting = waiting;
    }
}
