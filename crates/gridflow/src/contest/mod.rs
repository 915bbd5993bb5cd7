//! From a judge's input to a judge's output: what the three binaries share, on `std` alone.

mod answers;
mod cases;
mod failure;
mod input;

pub use answers::answer_all;
pub use cases::{read_size, Cases, Format, Numbered};
pub use failure::{exit_status, warn, Failure};
pub use input::Input;
