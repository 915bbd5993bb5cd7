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

use super::branchless::{Queue, Slots};
use crate::grid::Error;
use crate::memory;
use crate::weighted::amount::Amount;
use crate::weighted::degree::Degree;
use crate::weighted::distances::{Distances, Origin};
use crate::weighted::residual::{Arc, Residual};

/// Values of [`Node::slot`] for a node without a parent.
const ROOT: u8 = u8::MAX;
const ORPHAN: u8 = u8::MAX - 1;

/// The trees get this many steps for each arc. Where they beat pseudoflow, they need fewer.
const STEPS_PER_ARC: usize = 4;
/// The share of those steps by which the first scan may be behind its even pace.
const SCAN_ALLOWANCE: f32 = 0.05;

/// The forest that a node is in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Side {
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
    side: Side,
    /// Whether it is in the queue, or the first scan has yet to grow from it.
    is_active: bool,
    /// Whether the first scan grows from it.
    is_in_scan: bool,
    /// The distance from the root, which was right after augmentation number `stamp`.
    depth: u32,
    stamp: u32,
}

pub struct Trees<'a, 'b, T, D> {
    graph: &'a mut Residual<'b, T, D>,
    nodes: Vec<Node>,
    active: Queue,
    orphans: Vec<u32>,
    augmentations: u32,
    /// The steps taken along trees so far, and how many they may be by now.
    steps: usize,
    budget: usize,
}

/// Whether the shortest path is short enough for the trees to be worth growing. They walk the whole
/// of each path, which costs more than pseudoflow's shared pushes once it is a sixth of a square
/// grid's side long.
pub fn are_useful<T: Amount, D: Degree>(
    graph: &Residual<T, D>,
    distances: &mut Distances,
) -> Result<bool, Error> {
    let side = (graph.layout.shape.cells() as f64).sqrt() as usize;
    distances.start(&graph.excess, Origin::Deficits);
    distances.advance(side / 6)?;
    Ok(!distances.labelled_excesses(&graph.excess)?.is_empty())
}

impl<'a, 'b, T: Amount, D: Degree> Trees<'a, 'b, T, D> {
    pub fn new(graph: &'a mut Residual<'b, T, D>) -> Result<Self, Error> {
        let side_of = |node: usize| match graph.excess[node].cmp(&T::ZERO) {
            Ordering::Less => Side::Sink,
            Ordering::Equal => Side::Neither,
            Ordering::Greater => Side::Source,
        };
        let mut nodes = memory::collect((0..graph.layout.nodes).map(|node| Node {
            slot: ROOT,
            side: side_of(node),
            ..Node::default()
        }))?;
        // A root among roots of its own forest has nowhere to grow.
        for node in graph.layout.inner_nodes() {
            let side = nodes[node].side;
            let differs = |found, slot| found | (nodes[graph.arc(node, slot).head].side != side);
            let is_active = (side != Side::Neither) & (0..graph.slots()).fold(false, differs);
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
            budget: 0,
        })
    }

    /// Augments until no path is left, and returns for each node whether an excess can reach it.
    /// Returns `None` if it gives up, because pseudoflow would be faster.
    pub fn into_source_side(mut self) -> Result<Option<Vec<bool>>, Error> {
        let whole_budget = STEPS_PER_ARC * self.graph.slots() * self.graph.layout.shape.cells();
        // The first active nodes are found by a scan, so that the queue stays short. Its progress
        // shows early whether the budget will last.
        for node in self.graph.layout.inner_nodes() {
            if self.nodes[node].is_in_scan {
                let progress = node as f32 / self.nodes.len() as f32;
                self.budget = (whole_budget as f32 * (progress + SCAN_ALLOWANCE)) as usize;
                if !self.grow(node) {
                    return Ok(None);
                }
            }
        }
        self.budget = whole_budget;
        while let Some(node) = self.active.pop() {
            if !self.grow(node) {
                return Ok(None);
            }
        }
        Ok(Some(memory::collect(self.nodes.iter().map(|node| node.side == Side::Source))?))
    }

    /// Grows from an active node, and augments along the paths that it finds. Returns false to give up.
    #[inline(always)]
    fn grow(&mut self, node: usize) -> bool {
        loop {
            let bridge = match self.nodes[node].side {
                Side::Neither => None,
                Side::Source => self.expand(node, Side::Source),
                Side::Sink => self.expand(node, Side::Sink),
            };
            let Some(bridge) = bridge else {
                self.nodes[node].is_active = false;
                return true;
            };
            self.augment(bridge);
            while let Some(orphan) = self.orphans.pop() {
                match self.nodes[orphan as usize].side {
                    Side::Source => self.adopt(orphan as usize, Side::Source),
                    _ => self.adopt(orphan as usize, Side::Sink),
                }
                // One path can orphan a whole tree.
                if self.is_too_slow() {
                    return false;
                }
            }
        }
    }

    /// Whether the budget is spent, or the first paths have been too costly: a step for each cell
    /// should find three paths for each row of a square grid.
    #[inline(always)]
    fn is_too_slow(&self) -> bool {
        let cells = self.graph.layout.shape.cells();
        let rows_served = self.augmentations as usize / 3;
        let has_few_paths = rows_served.saturating_mul(rows_served) < cells;
        self.steps > self.budget
            || self.steps > cells && has_few_paths
            || self.augmentations == u32::MAX
    }

    /// The arc that flow takes if the head of `arc` is a child of its tail.
    #[inline(always)]
    fn carrier(&self, arc: Arc, side: Side) -> Arc {
        if side == Side::Source {
            arc
        } else {
            self.graph.reverse(arc)
        }
    }

    /// The arc that flow takes between `node` and its parent.
    #[inline(always)]
    fn tree_arc(&self, node: usize, side: Side) -> Arc {
        let Node { parent, slot, .. } = self.nodes[node];
        self.carrier(
            self.graph.reverse(Arc { tail: node, slot: slot.into(), head: parent as usize }),
            side,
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
    fn expand(&mut self, node: usize, side: Side) -> Option<Arc> {
        let Node { depth, stamp, .. } = self.nodes[node];
        let [mut free, mut foreign] = [Slots::default(); 2];
        for slot in 0..self.graph.slots() {
            let arc = self.graph.arc(node, slot);
            let other = &self.nodes[arc.head];
            let is_open = self.graph.capacity(self.carrier(arc, side)) != T::ZERO;
            free.insert_if(slot, is_open & (other.side == Side::Neither));
            foreign.insert_if(slot, is_open & (other.side != Side::Neither) & (other.side != side));
        }
        if let Some(slot) = foreign.next() {
            return Some(self.carrier(self.graph.arc(node, slot), side));
        }
        for slot in free {
            let arc = self.graph.arc(node, slot);
            let slot = self.graph.reverse(arc).slot as u8;
            let child = &mut self.nodes[arc.head];
            *child = Node { parent: node as u32, slot, side, depth: depth + 1, stamp, ..*child };
            self.activate(arc.head);
        }
        None
    }

    fn augment(&mut self, bridge: Arc) {
        let amount = self
            .graph
            .capacity(bridge)
            .min(self.bottleneck(bridge.tail, Side::Source))
            .min(self.bottleneck(bridge.head, Side::Sink));
        self.graph.send(bridge, amount);
        self.send_along_tree(bridge.tail, Side::Source, amount);
        self.send_along_tree(bridge.head, Side::Sink, amount);
        self.augmentations += 1;
    }

    #[inline(always)]
    fn bottleneck(&mut self, mut node: usize, side: Side) -> T {
        let mut least = T::new(T::MAX);
        while self.nodes[node].slot != ROOT {
            least = least.min(self.graph.capacity(self.tree_arc(node, side)));
            node = self.nodes[node].parent as usize;
            self.steps += 1;
        }
        let excess = self.graph.excess[node];
        least.min(excess.max(-excess))
    }

    #[inline(always)]
    fn send_along_tree(&mut self, mut node: usize, side: Side, amount: T) {
        while self.nodes[node].slot != ROOT {
            let arc = self.tree_arc(node, side);
            self.graph.send(arc, amount);
            if self.graph.capacity(arc) == T::ZERO {
                self.orphan(node);
            }
            node = self.nodes[node].parent as usize;
        }
        self.graph.excess[node] -= if side == Side::Source { amount } else { -amount };
        if self.graph.excess[node] == T::ZERO {
            self.orphan(node);
        }
    }

    /// Gives `orphan` the parent that is nearest to a root. If there is none, it leaves the forest.
    #[inline(always)]
    fn adopt(&mut self, orphan: usize, side: Side) {
        let [mut feeders, mut children, mut candidates] = [Slots::default(); 3];
        for slot in 0..self.graph.slots() {
            let arc = self.graph.arc(orphan, slot);
            let other = &self.nodes[arc.head];
            let is_feeder = (other.side == side) & self.can_be_parent(arc, side);
            let is_child =
                (other.side == side) & (other.parent as usize == orphan) & (other.slot < ORPHAN);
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
        self.nodes[orphan].side = Side::Neither;
        for slot in feeders {
            self.activate(self.graph.arc(orphan, slot).head);
        }
        for slot in children {
            self.orphan(self.graph.arc(orphan, slot).head);
        }
    }

    /// Whether there is capacity for the head of `arc` to be the parent of its tail.
    #[inline(always)]
    fn can_be_parent(&self, arc: Arc, side: Side) -> bool {
        self.graph.capacity(self.carrier(self.graph.reverse(arc), side)) != T::ZERO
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
