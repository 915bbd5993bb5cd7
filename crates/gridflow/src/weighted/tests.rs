//! Pseudoflow with and without smoothing, with its invariant asserted on the way.

use super::distances::Distances;
use super::layout::Layout;
use super::residual::Residual;
use super::{pseudoflow, smooth, Edge, Network};
use crate::cpu::FORCE_BASELINE;
use crate::tool::Random;
use crate::{Move, Shape};

#[test]
fn smoothing_is_the_same_without_avx2_and_keeps_the_cut() {
    let random = &mut Random::new(1);
    for moves in [&Move::SIDES[..], &Move::KING, &Move::KING[3..]] {
        let shape = Shape::new(random.between(32..=70), random.between(32..=70)).unwrap();
        let mut network = Network::new(shape, moves).unwrap();
        for edge in network.edges().filter(|&edge| edge != Edge::Through) {
            network.set_with(edge, |_| random.below(100) as u32).unwrap();
        }
        let layout = Layout::new(&network);
        let empty = || Residual::<i16, 0>::new(&layout, i16::MAX / 2).unwrap();
        let [baseline, mut smoothed] = [true, false].map(|is_forced| {
            FORCE_BASELINE.set(is_forced);
            let mut graph = empty();
            smooth::fill(&mut graph, &network).unwrap();
            graph
        });
        assert!(baseline.excess == smoothed.excess && baseline.capacities == smoothed.capacities);

        let mut plain = empty();
        plain.fill(&network);
        let unevenness =
            |excess: &[i16]| excess.iter().map(|&it| i64::from(it).pow(2)).sum::<i64>();
        assert!(2 * unevenness(&smoothed.excess) < unevenness(&plain.excess));
        let source_side = |graph: &mut Residual<i16, 0>| {
            pseudoflow::run(graph, Distances::new(graph).unwrap()).unwrap()
        };
        assert!(source_side(&mut smoothed) == source_side(&mut plain));
    }
}
