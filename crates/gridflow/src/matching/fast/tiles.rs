//! The matching of one component in 8×8 tiles, on which single searches find the last paths.
//!
//! The left cells are the sources and the right cells the sinks.

use std::array::from_fn;

use super::plane::Plane;
use super::rounds::Planes;
use super::shifts::{any, ByMove, Shifts, MAX_MOVES};
use crate::grid::{first_bits, Error, Move};
use crate::matching::component::Component;
use crate::paths::{self, End, Labels, Path, SIDE};
use crate::{cpu, memory};

/// All that a search from one side needs of a tile.
///
/// Move `i` of a right cell undoes move `i` of a left one.
#[derive(Clone, Copy)]
pub struct TileArcs {
    /// By move: the cells of that side from which it is an edge.
    pub edges: ByMove,
    /// By move: the cells of the other side whose mate is that move away.
    pub mates: ByMove,
}

pub struct TiledMatching<H> {
    /// By [`End`], then by tile.
    pub arcs: [Vec<TileArcs>; 2],
    /// By tile, then by [`End`]: the cells that have an edge and no mate.
    pub free: Vec<[u64; 2]>,
    pub tiles_per_row: usize,
    pub shifts: H,
}

const LEFT: usize = End::Sources as usize;

impl<H: Shifts> TiledMatching<H> {
    /// Makes the matching maximum, given the component's moves.
    pub fn maximize(
        planes: &mut Planes,
        component: &Component,
        moves: &[Move],
    ) -> Result<(), Error> {
        let mut matching = cpu::vectorized(
            #[inline(always)]
            || Self::new(planes, component, moves),
        )?;
        let labels = Labels::new(&matching, End::Sinks)?;
        paths::maximize(&mut matching, labels, Self::augment)?;
        for (index, plane) in planes.mates.iter_mut().enumerate() {
            write_tiles(plane, component, |tile| matching.arcs[LEFT][tile].mates[index]);
        }
        Ok(())
    }

    #[inline(always)]
    fn new(planes: &Planes, component: &Component, moves: &[Move]) -> Result<Self, Error> {
        let tiles_per_row = component.columns.div_ceil(SIDE);
        let count = tiles_per_row * component.rows.div_ceil(SIDE);
        let empty = TileArcs { edges: [0; MAX_MOVES], mates: [0; MAX_MOVES] };
        let mut lefts = memory::filled(empty, count)?;
        let mut rights = memory::filled(empty, count)?;
        for (index, &offset) in planes.offsets.iter().enumerate() {
            let edges = &planes.edges[index];
            let mates = &planes.mates[index];
            read_tiles(edges, 0, component, |tile, cells| lefts[tile].edges[index] = cells);
            read_tiles(mates, 0, component, |tile, cells| lefts[tile].mates[index] = cells);
            read_tiles(edges, -offset, component, |tile, cells| rights[tile].edges[index] = cells);
            read_tiles(mates, offset, component, |tile, cells| rights[tile].mates[index] = cells);
        }
        let free = |(left, right): (&TileArcs, &TileArcs)| {
            [any(&left.edges) & !any(&right.mates), any(&right.edges) & !any(&left.mates)]
        };
        let free = memory::collect(lefts.iter().zip(&rights).map(free))?;
        Ok(Self { arcs: [lefts, rights], free, tiles_per_row, shifts: H::new(moves) })
    }

    /// Every cell of the path gets a new mate, so there is nothing to undo.
    #[inline(always)]
    fn augment(&mut self, end: End, path: &Path<ByMove>) -> Result<(), Error> {
        for segment in &path.segments {
            self.pair(end, segment.tile, &segment.steps);
        }
        self.free[path.root.tile][end as usize] &= !path.root.mask();
        self.free[path.goal.tile][end.other() as usize] &= !path.goal.mask();
        Ok(())
    }

    /// Matches cells on the side of `end`, given by move, with those that their moves lead to.
    #[inline(always)]
    fn pair(&mut self, end: End, tile: usize, cells: &ByMove) {
        self.arcs[end.other() as usize][tile].rematch(cells);
        for shift in self.shifts.of(end) {
            let mates = shift.each_forward(cells);
            if any(&mates) != 0 {
                self.arcs[end as usize][shift.target_tile(tile, self.tiles_per_row)]
                    .rematch(&mates);
            }
        }
    }
}

impl TileArcs {
    /// Sets the mates of `cells`, which are given by move, and replaces any that they had.
    #[inline(always)]
    fn rematch(&mut self, cells: &ByMove) {
        let all = any(cells);
        self.mates = from_fn(|index| self.mates[index] & !all | cells[index]);
    }
}

/// Calls `put` with each tile of `plane`, after shifting the plane back by `offset`.
#[inline(always)]
fn read_tiles(
    plane: &Plane,
    offset: isize,
    component: &Component,
    mut put: impl FnMut(usize, u64),
) {
    for_each_strip(
        component,
        #[inline(always)]
        |first, rows, width, first_tile| {
            let mut words = [0; 8];
            for (y, word) in words.iter_mut().enumerate().take(rows) {
                *word = plane.window((first + y * component.columns) as isize + offset)
                    & first_bits(width);
            }
            transpose(&mut words);
            (0..width.div_ceil(SIDE))
                .zip(words)
                .for_each(|(number, cells)| put(first_tile + number, cells));
        },
    );
}

/// Replaces the contents of `plane` with the given tiles.
fn write_tiles(plane: &mut Plane, component: &Component, tile: impl Fn(usize) -> u64) {
    plane.clear();
    for_each_strip(component, |first, rows, width, first_tile| {
        let mut words =
            from_fn(|number| if number * SIDE < width { tile(first_tile + number) } else { 0 });
        transpose(&mut words);
        (0..rows).for_each(|y| plane.insert(first + y * component.columns, words[y]));
    });
}

/// Calls `work` for each run of up to eight tiles in a row, with the index of its first cell, its
/// height and width in cells, and the number of its first tile.
#[inline(always)]
fn for_each_strip(
    &Component { columns, rows, .. }: &Component,
    mut work: impl FnMut(usize, usize, usize, usize),
) {
    for y in (0..rows).step_by(SIDE) {
        for x in (0..columns).step_by(64) {
            work(
                y * columns + x,
                SIDE.min(rows - y),
                64.min(columns - x),
                y / SIDE * columns.div_ceil(SIDE) + x / SIDE,
            );
        }
    }
}

/// Transposes an 8×8 matrix of bytes, which turns eight rows into eight tiles and back. It swaps the
/// off-diagonal quarters of the whole, then of each quarter, and then of each 2×2 square.
#[inline(always)]
fn transpose(words: &mut [u64; 8]) {
    let mut swap = |size: usize, low_halves: u64, uppers: [usize; 4]| {
        for upper in uppers {
            let swapped = (words[upper] >> (8 * size) ^ words[upper + size]) & low_halves;
            words[upper] ^= swapped << (8 * size);
            words[upper + size] ^= swapped;
        }
    };
    swap(4, 0x0000_0000_ffff_ffff, [0, 1, 2, 3]);
    swap(2, 0x0000_ffff_0000_ffff, [0, 1, 4, 5]);
    swap(1, 0x00ff_00ff_00ff_00ff, [0, 2, 4, 6]);
}
