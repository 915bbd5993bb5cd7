//! Pseudoflow with and without smoothing, with its invariant asserted on the way.

use super::distances::Distances;
use super::layout::Layout;
use super::residual::{Goal, Residual};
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
        assert!(source_side(&mut smoothed, Goal::Cut) == source_side(&mut plain, Goal::Flow));
    }
}

#[test]
fn deficits_move_to_a_concentrated_surplus_and_the_cut_stays() {
    let random = &mut Random::new(2);
    for most_through in [None, Some(200)] {
        let mut network = Network::new(Shape::new(45, 37).unwrap(), &Move::KING[2..]).unwrap();
        for &by in &Move::KING[2..] {
            network.set_with(by, |_| random.below(40) as u32).unwrap();
        }
        if let Some(most) = most_through {
            network.set_with(Edge::Through, |_| random.below(most) as u32).unwrap();
        }
        network.set_with(Edge::FromSource, |_| 2000 * u32::from(random.chance(10))).unwrap();
        network.fill(Edge::ToSink, 3).unwrap();

        let layout = Layout::new(&network);
        let [for_cut, for_flow] = [Goal::Cut, Goal::Flow].map(|goal| {
            let mut graph = Residual::<i16, 0>::new(&layout, i16::MAX / 2).unwrap();
            graph.fill(&network);
            let side = source_side(&mut graph, goal);
            (side, graph.total_deficit(), graph.excess.iter().any(|&excess| excess < -3))
        });
        assert!(for_cut.0 == for_flow.0 && for_cut.1 == for_flow.1);
        assert!(for_cut.2 && !for_flow.2, "deficits gather only if a cut is wanted");
    }
}

fn source_side(graph: &mut Residual<i16, 0>, goal: Goal) -> Vec<bool> {
    pseudoflow::run(graph, Distances::new(graph).unwrap(), goal).unwrap()
}
