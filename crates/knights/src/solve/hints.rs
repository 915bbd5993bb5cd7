//! Guesses which mistake has put a knight outside the cave.

use gridflow::escape::Sources;
use gridflow::scan::InputError;
use gridflow::{Error, Point};

/// A hint is given only if the mistake also explains all the `earlier` knights.
#[cold]
pub fn bad_knight(error: InputError, cause: Error, earlier: &Sources) -> InputError {
    let Error::OffGrid { point, shape } = cause else { return error };
    let all_fit = |meant: fn(Point) -> Point| {
        [point].into_iter().chain(earlier.iter()).all(|start| shape.contains(meant(start)))
    };
    let cause = format!("expected a knight in the cave of {shape}, found {point}");
    let error = InputError::new(error.position(), cause);
    let from_one = all_fit(|at| Point::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1)))
        .then_some("coordinates count from 0, not from 1");
    let swapped = all_fit(|at| Point::new(at.y, at.x))
        .then_some("are x and y swapped? The column comes first");
    match Vec::from_iter(from_one.into_iter().chain(swapped)) {
        hints if hints.is_empty() => error,
        hints => error.with_hint(hints.join("; ")),
    }
}
