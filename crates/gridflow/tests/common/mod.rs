//! Seeded randomness for the property tests.

use rand::rngs::SmallRng;
use rand::SeedableRng;

/// Runs `test` once for each seed below `count`, and names the seed if it panics.
pub fn for_seeds(count: u64, test: impl Fn(&mut SmallRng)) {
    for seed in 0..count {
        let run = std::panic::AssertUnwindSafe(|| test(&mut SmallRng::seed_from_u64(seed)));
        assert!(std::panic::catch_unwind(run).is_ok(), "seed {seed} fails");
    }
}
