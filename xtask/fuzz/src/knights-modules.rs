// The binary has no library, so its modules are compiled here once more.
#[path = "../../../crates/knights/src/barrier.rs"]
mod barrier;
#[path = "../../../crates/knights/src/cave.rs"]
mod cave;
#[path = "../../../crates/knights/src/check/mod.rs"]
mod check;
#[path = "../../../crates/knights/src/compass.rs"]
mod compass;
#[path = "../../../crates/knights/src/fuzz.rs"]
mod fuzz;
#[path = "../../../crates/knights/src/generate.rs"]
mod generate;
#[path = "../../../crates/knights/src/validate.rs"]
mod validate;
