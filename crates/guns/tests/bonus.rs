//! The bonus question, against brute force and against its own checker.

use gridflow::scan::Position;
use gridflow::tool::json::Json;
use gridflow::tool::{Optimum, Random, Rejection, Verified};
use gridflow::{CellSet, Point, Shape};
use guns::bonus::board::Colour;
use guns::bonus::search::{approach, exhaust, is_exhaustive};
use guns::bonus::Placement;
use guns::generate::{conflict_free, tiny, Family};
use guns::solve::Map;
use itertools::{iproduct, Itertools};
use serde_json::{json, Value};

/// Tries a gun, a protector and nothing on every free cell, by the rules as stated.
fn brute_force(map: &Map) -> usize {
    let shape = map.shape();
    let free = map.free.iter().collect_vec();
    let in_range = |(a, b): &(Point, Point)| a.x.abs_diff(b.x) == 2 && a.y.abs_diff(b.y) == 2;
    let lines = shape
        .points()
        .collect_vec()
        .into_iter()
        .tuple_combinations()
        .filter(in_range)
        .collect_vec();
    let index = |cell: Point| cell.y * shape.columns() + cell.x;
    let given = |cell: Point| if map.guns.contains(cell) { b'G' } else { b'P' };
    let mut letters = shape.points().map(given).collect_vec();
    let counts = (0..3_usize.pow(free.len() as u32)).filter_map(|code| {
        for (digit, &cell) in (0..).zip(&free) {
            letters[index(cell)] = b"FGP"[code / 3_usize.pow(digit) % 3];
        }
        let attack = |&(a, b): &(Point, Point)| {
            let a = index(a);
            let b = index(b);
            letters[a] == b'G' && letters[b] == b'G' && letters[a.midpoint(b)] != b'P'
        };
        let guns = free.iter().filter(|&&cell| letters[index(cell)] == b'G');
        (!lines.iter().any(attack)).then(|| guns.count())
    });
    counts.max().unwrap()
}

fn verify(map: &Map, certificate: &Value) -> Result<Verified, Rejection> {
    let start = Position { line: 1, column: 1 };
    guns::verify::bonus::certificate(map, &Json { text: certificate.to_string().into(), start })
}

fn verdict(map: &Map, certificate: &Value) -> Result<Optimum, Rejection> {
    let (Verified::Proven(shown) | Verified::Unproven { claimed: shown, .. }) =
        verify(map, certificate)?;
    Ok(shown)
}

/// Solves `map`, and checks the placement and that each of some of its protectors is needed.
fn solve(map: &Map) -> Optimum {
    let solution = Placement::new(map, 1, &|_| ()).unwrap();
    let certificate = certificate_of(&solution);
    let verified = verify(map, &certificate);
    let is_searched = is_exhaustive(map.shape())
        && matches!(verified, Ok(Verified::Unproven { claimed, .. }) if claimed == solution.optimum());
    assert!(is_searched || verified == Ok(Verified::Proven(solution.optimum())), "{verified:?}");
    for index in 0..solution.protectors.len().min(5) {
        let mut spoiled = certificate.clone();
        spoiled["protectors"].as_array_mut().unwrap().remove(index);
        assert!(
            matches!(verdict(map, &spoiled), Err(Rejection::Wrong(why)) if why.contains("attack"))
        );
    }
    solution.optimum()
}

#[test]
fn tiny_maps_agree_with_brute_force() {
    let mut binding = 0;
    for seed in 0..3000 {
        // A few free cells of one colour, since scattered ones would seldom be three in a row.
        let mut random = Random::new(seed);
        let shape = Shape::new(random.between(3..=5), random.between(3..=5)).unwrap();
        let mut is_kept =
            |cell: Point| random.chance([850, 50][(cell.x + cell.y + seed as usize) % 2]);
        let mut protectors = CellSet::from_fn(shape, |cell| !is_kept(cell)).unwrap();
        let map = loop {
            let map = conflict_free(protectors.clone(), |_| random.chance(150)).unwrap();
            let Some(surplus) = map.free.iter().nth(8) else { break map };
            protectors.insert(surplus).unwrap();
        };
        let optimum = brute_force(&map);
        assert_eq!(solve(&map), Optimum::from(optimum), "seed {seed}");
        binding += usize::from(optimum < map.free.len());
    }
    assert!(binding > 1500, "{binding}");
}

#[test]
fn empty_maps_have_their_known_optima() {
    for (side, optimum) in [(1, 1), (10, 70), (16, 176)] {
        assert_eq!(
            solve(&Family::Empty.map(&mut Random::new(0), side).unwrap()),
            Optimum::from(optimum)
        );
    }
}

#[test]
fn prices_and_sweeps_bracket_the_exhaustive_optimum() {
    for (seed, colour) in iproduct!(0..150, Colour::BOTH) {
        let map = tiny(&mut Random::new(seed), 15).unwrap();
        let exact = exhaust(&map, colour).unwrap();
        let found = approach(&map, colour, 1, || ()).unwrap();
        assert!(found.board.added() <= exact.bound && exact.bound <= found.bound, "seed {seed}");
        assert!(found.bound - found.board.added() <= 1, "seed {seed}");
    }
}

#[test]
fn larger_maps_get_a_legal_placement_within_a_hundredth_of_the_bound() {
    for (family, side) in
        [(Family::ProtectorsSome, 61), (Family::ArmedMany, 50), (Family::Thin, 330)]
    {
        let Optimum { low, high } = solve(&family.map(&mut Random::new(1), side).unwrap());
        assert!(100 * (high - low) <= low, "{family:?}: {low}..{high}");
    }
}

#[test]
fn false_claims_are_rejected_for_their_reason() {
    let map = Family::Empty.map(&mut Random::new(0), 3).unwrap();
    let certificate = |guns: Value, protectors: Value| json!({"answer": 2, "guns": guns, "protectors": protectors});
    for (guns, protectors, expected) in [
        (json!([[0, 0], [2, 2]]), json!([]), "the guns at (0, 0) and (2, 2) attack each other"),
        (json!([[0, 0], [1, 1]]), json!([[1, 1]]), "(1, 1) holds both a gun and a protector"),
        (json!([[0, 0], [2, 2]]), json!([[3, 3]]), "the protector at (3, 3) is off the map"),
    ] {
        assert_eq!(
            verdict(&map, &certificate(guns, protectors)),
            Err(Rejection::Wrong(expected.into()))
        );
    }
    for (answer, is_right) in
        [("8", true), ("7..9", true), ("7", false), ("9..10", false), ("9..7", false)]
    {
        assert_eq!(Optimum::from(8).judge(answer, true).is_ok(), is_right, "{answer}");
    }
}

/// The bound as the docs define it, by merging lists of cells. `None` if a price is not allowed.
fn naive_bound(map: &Map, unit: i64, prices: &[[i64; 4]]) -> Option<i64> {
    let mut groups = map.free.iter().map(|cell| vec![cell]).collect_vec();
    let mut priced = Vec::new();
    for &[row, column, slope, y] in prices {
        let cell =
            |steps: i64| Point::new((column + steps * slope) as usize, (row + steps) as usize);
        let three = [-1, 0, 1].map(cell);
        let guns = three.iter().filter(|&&at| map.guns.contains(at)).count();
        let free = three.into_iter().filter(|&at| map.free.contains(at)).collect_vec();
        if y < 0 || slope.abs() != 1 || free.is_empty() || free.len() + guns < 3 {
            return None;
        } else if y > 0 {
            let is_joined = |group: &mut Vec<Point>| free.iter().any(|at| group.contains(at));
            let joined = groups.extract_if(.., is_joined).concat();
            groups.push(joined);
            priced.push((free, (2 - guns as i64) * y, y));
        }
    }
    let share = |cell: &Point| {
        let paid = priced.iter().filter(|(free, ..)| free[0] == *cell).map(|(_, paid, _)| paid);
        let cost = priced.iter().filter(|(free, ..)| free.contains(cell)).map(|(.., y)| y);
        paid.sum::<i64>() + (unit - cost.sum::<i64>()).max(0)
    };
    Some(groups.iter().map(|group| group.iter().map(share).sum::<i64>() / unit).sum())
}

#[test]
fn spoiled_prices_pass_only_if_the_bound_still_follows() {
    let mut passed = 0;
    let mut rejected = 0;
    for seed in 0..100 {
        let random = &mut Random::new(seed);
        let map = tiny(random, 9).unwrap();
        let mut certificate = certificate_of(&Placement::new(&map, 1, &|_| ()).unwrap());
        let [unit, bound] = ["unit", "bound"].map(|field| certificate[field].as_i64().unwrap());
        let prices: Vec<[i64; 4]> = serde_json::from_value(certificate["prices"].take()).unwrap();
        for attempt in (0..20).filter(|_| !prices.is_empty()) {
            let mut prices = prices.clone();
            let field = random.pick(&[0, 1, 2, 3, 3, 3]);
            let change = random.pick(&[-2, -1, 1, 2]) * if field == 3 { unit / 4 } else { 1 };
            let spoiled = random.below(prices.len());
            prices[spoiled][field] += if attempt == 0 { 0 } else { change };
            certificate["prices"] = json!(prices);
            let follows = naive_bound(&map, unit, &prices).is_some_and(|it| it <= bound);
            assert!(follows || attempt > 0, "seed {seed}");
            assert_eq!(verdict(&map, &certificate).is_ok(), follows, "seed {seed}: {prices:?}");
            *(if follows { &mut passed } else { &mut rejected }) += 1;
        }
    }
    assert!(passed > 200 && rejected > 200, "{passed} and {rejected}");
}

#[test]
fn extreme_prices_are_added_up_without_overflow() {
    let map = Family::Empty.map(&mut Random::new(0), 3).unwrap();
    let mut certificate = certificate_of(&Placement::new(&map, 1, &|_| ()).unwrap());
    for (unit, price, why) in [
        (1, [1, 1, 1, i64::MAX], "prove a bound of"),
        (u64::MAX, [1, 1, 1, i64::MAX], "prove a bound of"),
        (0, [1, 1, 1, 1], "unit"),
        (1, [i64::MAX, i64::MIN, 1, 1], "not all on the map"),
    ] {
        (certificate["unit"], certificate["prices"]) = (json!(unit), json!(vec![price; 5]));
        let verdict = verdict(&map, &certificate);
        assert!(matches!(&verdict, Err(Rejection::Wrong(it)) if it.contains(why)), "{verdict:?}");
    }
}

fn certificate_of(proof: &dyn gridflow::tool::Proof) -> serde_json::Value {
    let mut text = Vec::new();
    proof.certify(&mut text).unwrap();
    serde_json::from_slice(&text).unwrap()
}
