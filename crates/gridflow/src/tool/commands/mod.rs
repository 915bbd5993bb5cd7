//! The subcommands, one module each.

pub mod check;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod stress;
