//! Guesses which mistake in the framing of an input has led to an error.

use crate::scan::InputError;

/// A wrong count makes everything after it misread, so this hint replaces any other.
///
/// `shared_line` is the line of the number of cases, if the first case starts on it too.
pub fn wrong_count(
    error: InputError,
    case: u64,
    first_misaligned: Option<u64>,
    shared_line: Option<u64>,
) -> InputError {
    let first = first_misaligned.unwrap_or(case);
    let hint = match shared_line {
        Some(line) if first == 1 && error.position().line > line => {
            format!("it seems that the number of cases is missing, as line {line} holds more")
        }
        _ if first_misaligned.is_none() => return error,
        _ => format!("case {first} shares a line with its neighbour, so a count may be wrong"),
    };
    error.with_hint(hint)
}
