//! Everything that a problem's program does beyond answering its input.
//!
//! Each module uses only those below it.
//!
//! ```text
//! cli         parses the command line, and calls a subcommand
//! commands    the subcommands: check, explain and draw, gen, grade, judge, stress
//! kind        tries a solution on an input of a batch problem, or in a game
//! suite       the fixed tests of a problem
//! problem     the traits by which a problem describes itself
//! trial       how one run of a solution went
//! submission  finds the program in a student's files, and builds it
//! answer      reads answers and certificates
//! picture     text, SVG and PNG pictures of a grid
//! output      standard output, files and progress
//! process     starts a process, and enforces limits on it and its children
//! text        text that is safe to print
//! random      the seeded random generator
//! ```

mod answer;
mod cli;
mod commands;
mod kind;
mod output;
pub mod picture;
mod problem;
pub mod process;
mod random;
mod submission;
mod suite;
pub mod text;
mod trial;

pub use answer::{json, Claim, Claims, Optimum, Rejection};
pub use cli::{batch_main, game_main, Description};
pub use commands::stress::gaps;
pub use output::{replace_file, standard_stream, Progress};
pub use problem::{
    family_name, input_text, Batch, Game, GenOptions, Group, NoFlags, Pictures, Problem, Proof,
    Test, Verified,
};
pub use random::Random;
pub use trial::{Remark, Trial};
