//! The two suites.

/// The slow tests are those marked `#[ignore]`, and the examples in the library's doc comments.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speed {
    Quick,
    Slow,
}
