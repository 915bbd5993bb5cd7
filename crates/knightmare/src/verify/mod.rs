//! The validator. It knows the rules, and nothing of the player or its reader.

pub mod validate;
