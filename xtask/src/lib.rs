//! The workspace's tasks, one module each, and what they share with the command-line tests.

#![allow(missing_docs)]

pub mod bench;
pub mod bundle;
pub mod compare;
pub mod diff;
pub mod export;
pub mod folder;
pub mod mutants;
pub mod test;
pub mod textbook;
pub mod workspace;
