//! What holds for every problem, tried on its library: garbled bytes, families and samples.

#[path = "../../fuzz/src/lib.rs"]
mod fuzz;

use std::sync::Arc;

use clap::ValueEnum;
use gridflow::contest::strict::Lines;
use gridflow::contest::Input;
use gridflow::tool::{input_text, GenOptions, Problem, Random, Test};
use guns::Guns;
use knightmare::Knightmare;
use knights::Knights;
use xtask::folder::inputs;
use xtask::workspace::root;

/// `text` after a few accidents.
fn garble(random: &mut Random, text: &[u8]) -> Vec<u8> {
    const USUAL: &[u8] = b"0123456789 \n\r-.FGPNESW[]{},\"\0\x1a\xff\xfe";
    let mut text = text.to_vec();
    for _ in 0..random.between(1..=3) {
        let first = random.below(text.len() + 1);
        let lost = first..text.len().min(first + random.pick(&[0, 0, 1, 1, 3, 1000]));
        let added = (0..random.pick(&[0, 1, 1, 2, 20])).map(|_| match random.chance(900) {
            true => random.pick(USUAL),
            false => random.below(256) as u8,
        });
        text.splice(lost, added.collect::<Vec<u8>>());
    }
    text
}

test_each!(garbled_inputs_do_no_harm);
fn garbled_inputs_do_no_harm(name: &str) {
    let random = &mut Random::new(1);
    for _ in 0..2000 {
        match name {
            "knights" => {
                fuzz::input::<Knights>(&garble(random, b"2\n3 4 3 2\n0 2 1 1 1 2\n0 5 0 1\n\n"))
            }
            "guns" => {
                fuzz::input::<Guns>(&garble(random, b"3 4\nFPFP\nPFPP\nGFGF\n1 2\nFG\n0 0\n"))
            }
            _ => {
                let games = b"6 6\n4 4 2 2\n6 3\n8 10\n2 3 1 8\ndefence guard\n";
                fuzz::input::<Knightmare>(&garble(random, games));
                fuzz::knightmare_protocol(&garble(random, b"8 8\n1 1 1 3\n2 3\n1 1\n-1 -1\n"));
            }
        }
    }
}

#[test]
fn sound_proofs_of_knights_and_guns_pass_and_garbled_ones_do_no_harm() {
    let routes =
        br#"{"answer":4,"routes":[{"start":[1,1],"moves":"NN"},{"start":[0,2],"moves":"W"},
        {"start":[2,2],"moves":"E"},{"start":[1,3],"moves":"S"}],"cut":{"knights":[],
        "intersections":[[1,1],[0,2],[2,2],[1,3]],"hallways":[]}}"#;
    let pairs =
        br#"{"answer":6,"guns":[[0,2],[1,0],[1,1],[1,2],[3,1],[4,2]],"pairs":[[[2,0],[4,2]]]}"#;
    // A garbled certificate may pass only if it still says the same thing. Each of these has just one
    // valid form within a few edits, apart from its layout and fields that mean nothing.
    let random = &mut Random::new(1);
    let meaning = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes).replace('\u{feff}', "");
        serde_json::Deserializer::from_str(&text)
            .into_iter::<serde_json::Value>()
            .next()
            .unwrap()
            .unwrap()
    };
    let checkers: [fn(&[u8]) -> bool; 2] = [fuzz::knights_certificate, fuzz::guns_certificate];
    for (passes, proof) in checkers.into_iter().zip([&routes[..], pairs]) {
        assert!(passes(proof));
        for garbled in (0..2000).map(|_| garble(random, proof)).filter(|it| passes(it)) {
            assert_eq!(meaning(&garbled), meaning(proof));
        }
    }
}

#[test]
fn a_garbled_knightmare_game_is_won_only_with_the_same_moves() {
    let random = &mut Random::new(1);
    let game = b"BLACK\n2 5\n3 3\n5 4\n";
    assert!(fuzz::knightmare_protocol(game));
    for garbled in
        (0..2000).map(|_| garble(random, game)).filter(|it| fuzz::knightmare_protocol(it))
    {
        let text = String::from_utf8_lossy(&garbled).into_owned();
        let numbers = text.split_ascii_whitespace().skip(1).take(6).map(str::parse::<u8>);
        assert!(numbers.eq([2, 5, 3, 3, 5, 4].map(Ok)), "{text:?}");
    }
}

fn assert_is_valid_and_reads_back<P: Problem>(cases: &[Arc<P::Case>]) {
    let text = input_text::<P>(cases);
    let valid = Lines::validate(Input::of_text(&*text), P::validate);
    assert_eq!(valid, Ok(cases.len() as u64), "{text:.200}");
    let read = P::cases(Input::of_text(text)).map(|next| Arc::new(next.unwrap().case));
    assert!(read.eq(cases.iter().cloned()));
}

fn assert_all_cases_are_valid<P: Problem>(sizes: impl Iterator<Item = usize>) {
    let random = &mut Random::new(1);
    for (size, &family) in
        itertools::iproduct!(sizes.map(Some).chain([None]), P::Family::value_variants())
    {
        let case =
            P::generate(&GenOptions { family, size, cases: 1, flags: Default::default() }, random)
                .unwrap();
        assert_is_valid_and_reads_back::<P>(&[case.into()]);
    }
    for index in 0..P::GROUPS.len() {
        let tests = [
            P::samples(index, random),
            P::hard_tests(index, random),
            P::adversarial_tests(index, random),
        ]
        .map(Result::unwrap);
        for Test { name, cases } in tests.iter().flatten() {
            assert_is_valid_and_reads_back::<P>(cases);
            assert!(cases.iter().all(|case| P::is_in_group(case, index)), "{name}");
        }
        let smaller = tests[0].iter().flat_map(|test| P::smaller(&test.cases[0]).take(10));
        smaller.for_each(|it| assert_is_valid_and_reads_back::<P>(&[it.into()]));
    }
    for &sample in P::STATEMENT_SAMPLES {
        let fixtures = inputs(&root().join("fixtures").join(P::NAME)).unwrap();
        assert!(fixtures.iter().any(|path| std::fs::read_to_string(path).unwrap() == sample));
    }
    assert_eq!(P::GROUPS.iter().map(|group| group.points).sum::<u32>(), 100);
}

test_each!(generated_cases_are_within_the_judges_limits);
fn generated_cases_are_within_the_judges_limits(name: &str) {
    match name {
        "knights" => assert_all_cases_are_valid::<Knights>(0..=50),
        "guns" => assert_all_cases_are_valid::<Guns>(1..70),
        _ => assert_all_cases_are_valid::<Knightmare>([6, 8, 14, 40, 1000].into_iter()),
    }
}
