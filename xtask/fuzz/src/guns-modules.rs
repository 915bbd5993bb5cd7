// The binary has no library, so its modules are compiled here once more.
#[path = "../../../crates/guns/src/check/mod.rs"]
mod check;
#[path = "../../../crates/guns/src/fuzz.rs"]
mod fuzz;
#[path = "../../../crates/guns/src/generate.rs"]
mod generate;
#[path = "../../../crates/guns/src/map.rs"]
mod map;
#[path = "../../../crates/guns/src/read.rs"]
mod read;
#[path = "../../../crates/guns/src/validate.rs"]
mod validate;
