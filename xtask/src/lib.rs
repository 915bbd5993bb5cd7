//! The workspace's tasks, one module each, and what they share with the command-line tests.

#![allow(missing_docs)]

pub mod bench;
pub mod bundle;
mod findings;
pub mod folder;
pub mod prove;
pub mod test;
pub mod workspace;
