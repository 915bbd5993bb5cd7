//! Seeded inputs of about `side`² cells.

use fastrand::Rng;
use gridflow::weighted::{Edge, Network, UNLIMITED};
use gridflow::{CellSet, Move, Point, Shape};

pub fn square(side: usize) -> Shape {
    Shape::new(side, side).unwrap()
}

pub fn board(side: usize, percent_holes: u32) -> CellSet {
    let mut rng = Rng::with_seed(1);
    CellSet::from_fn(square(side), |_| rng.u32(..100) >= percent_holes).unwrap()
}

/// A board that is to be crossed from its first row to its last.
pub struct Crossing {
    pub open: CellSet,
    pub sources: CellSet,
    pub sinks: CellSet,
}

pub fn crossing(side: usize, percent_holes: u32) -> Crossing {
    let row = |y| CellSet::from_fn(square(side), |cell| cell.y == y).unwrap();
    Crossing { open: board(side, percent_holes), sources: row(0), sinks: row(side - 1) }
}

/// About as many cells as the grid has exits.
pub fn scattered(side: usize) -> Vec<Point> {
    let mut rng = Rng::with_seed(1);
    square(side).points().filter(|_| rng.usize(..side) < 4).collect()
}

/// `pull` is positive towards the source, and negative towards the sink.
fn network(
    shape: Shape,
    moves: &[Move],
    mut pull: impl FnMut(Point) -> i64,
    mut arc: impl FnMut(Point, Move) -> u32,
) -> Network {
    let mut network = Network::new(shape, moves).unwrap();
    let pulls = Vec::from_iter(shape.points().map(&mut pull));
    for (edge, sign) in [(Edge::FromSource, 1), (Edge::ToSink, -1)] {
        let capacities = pulls.iter().map(|pull| (sign * pull).clamp(0, UNLIMITED.into()) as u32);
        network.set_all(edge, &Vec::from_iter(capacities)).unwrap();
    }
    for (index, &by) in moves.iter().enumerate() {
        network.set_with(Edge::Move(index), |cell| arc(cell, by)).unwrap();
    }
    network
}

/// Noisy evidence for one of two large regions, at a place given as shares of the sides.
fn evidence(rng: &mut Rng, place: [f64; 3]) -> i64 {
    let wave: f64 = place.iter().map(|share| (9.0 * share).sin()).sum();
    50 * wave.signum() as i64 + rng.i64(-85..=85) + rng.i64(-85..=85)
}

pub fn picture(side: usize) -> Network {
    let mut rng = Rng::with_seed(1);
    let pull =
        |cell: Point| evidence(&mut rng, [cell.x, cell.y, 0].map(|at| at as f64 / side as f64));
    network(square(side), &Move::SIDES, pull, |_, _| 50)
}

pub fn volume(side: usize) -> Network {
    let edge = ((side * side) as f64).cbrt().round() as usize;
    let deeper = Move::new(0, edge as i32);
    let moves = [&Move::SIDES[..], &[deeper, -deeper]].concat();
    let mut rng = Rng::with_seed(1);
    let place =
        |cell: Point| [cell.x, cell.y % edge, cell.y / edge].map(|at| at as f64 / edge as f64);
    let leaves_layer = |cell: Point, by: Move| {
        by.dy.abs() == 1 && (cell.y % edge).wrapping_add_signed(by.dy as isize) >= edge
    };
    let pull = |cell| evidence(&mut rng, place(cell));
    let shape = Shape::new(edge, edge * edge).unwrap();
    network(shape, &moves, pull, |cell, by| if leaves_layer(cell, by) { 0 } else { 26 })
}

/// Every path crosses the grid.
pub fn seam(side: usize) -> Network {
    let mut rng = Rng::with_seed(1);
    let pull = |cell: Point| {
        i64::from(UNLIMITED) * (i64::from(cell.x == 0) - i64::from(cell.x == side - 1))
    };
    network(square(side), &Move::SIDES, pull, |_, _| rng.u32(1..100))
}

/// The same with a capacity for each cell instead.
pub fn guarded(side: usize) -> Network {
    let mut rng = Rng::with_seed(1);
    let mut network = seam(side);
    network.set_with(Edge::Through, |_| rng.u32(1..100)).unwrap();
    (0..4).for_each(|index| network.fill(Edge::Move(index), UNLIMITED).unwrap());
    network
}

/// A closure problem, with a large number for "unlimited".
pub fn wide_arcs(side: usize) -> Network {
    let mut rng = Rng::with_seed(1);
    let strip = Shape::new(side * side / 4, 4).unwrap();
    network(strip, &[Move::new(1, 0), Move::new(0, 1)], |_| rng.i64(-100..=100), |_, _| 1_000_000)
}
