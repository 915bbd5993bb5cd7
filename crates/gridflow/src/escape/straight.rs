//! The first phase: routes without a turn.
//!
//! For each exit, find the first source in its row or column. Those sources then leave in a
//! straight line, shortest routes first, wherever capacity is left. This finds most of the flow,
//! eight cells at a time.

use super::flow::TiledFlow;
use super::sources::Sources;
use super::tile;
use crate::grid::{ones, Direction, Error};
use crate::memory;
use crate::paths::{End, TileCell};

#[derive(Clone, Copy)]
struct Walk {
    length: usize,
    source: TileCell,
    direction: Direction,
}

/// Adds straight routes to the empty flow.
pub fn walk_out(flow: &mut TiledFlow, sources: &Sources) -> Result<(), Error> {
    let border = memory::collect((0..flow.tiles.len()).filter(|&tile| flow.tiles[tile].ends != 0))?;
    let sides =
        || border.iter().flat_map(|&tile| Direction::ALL.map(|direction| (tile, direction)));
    for (tile, direction) in sides() {
        step_out(flow, sources, tile, direction)?;
    }
    let mut walks = Vec::new();
    if (flow.starts.len() as u64) < sources.total() {
        sides().try_for_each(|(tile, direction)| {
            find_first_sources(flow, tile, direction, &mut walks)
        })?;
    }
    walks.sort_unstable_by_key(|walk| (walk.length, walk.source, walk.direction));
    for walk in walks {
        if walk.is_clear(flow) {
            walk.take(flow);
            flow.use_source(sources, walk.source)?;
        }
    }
    Ok(())
}

/// Routes the sources that stand at an exit. On a thin grid these are nearly all of them.
fn step_out(
    flow: &mut TiledFlow,
    sources: &Sources,
    tile: usize,
    direction: Direction,
) -> Result<(), Error> {
    let here = &flow.tiles[tile];
    let leaving = flow.unused_exits(tile, direction) & here.waiting & !here.full(flow.capacity);
    if leaving != 0 {
        flow.send(End::Sources, tile, leaving, direction);
    }
    ones(leaving).try_for_each(|bit| flow.use_source(sources, TileCell { tile, bit }))
}

/// Finds the first source behind each exit of one side of a tile, for all of them at once.
fn find_first_sources(
    flow: &TiledFlow,
    border: usize,
    direction: Direction,
    walks: &mut Vec<Walk>,
) -> Result<(), Error> {
    let exits = flow.unused_exits(border, direction);
    let mut lanes = ones(exits).fold(0, |all, bit| all | tile::lane(bit, direction));
    let mut line = flow.line(border, direction.opposite());
    while let Some(tile) = line.next().filter(|_| lanes != 0) {
        while flow.tiles[tile].waiting & lanes != 0 {
            let waiting = flow.tiles[tile].waiting & lanes;
            let bit = match direction {
                Direction::North | Direction::West => waiting.trailing_zeros(),
                Direction::South | Direction::East => waiting.ilog2(),
            } as usize;
            let source = TileCell { tile, bit };
            let lane = tile::lane(bit, direction);
            let from = flow.point(source);
            let to = flow.point(TileCell::first(border, exits & lane));
            let length = from.x.abs_diff(to.x) + from.y.abs_diff(to.y);
            memory::push(walks, Walk { length, source, direction })?;
            lanes &= !lane;
        }
    }
    Ok(())
}

impl Walk {
    /// The cells on the way in the source's own tile, and those in each tile after it.
    fn stretches(self) -> [u64; 2] {
        [tile::ray(self.source.bit, self.direction), tile::lane(self.source.bit, self.direction)]
    }

    fn is_clear(self, flow: &TiledFlow) -> bool {
        let [mut cells, lane] = self.stretches();
        let is_free = |tile: usize| {
            let here = &flow.tiles[tile];
            let taken = here.full(flow.capacity) | here.leaving[self.direction as usize];
            taken & std::mem::replace(&mut cells, lane) == 0
        };
        flow.tiles[self.source.tile].waiting & self.source.mask() != 0
            && flow.line(self.source.tile, self.direction).all(is_free)
    }

    /// Two walks never share a hallway, so there is no flow to cancel.
    fn take(self, flow: &mut TiledFlow) {
        let mut tile = self.source.tile;
        let [mut cells, lane] = self.stretches();
        let mut entered = cells & !self.source.mask();
        loop {
            let on_grid = flow.cells(tile);
            let here = &mut flow.tiles[tile];
            here.leaving[self.direction as usize] |= cells & on_grid;
            here.entering[self.direction.opposite() as usize] |= entered & on_grid;
            let Some(next) = flow.neighbour(tile, self.direction) else { break };
            tile = next;
            cells = lane;
            entered = lane;
        }
        flow.recount_ends(tile);
    }
}
