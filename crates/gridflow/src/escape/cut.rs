//! The minimum cut nearest the sources.
//!
//! It is the boundary of what the waiting sources reach in the residual network, and that
//! region is the same for every maximum flow.

use super::network::Network;
use super::squeeze::Squeeze;
use super::tile;
use crate::error::Error;
use crate::grid::{ones, Direction, Point};
use crate::memory;
use crate::paths::{Cell, End, Guide, Nodes};

/// A hallway or an exit, named from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hallway {
    /// A cell at its end.
    pub from: Point,
    /// The way in which it leaves that cell.
    pub direction: Direction,
}

/// Without its members no other source can leave the grid. Each list is in reading order.
///
/// `sources + capacity × cells + hallways` equals the value of the flow.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cut {
    /// The sources outside the bottleneck, which all escape. A stack is listed once per source.
    pub sources: Vec<Point>,
    /// The full cells of the bottleneck.
    pub cells: Vec<Point>,
    /// The used hallways and exits of the bottleneck, named from its inside.
    pub hallways: Vec<Hallway>,
}

pub fn nearest_the_sources(network: &Network, squeeze: &Squeeze) -> Result<Cut, Error> {
    // What leads to the sources in the reversed network is what they lead to in the real one.
    let reversed = Guide::survey::<true>(network, End::Sinks)?.open;
    let inside = |tile: usize| reversed[tile].reversed();
    let real = |tile, bit| squeeze.real(network.point(Cell { tile, bit }));

    let is_outside = |start: &&Cell| inside(start.tile).entries & start.mask() == 0;
    let outside = network.starts.iter().filter(is_outside);
    let sources = memory::collect(outside.map(|start| real(start.tile, start.bit)))?;
    let mut cut = Cut { sources, ..Cut::default() };
    for tile in 0..network.tiles.len() {
        let Nodes { entries, leaves } = inside(tile);
        for bit in ones(entries & !leaves) {
            memory::push(&mut cut.cells, real(tile, bit))?;
        }
        for direction in Direction::ALL {
            let back = direction.opposite();
            let beyond = network.beside(tile, direction).map_or(0, |next| inside(next).entries);
            for bit in ones(leaves & !(tile::step(entries, back) | tile::cross(beyond, back))) {
                memory::push(&mut cut.hallways, Hallway { from: real(tile, bit), direction })?;
            }
        }
    }
    cut.sources.sort_unstable_by_key(|at| (at.y, at.x));
    cut.cells.sort_unstable_by_key(|at| (at.y, at.x));
    cut.hallways.sort_unstable_by_key(|way| (way.from.y, way.from.x, way.direction));
    Ok(cut)
}
