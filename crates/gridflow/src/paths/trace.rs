//! Recovers the steps of a path from a chain of visits.
//!
//! A search stores which nodes each visit reached, but not how. So the path is recovered backwards,
//! one tile at a time, by repeating the breadth-first search in that tile and walking back through
//! its layers.

use super::residual::{Arcs, End, Link, Nodes, Residual, TileCell, Visit};
use crate::grid::Error;
use crate::memory;

/// The part of a path that one visit covers, including the step that leaves its tile.
pub struct Segment<Steps> {
    pub tile: usize,
    pub steps: Steps,
}

/// An augmenting path. Its buffers are reused for the next one.
pub struct Path<Steps> {
    pub root: TileCell,
    pub goal: TileCell,
    /// From the goal back to the root.
    pub segments: Vec<Segment<Steps>>,
    layers: Vec<Nodes>,
}

impl<Steps> Path<Steps> {
    pub(super) fn new() -> Self {
        let nowhere = TileCell::default();
        Self { root: nowhere, goal: nowhere, segments: Vec::new(), layers: Vec::new() }
    }

    /// Recovers the path that ends in visit number `last`.
    #[inline(always)]
    pub(super) fn trace<const SPLIT: bool, R: Residual<SPLIT, Steps = Steps>>(
        &mut self,
        network: &R,
        end: End,
        visits: &[Visit],
        last: usize,
    ) -> Result<(), Error> {
        self.segments.clear();
        let mut number = last;
        let mut onward = None;
        loop {
            let visit = &visits[number];
            let tile = visit.tile as usize;
            let arcs = network.arcs(tile, end);
            let mut steps = R::NO_STEPS;
            let target = match onward {
                Some(link) => arcs.node_before(link, visit.gained, &mut steps),
                None => {
                    let goals = visit.gained.odds & arcs.goals();
                    self.goal = TileCell::first(tile, goals);
                    Nodes::odds(self.goal.mask())
                }
            };
            let seed = (arcs.shortcut(visit, target, &mut steps))
                .unwrap_or_else(|| self.through_layers(&arcs, visit, target, &mut steps));
            debug_assert_eq!((seed.evens | seed.odds).count_ones(), 1, "a segment has one start");
            debug_assert!(!SPLIT || (seed & !visit.seeds).is_empty(), "a segment starts at a seed");
            memory::push(&mut self.segments, Segment { tile, steps })?;
            if number == 0 {
                self.root = TileCell::first(tile, seed.evens);
                return Ok(());
            }
            onward = Some(Link { tile, heading: visit.heading, seeds: seed });
            number = visit.parent as usize;
        }
    }

    /// Records a shortest path from some seed to the node `target`, and returns that seed.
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
            debug_assert!(!layer.is_empty(), "a flood reaches again what it gained before");
            self.layers.push(layer);
            open = open & !layer;
            layer = arcs.next_layer(layer, open);
        }

        let mut cell = target.evens | target.odds;
        let mut is_odd = target.odds != 0;
        loop {
            if SPLIT && is_odd {
                if cell & visit.seeds.odds != 0 {
                    return Nodes::odds(cell);
                }
                cell = arcs.even_before(cell, layer.evens, steps);
            }
            let Some(earlier) = self.layers.pop() else { return Nodes::evens(cell) };
            cell = arcs.odd_before(cell, earlier.odds, steps);
            debug_assert_eq!(cell.count_ones(), 1, "a step comes from one node");
            layer = earlier;
            is_odd = true;
        }
    }
}
