//! The flow on the whole grid, as tiles in reading order.

use super::sources::Sources;
use super::tile::{self, Tile};
use crate::grid::{first_bits, ones, Direction, Error, Point, Shape};
use crate::memory;
use crate::paths::{corner, End, TileCell, SIDE};

/// A valid flow, which grows by whole paths.
#[derive(Clone, Debug)]
pub struct TiledFlow {
    pub shape: Shape,
    pub capacity: u64,
    pub tiles: Vec<Tile>,
    /// By tile. It is empty if only the border takes routes.
    pub sinks: Vec<u64>,
    /// For each tile, one bit for each direction in which the grid ends.
    borders: Vec<u8>,
    tiles_per_row: usize,
    /// Where each unit of the flow starts.
    pub starts: Vec<TileCell>,
}

impl TiledFlow {
    /// The empty flow, with no walls and with the border open.
    pub fn new(sources: &Sources, capacity: u64) -> Result<Self, Error> {
        let shape = sources.shape();
        let tiles_per_row = shape.columns().div_ceil(SIDE);
        let count = tiles_per_row * shape.rows().div_ceil(SIDE);
        let tiles = memory::filled(Tile::default(), count)?;
        let mut borders = memory::filled(0, count)?;
        let mut mark = |tile: usize, way: Direction| borders[tile] |= 1 << way as usize;
        for tile in 0..tiles_per_row.min(count) {
            mark(tile, Direction::North);
            mark(count - 1 - tile, Direction::South);
        }
        for tile in (0..count).step_by(tiles_per_row.max(1)) {
            mark(tile, Direction::West);
            mark(count - 1 - tile, Direction::East);
        }
        let mut flow = Self {
            shape,
            capacity,
            tiles,
            sinks: Vec::new(),
            borders,
            tiles_per_row,
            starts: Vec::new(),
        };
        split_into_tiles(
            shape,
            |first| sources.occupied(first),
            |tile, cells| flow.tiles[tile].waiting |= cells,
        );
        (0..count).for_each(|tile| flow.recount_ends(tile));
        Ok(flow)
    }

    /// The cells of a tile that are on the grid.
    #[inline(always)]
    pub fn cells(&self, tile: usize) -> u64 {
        let side = |way, length: usize| {
            self.neighbour(tile, way).map_or((length - 1) % SIDE + 1, |_| SIDE)
        };
        match self.borders[tile] {
            0 => u64::MAX,
            _ => corner(
                side(Direction::East, self.shape.columns()),
                side(Direction::South, self.shape.rows()),
            ),
        }
    }

    /// The next tile in `direction`, if the grid goes on.
    #[inline(always)]
    pub fn neighbour(&self, tile: usize, direction: Direction) -> Option<usize> {
        let row = self.tiles_per_row as isize;
        let next = tile.wrapping_add_signed([-row, 1, row, -1][direction as usize]);
        (self.borders[tile] >> direction as usize & 1 == 0).then_some(next)
    }

    #[inline]
    pub fn cell(&self, point: Point) -> TileCell {
        let tile = point.y / SIDE * self.tiles_per_row + point.x / SIDE;
        TileCell { tile, bit: point.y % SIDE * SIDE + point.x % SIDE }
    }

    #[inline]
    pub fn point(&self, cell: TileCell) -> Point {
        let x = cell.tile % self.tiles_per_row * SIDE + cell.bit % SIDE;
        Point::new(x, cell.tile / self.tiles_per_row * SIDE + cell.bit / SIDE)
    }

    /// The tiles from `first` to the border in `direction`.
    #[inline]
    pub fn line(&self, first: usize, direction: Direction) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(Some(first), move |&tile| self.neighbour(tile, direction))
    }

    /// The cells of a tile that have an exit in `direction` which is open and unused.
    #[inline]
    pub fn unused_exits(&self, tile: usize, direction: Direction) -> u64 {
        if self.neighbour(tile, direction).is_some() {
            return 0;
        }
        let cells = self.cells(tile);
        cells
            & !tile::step(cells, direction.opposite())
            & !self.tiles[tile].leaving[direction as usize]
    }

    #[inline]
    pub fn recount_ends(&mut self, tile: usize) {
        let mut ends = self.sinks.get(tile).copied().unwrap_or(0);
        if self.borders[tile] != 0 {
            Direction::ALL.into_iter().for_each(|way| ends |= self.unused_exits(tile, way));
        }
        self.tiles[tile].ends = ends;
    }

    /// Recomputes which sinks of a tile are full. A sink's load is its inflow plus its own sources.
    pub fn recount_sinks(&mut self, sources: &Sources, tile: usize) {
        let inflow = self.tiles[tile].inflow();
        let load = |bit| {
            sources
                .count(self.point(TileCell { tile, bit }))
                .saturating_add(tile::count(inflow, bit))
        };
        let full = ones(self.sinks[tile]).filter(|&bit| load(bit) >= self.capacity);
        self.tiles[tile].full_sinks = full.map(|bit| 1 << bit).sum();
    }

    /// Moves one unit from each of `cells` to its neighbour, or out of the grid, as a search
    /// from `end` sees it. A unit that meets flow the other way cancels it.
    #[inline(always)]
    pub fn send(&mut self, end: End, tile: usize, cells: u64, direction: Direction) {
        let way = direction as usize;
        let back = direction.opposite() as usize;
        let on_grid = self.cells(tile);
        let here = &mut self.tiles[tile];
        let (leaving, entering) = match end {
            End::Sources => (cells & !here.entering[way], cells & here.entering[way]),
            End::Sinks => (cells & here.leaving[way], cells & !here.leaving[way]),
        };
        here.leaving[way] ^= leaving;
        here.entering[way] ^= entering;
        here.entering[back] ^= tile::step(leaving, direction) & on_grid;
        here.leaving[back] ^= tile::step(entering, direction);
        if let Some(next) = self.neighbour(tile, direction) {
            self.tiles[next].entering[back] ^= tile::cross(leaving, direction);
            self.tiles[next].leaving[back] ^= tile::cross(entering, direction);
        } else {
            self.recount_ends(tile);
        }
    }

    /// Sends the unit that has arrived at `cell` out through an unused exit, if the cell has one.
    pub fn use_exit(&mut self, cell: TileCell) {
        let is_unused = |way: &Direction| self.unused_exits(cell.tile, *way) & cell.mask() != 0;
        if let Some(way) = Direction::ALL.into_iter().find(is_unused) {
            self.send(End::Sources, cell.tile, cell.mask(), way);
        }
    }

    /// Counts the unit that has just left `cell`.
    pub fn use_source(&mut self, sources: &Sources, cell: TileCell) -> Result<(), Error> {
        let Tile { leaving, entering, .. } = self.tiles[cell.tile];
        let gone = || tile::count(leaving, cell.bit) - tile::count(entering, cell.bit);
        let is_last = || gone() == sources.count(self.point(cell));
        if !sources.has_duplicates() || is_last() {
            self.tiles[cell.tile].waiting &= !cell.mask();
        }
        Ok(memory::push(&mut self.starts, cell)?)
    }
}

/// Cuts a set of cells into tiles. `window` gives the 64 cells from a number in reading order on,
/// and `put` gets a tile's number with some of its cells.
#[inline]
pub fn split_into_tiles(
    shape: Shape,
    window: impl Fn(usize) -> u64,
    mut put: impl FnMut(usize, u64),
) {
    let columns = shape.columns();
    for y in 0..shape.rows() {
        for x in (0..columns).step_by(64) {
            let mut cells = window(y * columns + x) & first_bits(columns - x);
            let mut tile = y / SIDE * columns.div_ceil(SIDE) + x / SIDE;
            while cells != 0 {
                put(tile, (cells & 0xff) << (y % SIDE * SIDE));
                cells >>= SIDE;
                tile += 1;
            }
        }
    }
}
