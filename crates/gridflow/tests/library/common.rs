//! Seeded randomness for the property tests.

use gridflow::{CellSet, Shape};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

/// Runs `test` once for each seed below `count`, and names the seed if it panics.
pub fn for_seeds(count: u64, test: impl Fn(&mut SmallRng)) {
    for seed in 0..count {
        let run = std::panic::AssertUnwindSafe(|| test(&mut SmallRng::seed_from_u64(seed)));
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed} fails");
    }
}

/// Up to the share `most` of the cells, all over the grid or only in a band of its columns.
pub fn sprinkle(rng: &mut impl Rng, shape: Shape, most: f64) -> CellSet {
    let share = most * [0.0, 0.03, 0.3, 1.0, 1.0][rng.random_range(0..5)];
    let (middle, reach) =
        (rng.random_range(0..=shape.columns()), [1, 3, 1000][rng.random_range(0..3)]);
    CellSet::from_fn(shape, |at| at.x.abs_diff(middle) <= reach && rng.random_bool(share)).unwrap()
}
