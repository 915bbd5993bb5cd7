//! Judging a solution: compile it, run it on the tests of the suite, and compare its answers.

pub mod answer;
pub mod compile;
pub mod json;
pub mod rejection;
pub mod suite;
pub mod trial;
