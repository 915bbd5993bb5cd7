//! Everything that a problem's program does beyond answering, written once.
//!
//! ```text
//! cli                                        the command line, and who serves each subcommand
//! check  explain  generate  grade  stress    the subcommands
//! source  suite  trial                       someone's solution: built, and run on tests
//! problem                                    the trait by which a problem describes itself
//! answer  json  picture  process             the comparison of answers, and other parts
//! ```
//!
//! Generic code is compiled again for every problem, so it is kept to thin loops over cases. The
//! work is done in plain functions and behind `dyn`.

mod answer;
mod check;
mod cli;
mod explain;
mod flaw;
mod generate;
mod grade;
pub mod json;
mod output;
pub mod picture;
mod problem;
pub mod process;
mod random;
mod source;
mod stress;
mod suite;
pub mod text;
mod trial;

pub use answer::{Claim, Claims, Optimum};
pub use clap;
pub use cli::{main, option, switch};
pub use flaw::Flaw;
pub use output::Progress;
pub use problem::{
    input_text, About, Checker, FamilyHelp, Game, Group, Items, Kind, Order, Pictures, Problem,
    Proof, Prover, Test, Trial, Validator, Verified,
};
pub use random::Random;
pub use stress::gaps;
