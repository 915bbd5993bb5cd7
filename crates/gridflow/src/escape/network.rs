//! The flow on the whole grid, as tiles in reading order.

use super::sources::Sources;
use super::tile::{self, Tile};
use crate::grid::{Direction, Error, Point, Shape};
use crate::memory;
use crate::paths::{corner, End, Slot, SIDE};

/// A valid flow, which grows by whole paths.
#[derive(Clone, Debug)]
pub struct Network {
    pub shape: Shape,
    pub capacity: u64,
    pub tiles: Vec<Tile>,
    /// For each tile, one bit for each direction in which the grid ends.
    borders: Vec<u8>,
    tiles_per_row: usize,
    /// Where each unit of the flow starts.
    pub starts: Vec<Slot>,
}

impl Network {
    /// The empty flow.
    pub fn new(sources: &Sources, capacity: u64) -> Result<Self, Error> {
        let shape = sources.shape();
        let tiles_per_row = shape.columns().div_ceil(SIDE);
        let count = tiles_per_row * shape.rows().div_ceil(SIDE);
        let (mut tiles, borders) = (Vec::new(), memory::filled(0, count)?);
        tiles.try_reserve_exact(count)?;
        let mut network =
            Self { shape, capacity, tiles, borders, tiles_per_row, starts: Vec::new() };
        for y in (0..shape.rows()).step_by(SIDE) {
            for x in (0..shape.columns()).step_by(SIDE) {
                network.add_tile(sources, Point::new(x, y));
            }
        }
        Ok(network)
    }

    fn add_tile(&mut self, sources: &Sources, origin: Point) {
        let (width, index) = (self.shape.columns(), self.tiles.len());
        let (columns, rows) = (width - origin.x, self.shape.rows() - origin.y);
        let cells = corner(columns, rows);
        let waiting = (0..rows.min(SIDE)).fold(0, |all, row| {
            all | (sources.occupied((origin.y + row) * width + origin.x) & 0xff) << (row * SIDE)
        });
        let ends = [origin.y == 0, columns <= SIDE, rows <= SIDE, origin.x == 0];
        self.borders[index] = ends.iter().rev().fold(0, |bits, &end| bits << 1 | u8::from(end));
        self.tiles.push(Tile { cells, waiting: waiting & cells, ..Tile::default() });
        self.recount_exits(index);
    }

    /// The next tile in `direction`, if the grid goes on.
    #[inline(always)]
    pub fn beside(&self, tile: usize, direction: Direction) -> Option<usize> {
        let row = self.tiles_per_row as isize;
        let next = tile.wrapping_add_signed([-row, 1, row, -1][direction as usize]);
        (self.borders[tile] >> direction as usize & 1 == 0).then_some(next)
    }

    #[inline]
    pub fn cell(&self, point: Point) -> Slot {
        let tile = point.y / SIDE * self.tiles_per_row + point.x / SIDE;
        Slot { tile, bit: point.y % SIDE * SIDE + point.x % SIDE }
    }

    #[inline]
    pub fn point(&self, cell: Slot) -> Point {
        let x = cell.tile % self.tiles_per_row * SIDE + cell.bit % SIDE;
        Point::new(x, cell.tile / self.tiles_per_row * SIDE + cell.bit / SIDE)
    }

    /// The tiles from `first` to the border in `direction`.
    #[inline]
    pub fn line(&self, first: usize, direction: Direction) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(first), move |&tile| self.beside(tile, direction))
    }

    /// The cells of a tile that have an exit in `direction`, used or not.
    #[inline]
    pub fn exits(&self, tile: usize, direction: Direction) -> u64 {
        let cells = self.tiles[tile].cells;
        match self.beside(tile, direction) {
            Some(_) => 0,
            None => cells & !tile::step(cells, direction.opposite()),
        }
    }

    #[inline]
    pub fn unused_exits(&self, tile: usize, direction: Direction) -> u64 {
        self.exits(tile, direction) & !self.tiles[tile].leaving[direction as usize]
    }

    fn recount_exits(&mut self, tile: usize) {
        let unused = Direction::ALL.iter().fold(0, |all, &way| all | self.unused_exits(tile, way));
        self.tiles[tile].unused_exits = unused;
    }

    /// Moves one unit from each of `cells` to its neighbour, or out of the grid, as a search
    /// from `end` sees it. A unit that meets flow the other way cancels it.
    #[inline(always)]
    pub fn send(&mut self, end: End, tile: usize, cells: u64, direction: Direction) {
        let (way, back) = (direction as usize, direction.opposite() as usize);
        let here = &mut self.tiles[tile];
        let (leaving, entering) = match end {
            End::Sources => (cells & !here.entering[way], cells & here.entering[way]),
            End::Sinks => (cells & here.leaving[way], cells & !here.leaving[way]),
        };
        here.leaving[way] ^= leaving;
        here.entering[way] ^= entering;
        here.entering[back] ^= tile::step(leaving, direction) & here.cells;
        here.leaving[back] ^= tile::step(entering, direction);
        if let Some(next) = self.beside(tile, direction) {
            self.tiles[next].entering[back] ^= tile::cross(leaving, direction);
            self.tiles[next].leaving[back] ^= tile::cross(entering, direction);
        } else {
            self.recount_exits(tile);
        }
    }

    /// Leads the unit that has arrived at `cell` out through one of its unused exits.
    pub fn use_exit(&mut self, cell: Slot) {
        let is_unused = |way: &Direction| self.unused_exits(cell.tile, *way) & cell.mask() != 0;
        if let Some(way) = Direction::ALL.into_iter().find(is_unused) {
            self.send(End::Sources, cell.tile, cell.mask(), way);
        }
    }

    /// Counts the unit that has just left `cell`.
    pub fn use_source(&mut self, sources: &Sources, cell: Slot) -> Result<(), Error> {
        let count = |ways: [u64; 4]| ways.iter().map(|cells| cells >> cell.bit & 1).sum::<u64>();
        let Tile { leaving, entering, .. } = self.tiles[cell.tile];
        let is_last = || count(leaving) - count(entering) == sources.count(self.point(cell));
        if !sources.has_stack() || is_last() {
            self.tiles[cell.tile].waiting &= !cell.mask();
        }
        Ok(memory::push(&mut self.starts, cell)?)
    }
}
