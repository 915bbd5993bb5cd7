//! Games to try players on.

mod defence;
mod families;
mod samples;
mod smaller;

pub use defence::Defence;
pub use families::Family;
pub use samples::samples;
pub use smaller::smaller;
