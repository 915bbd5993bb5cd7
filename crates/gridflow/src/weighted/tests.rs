//! Pseudoflow with and without smoothing, with its invariant asserted on the way.

use super::distances::Distances;
use super::fast::{smooth, sweep, FirstPhase};
use super::layout::Layout;
use super::residual::{Goal, Residual};
use super::{pseudoflow, Edge, Network};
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
        let empty = || Residual::<i16>::new(&layout, i16::MAX / 2).unwrap();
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
            let mut graph = Residual::<i16>::new(&layout, i16::MAX / 2).unwrap();
            graph.fill(&network);
            let side = source_side(&mut graph, goal);
            (side, graph.total_deficit(), graph.excess.iter().any(|&excess| excess < -3))
        });
        assert!(for_cut.0 == for_flow.0 && for_cut.1 == for_flow.1);
        assert!(for_cut.2 && !for_flow.2, "deficits gather only if a cut is wanted");
    }
}

#[test]
fn each_kind_of_network_gets_its_first_phase_and_a_sweep_leaves_little() {
    let random = &mut Random::new(3);
    for (arc, terminals_per_mille, expected) in [
        (50, 1000, FirstPhase::Smooth),
        (50, 50, FirstPhase::SearchTrees),
        (5, 2, FirstPhase::None),
        (100_000, 1000, FirstPhase::Sweep),
    ] {
        let mut network = Network::new(Shape::new(60, 50).unwrap(), &Move::SIDES).unwrap();
        Move::SIDES.into_iter().for_each(|by| network.fill(by, arc).unwrap());
        for edge in [Edge::FromSource, Edge::ToSink] {
            let capacity =
                |_| u32::from(random.chance(terminals_per_mille)) * random.below(100) as u32;
            network.set_with(edge, capacity).unwrap();
        }
        let layout = Layout::new(&network);
        assert_eq!(FirstPhase::choose(&layout, Goal::Cut), expected);
        if expected == FirstPhase::Sweep {
            let mut graph = Residual::<i32>::new(&layout, 1 << 28).unwrap();
            graph.fill(&network);
            sweep::run(&mut graph, Goal::Cut);
            assert_eq!(graph.excess.iter().filter(|&&excess| excess != 0).count(), 1);
        }
    }
}

fn source_side(graph: &mut Residual<i16>, goal: Goal) -> Vec<bool> {
    pseudoflow::run(graph, Distances::new(graph).unwrap(), goal).unwrap()
}
