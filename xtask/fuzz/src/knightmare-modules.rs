// The binary has no library, so its modules are compiled here once more.
#[path = "../../../crates/knightmare/src/draw/mod.rs"]
mod draw;
#[path = "../../../crates/knightmare/src/explain.rs"]
mod explain;
#[path = "../../../crates/knightmare/src/file.rs"]
mod file;
#[path = "../../../crates/knightmare/src/fuzz.rs"]
mod fuzz;
#[path = "../../../crates/knightmare/src/opponent.rs"]
mod opponent;
#[path = "../../../crates/knightmare/src/protocol.rs"]
mod protocol;
#[path = "../../../crates/knightmare/src/referee/mod.rs"]
mod referee;
#[path = "../../../crates/knightmare/src/rules.rs"]
mod rules;
#[path = "../../../crates/knightmare/src/solve.rs"]
mod solve;
#[path = "../../../crates/knightmare/src/strategy.rs"]
mod strategy;
#[path = "../../../crates/knightmare/src/table.rs"]
mod table;
#[path = "../../../crates/knightmare/src/validate.rs"]
mod validate;
