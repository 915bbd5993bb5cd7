//! Cell-disjoint paths against ac-library-rs, and the paths against the cut.

use crate::common::Rng;
use ac_library::MfGraph;
use gridflow::disjoint::{max_paths, Ends};
use gridflow::{CellSet, Error, Move, Point, Shape};
use itertools::Itertools;

use crate::common::{for_seeds, sprinkle};

const ENDLESS: usize = 1 << 20;

/// The number of paths, and the cut nearest the sinks. The arcs are reversed for that.
fn oracle(
    open: &CellSet,
    moves: &[Move],
    [sinks, sources]: [&CellSet; 2],
    ends: Ends,
) -> (usize, CellSet) {
    let shape = open.shape();
    let entry = |cell: Point| 2 * (cell.y * shape.columns() + cell.x);
    let source = 2 * shape.cells();
    let sink = 2 * shape.cells() + 1;
    let mut graph = MfGraph::<usize>::new(sink + 1);
    for cell in open {
        let is_shared =
            ends == Ends::Uncuttable && (sources.contains(cell) || sinks.contains(cell));
        graph.add_edge(entry(cell), entry(cell) + 1, if is_shared { ENDLESS } else { 1 });
        graph.add_edge(source, entry(cell), ENDLESS * usize::from(sources.contains(cell)));
        graph.add_edge(entry(cell) + 1, sink, ENDLESS * usize::from(sinks.contains(cell)));
        for to in moves.iter().filter_map(|&by| shape.step(cell, -by)) {
            graph.add_edge(entry(cell) + 1, entry(to), ENDLESS);
        }
    }
    let count = graph.flow(source, sink);
    let side = graph.min_cut(source);
    let is_cut = |cell| open.contains(cell) && side[entry(cell)] && !side[entry(cell) + 1];
    (count, CellSet::from_fn(shape, is_cut).unwrap())
}

#[test]
fn random_boards_and_moves() {
    for_seeds(3000, |rng| {
        let longest = [8, 8, 14, 30][rng.random_range(0..4)];
        let shape = Shape::new(rng.random_range(0..longest), rng.random_range(0..longest)).unwrap();
        let odd = [(); 3].map(|()| Move::new(rng.random_range(-3..=3), rng.random_range(-3..=3)));
        let moves = [&Move::KING[..], &Move::SIDES, &Move::KNIGHT, &odd][rng.random_range(0..4)];
        let open = CellSet::full(shape).unwrap().difference(&sprinkle(rng, shape, 0.5)).unwrap();
        let ends = if rng.random_bool(0.5) { Ends::Cuttable } else { Ends::Uncuttable };
        let [sources, sinks] = [(); 2].map(|()| sprinkle(rng, shape, 0.3));
        let (expected, nearest_cut) = oracle(&open, moves, [&sources, &sinks], ends);
        let found = match max_paths(&open, moves, &sources, &sinks, ends) {
            Err(Error::Inseparable { point }) => {
                return assert!(expected >= ENDLESS && sinks.contains(point))
            }
            found => found.unwrap(),
        };

        let paths = found.paths().unwrap();
        let cut = found.min_cut().unwrap();
        assert_eq!([found.count(), paths.len(), cut.len()], [expected; 3]);
        assert_eq!(cut, nearest_cut, "{moves:?}");
        let is_move = |from, to| moves.iter().any(|&by| shape.step(from, by) == Some(to));
        for path in &paths {
            assert!(sources.contains(path[0]) && sinks.contains(path[path.len() - 1]));
            assert!(path.iter().tuple_windows().all(|(&from, &to)| is_move(from, to)));
            assert!(path.iter().all(|&cell| open.contains(cell)));
        }
        let shared = usize::from(ends == Ends::Uncuttable);
        assert!(paths.iter().flat_map(|path| &path[shared..path.len() - shared]).all_unique());
        assert!(shared == 0 || cut.iter().all(|at| !sources.contains(at) && !sinks.contains(at)));
        assert_eq!(oracle(&open.difference(&cut).unwrap(), moves, [&sources, &sinks], ends).0, 0);
    });
}

#[test]
fn misuse_is_a_typed_error() {
    let [small, large] =
        [9, 70].map(|side| CellSet::full(Shape::new(side, side).unwrap()).unwrap());
    let mismatch = max_paths(&small, &Move::KING, &small, &large, Ends::Cuttable);
    assert!(matches!(mismatch, Err(Error::ShapeMismatch { .. })));
    let many = (0..64).map(|dy| Move::new(2, dy)).collect_vec();
    let count =
        |moves| max_paths(&large, moves, &large, &large, Ends::Cuttable).map(|it| it.count());
    assert_eq!(count(&many), Err(Error::TooManyMoves { limit: 63 }));
    assert_eq!(count(&many[1..]), Ok(70 * 70));
    assert_eq!(count(&[Move::new(i32::MIN, i32::MAX)]), Ok(70 * 70));
}
