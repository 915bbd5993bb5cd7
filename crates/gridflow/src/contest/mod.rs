//! From a judge's input to a judge's output: what the binaries share, on `std` alone.
//!
//! It knows no problem. A [`Format`] says how a case is read, and how the cases are framed.

mod answers;
mod cases;
mod failure;
mod input;
pub mod strict;
mod verdict;

pub use answers::answer_all;
pub use cases::{read_size, Cases, Format, Framing, Numbered};
pub use failure::{exit_status, warn, Failure};
pub use input::{Input, Reader};
pub use verdict::{Fault, Verdict};
