//! The first phase: routes without a turn.
//!
//! Each exit looks down its row or column for the first source. Shortest first, those sources
//! walk straight out wherever there is room. That routes most of the flow at eight cells a step.

use super::network::Network;
use super::sources::Sources;
use super::tile;
use crate::grid::{ones, Direction, Error};
use crate::memory;
use crate::paths::{End, Slot};

#[derive(Clone, Copy)]
struct Walk {
    length: usize,
    source: Slot,
    direction: Direction,
}

/// Adds straight routes to the empty flow.
pub fn walk_out(network: &mut Network, sources: &Sources) -> Result<(), Error> {
    for tile in 0..network.tiles.len() {
        for direction in Direction::ALL {
            let exits = network.exits(tile, direction);
            if exits != 0 {
                step_out(network, sources, tile, exits, direction)?;
            }
        }
    }
    if network.starts.len() as u64 == sources.total() {
        return Ok(());
    }
    let mut walks = Vec::new();
    for tile in 0..network.tiles.len() {
        for direction in Direction::ALL {
            for bit in ones(network.unused_exits(tile, direction)) {
                if let Some(walk) = Walk::ending_at(network, Slot { tile, bit }, direction) {
                    memory::push(&mut walks, walk)?;
                }
            }
        }
    }
    memory::sort_by_key(&mut walks, |walk| walk.length as u32)?;
    for walk in walks {
        if walk.is_clear(network) {
            walk.take(network);
            network.use_source(sources, walk.source)?;
        }
    }
    Ok(())
}

/// Sources that stand at `exits` need no search. On a thin grid they are nearly all.
fn step_out(
    network: &mut Network,
    sources: &Sources,
    tile: usize,
    exits: u64,
    direction: Direction,
) -> Result<(), Error> {
    let here = &network.tiles[tile];
    let leaving = exits & here.waiting & !here.full(network.capacity);
    network.send(End::Sources, tile, leaving, direction);
    ones(leaving).try_for_each(|bit| network.use_source(sources, Slot { tile, bit }))
}

impl Walk {
    fn ending_at(network: &Network, exit: Slot, direction: Direction) -> Option<Self> {
        let lane = tile::lane(exit.bit, direction);
        let source = network.line(exit.tile, direction.opposite()).find_map(|tile| {
            let waiting = network.tiles[tile].waiting & lane;
            let bit = match direction {
                Direction::North | Direction::West => ones(waiting).next()?,
                Direction::South | Direction::East => waiting.checked_ilog2()? as usize,
            };
            Some(Slot { tile, bit })
        })?;
        let (from, to) = (network.point(source), network.point(exit));
        Some(Self { length: from.x.abs_diff(to.x) + from.y.abs_diff(to.y), source, direction })
    }

    /// The cells of one tile on the way.
    fn stretch(self, tile: usize) -> u64 {
        let part = if tile == self.source.tile { tile::ray } else { tile::lane };
        part(self.source.bit, self.direction)
    }

    /// Two walks never share a hallway, so only the cells can be in the way.
    fn is_clear(self, network: &Network) -> bool {
        let has_room =
            |tile: usize| network.tiles[tile].full(network.capacity) & self.stretch(tile) == 0;
        network.tiles[self.source.tile].waiting & self.source.mask() != 0
            && network.line(self.source.tile, self.direction).all(has_room)
    }

    fn take(self, network: &mut Network) {
        let mut next = Some(self.source.tile);
        while let Some(tile) = next {
            let cells = self.stretch(tile) & network.tiles[tile].cells;
            network.send(End::Sources, tile, cells, self.direction);
            next = network.beside(tile, self.direction);
        }
    }
}
