//! From a chain of visits to the steps of a path.
//!
//! A search keeps only what each visit gained, not how. So the path is recovered backwards, one
//! tile at a time, by flooding the tile again in layers and stepping down through them.

use super::residual::{Arcs, Cell, End, Link, Nodes, Residual};
use super::search::Visit;
use crate::error::Error;
use crate::memory;

/// The part of a path that one visit covers, with the step that leaves its tile.
pub struct Leg<Steps> {
    pub tile: usize,
    pub steps: Steps,
}

/// An augmenting path. Its memory is kept from one to the next.
pub struct Path<Steps> {
    pub end: End,
    pub root: Cell,
    pub goal: Cell,
    /// From the goal back to the root.
    pub legs: Vec<Leg<Steps>>,
    layers: Vec<Nodes>,
}

impl<Steps> Path<Steps> {
    pub(super) fn new(end: End) -> Self {
        let nowhere = Cell::default();
        Self { end, root: nowhere, goal: nowhere, legs: Vec::new(), layers: Vec::new() }
    }

    /// Recovers the path that ends in visit number `last`.
    pub(super) fn trace<const SPLIT: bool, R: Residual<SPLIT, Steps = Steps>>(
        &mut self,
        network: &R,
        visits: &[Visit],
        last: usize,
    ) -> Result<(), Error> {
        self.legs.clear();
        let (mut number, mut onward) = (last, None);
        loop {
            let visit = &visits[number];
            let tile = visit.tile as usize;
            let (arcs, mut steps) = (network.arcs(tile, self.end), R::NO_STEPS);
            let target = match onward {
                Some(link) => arcs.node_before(link, visit.gained, &mut steps),
                None => {
                    let goals = visit.gained.leaves & network.spare(tile, self.end.other());
                    self.goal = Cell::first(tile, goals);
                    Nodes::leaves(self.goal.mask())
                }
            };
            let seed = (arcs.shortcut(visit, target, &mut steps))
                .unwrap_or_else(|| self.through_layers(&arcs, visit, target, &mut steps));
            memory::push(&mut self.legs, Leg { tile, steps })?;
            if number == 0 {
                self.root = Cell::first(tile, seed.entries);
                return Ok(());
            }
            onward = Some(Link { tile, heading: visit.heading, seeds: seed });
            number = visit.parent as usize;
        }
    }

    /// Notes a shortest way from some seed to the node `target`, and returns that seed.
    #[inline(always)]
    fn through_layers<const SPLIT: bool>(
        &mut self,
        arcs: &impl Arcs<SPLIT, Steps = Steps>,
        visit: &Visit,
        target: Nodes,
        steps: &mut Steps,
    ) -> Nodes {
        self.layers.clear();
        let mut open = visit.gained;
        let mut layer = arcs.first_layer(visit.seeds, open);
        while (layer & target).is_empty() {
            self.layers.push(layer);
            open = open & !layer;
            layer = arcs.next_layer(layer, open);
        }

        let (mut cell, mut at_leave) = (target.entries | target.leaves, target.leaves != 0);
        loop {
            if SPLIT && at_leave {
                if cell & visit.seeds.leaves != 0 {
                    return Nodes::leaves(cell);
                }
                cell = arcs.entry_before(cell, layer.entries, steps);
            }
            let Some(earlier) = self.layers.pop() else { return Nodes::entries(cell) };
            cell = arcs.leave_before(cell, earlier.leaves, steps);
            (layer, at_leave) = (earlier, true);
        }
    }
}
