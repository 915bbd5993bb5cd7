//! The Boykov-Kolmogorov algorithm, which keeps its search trees from one path to the next.
//!
//! ```text
//! + → a → b ⇒ c → d → -      One forest grows from the excesses, and one from the deficits. An arc
//!     ↓           ↑          from the first to the second completes a path. Augmenting saturates some
//!     e           f          tree arcs, and the *orphans* below them look for new parents.
//! ```
//!
//! Invariant: between augmentations, each node of a tree has a path to or from its root with spare
//! capacity, and each node with an unsaturated arc out of its forest is active.

use std::cmp::Ordering;

use super::amount::Amount;
use super::branchless::{Queue, Slots};
use super::distances::{Direction, Distances};
use super::residual::{Arc, Residual};
use crate::grid::Error;
use crate::memory;

/// Values of [`Node::slot`] for a node without a parent.
const ROOT: u8 = u8::MAX;
const ORPHAN: u8 = u8::MAX - 1;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Forest {
    #[default]
    Neither,
    Source,
    Sink,
}

#[derive(Clone, Copy, Default)]
struct Node {
    parent: u32,
    /// The slot that leads to the parent.
    slot: u8,
    forest: Forest,
    /// Whether it is in the queue, or the first scan has yet to grow from it.
    is_active: bool,
    /// Whether the first scan grows from it.
    is_in_scan: bool,
    /// The distance from the root, which was right after augmentation number `stamp`.
    depth: u32,
    stamp: u32,
}

pub struct Trees<'a, 'b, T, const SLOTS: usize> {
    graph: &'a mut Residual<'b, T, SLOTS>,
    nodes: Vec<Node>,
    active: Queue,
    orphans: Vec<u32>,
    augmentations: u32,
    /// The steps taken along trees so far.
    steps: usize,
}

/// Whether the shortest path is short enough for the trees to be worth growing: a sixth of a crossing.
pub fn are_useful<T: Amount, const SLOTS: usize>(
    graph: &Residual<T, SLOTS>,
    distances: &mut Distances,
) -> Result<bool, Error> {
    let crossing = (graph.layout.shape.cells() as f64).sqrt() as usize;
    distances.start(&graph.excess, Direction::ToDeficits);
    distances.advance(crossing / 6)?;
    Ok(!distances.labelled_excesses(&graph.excess)?.is_empty())
}

impl<'a, 'b, T: Amount, const SLOTS: usize> Trees<'a, 'b, T, SLOTS> {
    pub fn new(graph: &'a mut Residual<'b, T, SLOTS>) -> Result<Self, Error> {
        let forest_of = |node: usize| match graph.excess[node].cmp(&T::ZERO) {
            Ordering::Less => Forest::Sink,
            Ordering::Equal => Forest::Neither,
            Ordering::Greater => Forest::Source,
        };
        let mut nodes = memory::collect((0..graph.layout.nodes).map(|node| Node {
            slot: ROOT,
            forest: forest_of(node),
            ..Node::default()
        }))?;
        // A root among roots of its own forest has nowhere to grow.
        for node in graph.layout.inner_nodes() {
            let forest = nodes[node].forest;
            let differs =
                |found, slot| found | (nodes[graph.arc(node, slot).head].forest != forest);
            let is_active = (forest != Forest::Neither) & (0..graph.slots()).fold(false, differs);
            nodes[node].is_active = is_active;
            nodes[node].is_in_scan = is_active;
        }
        let mut orphans = Vec::new();
        orphans.try_reserve_exact(nodes.len())?;
        Ok(Self {
            graph,
            active: Queue::new(nodes.len())?,
            nodes,
            orphans,
            augmentations: 0,
            steps: 0,
        })
    }

    /// Augments until no path is left, and returns for each node whether an excess can reach it.
    /// Returns `None` if it gives up, because pseudoflow would be faster.
    pub fn into_source_side(mut self) -> Result<Option<Vec<bool>>, Error> {
        // The first active nodes are found by a scan, so that the queue stays short.
        for node in self.graph.layout.inner_nodes() {
            if self.nodes[node].is_in_scan && !self.grow(node) {
                return Ok(None);
            }
        }
        while let Some(node) = self.active.pop() {
            if !self.grow(node) {
                return Ok(None);
            }
        }
        Ok(Some(memory::collect(self.nodes.iter().map(|node| node.forest == Forest::Source))?))
    }

    /// Grows from an active node, and augments along the paths that it finds. Returns false to give up.
    #[inline(always)]
    fn grow(&mut self, node: usize) -> bool {
        loop {
            let bridge = match self.nodes[node].forest {
                Forest::Neither => None,
                Forest::Source => self.expand(node, Forest::Source),
                Forest::Sink => self.expand(node, Forest::Sink),
            };
            let Some(bridge) = bridge else {
                self.nodes[node].is_active = false;
                return true;
            };
            self.augment(bridge);
            while let Some(orphan) = self.orphans.pop() {
                match self.nodes[orphan as usize].forest {
                    Forest::Source => self.adopt(orphan as usize, Forest::Source),
                    _ => self.adopt(orphan as usize, Forest::Sink),
                }
                // One path can orphan a whole tree.
                if self.is_too_slow() {
                    return false;
                }
            }
        }
    }

    /// Pseudoflow takes as long as a dozen steps for each arc, so the trees get as many. They give
    /// up sooner if each of their first paths costs more than a third of a crossing, √cells / 3 steps.
    #[inline(always)]
    fn is_too_slow(&self) -> bool {
        let cells = self.graph.layout.shape.cells();
        let paths = self.augmentations as usize;
        self.steps > 12 * self.graph.slots() * cells
            || self.steps > cells && paths.saturating_mul(paths) < 9 * cells
            || self.augmentations == u32::MAX
    }

    /// The arc that flow takes if the head of `arc` is a child of its tail.
    #[inline(always)]
    fn carrier(&self, arc: Arc, forest: Forest) -> Arc {
        if forest == Forest::Source {
            arc
        } else {
            self.graph.reverse(arc)
        }
    }

    /// The arc that flow takes between `node` and its parent.
    #[inline(always)]
    fn tree_arc(&self, node: usize, forest: Forest) -> Arc {
        let Node { parent, slot, .. } = self.nodes[node];
        self.carrier(
            self.graph.reverse(Arc { tail: node, slot: slot.into(), head: parent as usize }),
            forest,
        )
    }

    #[inline(always)]
    fn activate(&mut self, node: usize) {
        self.active.push_if(node, !std::mem::replace(&mut self.nodes[node].is_active, true));
    }

    #[inline(always)]
    fn orphan(&mut self, node: usize) {
        // Two parallel arcs may lead to the same child.
        if std::mem::replace(&mut self.nodes[node].slot, ORPHAN) != ORPHAN {
            self.orphans.push(node as u32);
        }
    }

    /// Adds the free neighbours of `node` to its tree, unless it finds an arc between the forests.
    #[inline(always)]
    fn expand(&mut self, node: usize, forest: Forest) -> Option<Arc> {
        let Node { depth, stamp, .. } = self.nodes[node];
        let [mut free, mut foreign] = [Slots::default(); 2];
        for slot in 0..self.graph.slots() {
            let arc = self.graph.arc(node, slot);
            let other = &self.nodes[arc.head];
            let is_open = self.graph.capacity(self.carrier(arc, forest)) != T::ZERO;
            free.insert_if(slot, is_open & (other.forest == Forest::Neither));
            foreign.insert_if(
                slot,
                is_open & (other.forest != Forest::Neither) & (other.forest != forest),
            );
        }
        if let Some(slot) = foreign.next() {
            return Some(self.carrier(self.graph.arc(node, slot), forest));
        }
        for slot in free {
            let arc = self.graph.arc(node, slot);
            let slot = self.graph.reverse(arc).slot as u8;
            let child = &mut self.nodes[arc.head];
            *child = Node { parent: node as u32, slot, forest, depth: depth + 1, stamp, ..*child };
            self.activate(arc.head);
        }
        None
    }

    fn augment(&mut self, bridge: Arc) {
        let amount = self
            .graph
            .capacity(bridge)
            .min(self.bottleneck(bridge.tail, Forest::Source))
            .min(self.bottleneck(bridge.head, Forest::Sink));
        self.graph.send(bridge, amount);
        self.send_along_tree(bridge.tail, Forest::Source, amount);
        self.send_along_tree(bridge.head, Forest::Sink, amount);
        self.augmentations += 1;
    }

    #[inline(always)]
    fn bottleneck(&mut self, mut node: usize, forest: Forest) -> T {
        let mut least = T::new(T::MAX);
        while self.nodes[node].slot != ROOT {
            least = least.min(self.graph.capacity(self.tree_arc(node, forest)));
            node = self.nodes[node].parent as usize;
            self.steps += 1;
        }
        let excess = self.graph.excess[node];
        least.min(excess.max(-excess))
    }

    #[inline(always)]
    fn send_along_tree(&mut self, mut node: usize, forest: Forest, amount: T) {
        while self.nodes[node].slot != ROOT {
            let arc = self.tree_arc(node, forest);
            self.graph.send(arc, amount);
            if self.graph.capacity(arc) == T::ZERO {
                self.orphan(node);
            }
            node = self.nodes[node].parent as usize;
        }
        self.graph.excess[node] -= if forest == Forest::Source { amount } else { -amount };
        if self.graph.excess[node] == T::ZERO {
            self.orphan(node);
        }
    }

    /// Gives `orphan` the parent that is nearest to a root. If there is none, it leaves the forest.
    #[inline(always)]
    fn adopt(&mut self, orphan: usize, forest: Forest) {
        let [mut feeders, mut children, mut candidates] = [Slots::default(); 3];
        for slot in 0..self.graph.slots() {
            let arc = self.graph.arc(orphan, slot);
            let other = &self.nodes[arc.head];
            let is_feeder = (other.forest == forest) & self.can_be_parent(arc, forest);
            let is_child = (other.forest == forest)
                & (other.parent as usize == orphan)
                & (other.slot < ORPHAN);
            feeders.insert_if(slot, is_feeder);
            children.insert_if(slot, is_child);
            candidates.insert_if(slot, is_feeder & !is_child & (other.slot != ORPHAN));
        }
        let mut best = None;
        let mut least = u32::MAX;
        for slot in candidates {
            let arc = self.graph.arc(orphan, slot);
            if let Some(depth) = self.depth(arc.head).filter(|&depth| depth < least) {
                best = Some(arc);
                least = depth;
            }
        }
        self.steps += self.graph.slots();
        if let Some(Arc { head, slot, .. }) = best {
            let node = &mut self.nodes[orphan];
            *node = Node {
                parent: head as u32,
                slot: slot as u8,
                depth: least + 1,
                stamp: self.augmentations,
                ..*node
            };
            return;
        }
        self.nodes[orphan].forest = Forest::Neither;
        for slot in feeders {
            self.activate(self.graph.arc(orphan, slot).head);
        }
        for slot in children {
            self.orphan(self.graph.arc(orphan, slot).head);
        }
    }

    /// Whether there is capacity for the head of `arc` to be the parent of its tail.
    #[inline(always)]
    fn can_be_parent(&self, arc: Arc, forest: Forest) -> bool {
        self.graph.capacity(self.carrier(self.graph.reverse(arc), forest)) != T::ZERO
    }

    /// The distance from `start` to its root, or `None` if it is below an orphan. The depths on the
    /// way are stamped, so that the next call can stop at them.
    #[inline(always)]
    fn depth(&mut self, start: usize) -> Option<u32> {
        let mut node = start;
        let mut climbed = 0;
        let depth = loop {
            let Node { parent, slot, depth, stamp, .. } = self.nodes[node];
            if slot == ORPHAN {
                break None;
            } else if slot == ROOT || stamp == self.augmentations {
                break Some(climbed + depth);
            }
            node = parent as usize;
            climbed += 1;
        };
        self.steps += climbed as usize;
        let mut node = start;
        let depth = depth?;
        for step in 0..climbed {
            let known = &mut self.nodes[node];
            known.depth = depth - step;
            known.stamp = self.augmentations;
            node = known.parent as usize;
        }
        Some(depth)
    }
}
