//! Times every public call on a small and a large input. `cargo xtask compare` runs it.
//!
//! The variable `SIDES` lists the sides of the grids, and `PROGRAMS` is the folder that holds the
//! three programs. An input is made only if one of its benchmarks runs.

mod inputs;
mod library;
mod programs;

use std::cell::LazyCell;
use std::time::Duration;

use criterion::{Criterion, SamplingMode};

/// The benchmarks for one size of grid.
struct Calls<'a> {
    criterion: &'a mut Criterion,
    side: usize,
}

impl Calls<'_> {
    fn time<Input, Output>(
        &mut self,
        name: &str,
        input: &LazyCell<Input, impl FnOnce() -> Input>,
        call: impl Fn(&Input) -> Output,
    ) {
        let mut group = self.criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat).bench_function(self.side.to_string(), |bencher| {
            let input = &**input;
            bencher.iter(|| call(input));
        });
        group.finish();
    }
}

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(1001)
        .warm_up_time(Duration::from_millis(20))
        .measurement_time(Duration::from_millis(100))
        .configure_from_args();
    for side in std::env::var("SIDES").expect("the variable SIDES").split(',') {
        let calls = &mut Calls { criterion: &mut criterion, side: side.parse().unwrap() };
        library::time_all(calls);
        programs::time_all(calls);
    }
}
