//! The checkers and the validator. They know the rules, and nothing of the solver.

pub mod bonus;
pub mod pairs;
mod prices;
pub mod rules;
pub mod validate;
