//! Games to try players on.

mod defence;
mod families;
mod smaller;
pub mod suite;

pub use defence::Defence;
pub use families::Family;
pub use smaller::smaller;
