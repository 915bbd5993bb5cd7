//! The subcommands, one module each, and the flags that several of them have.

pub mod check;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod judge;
mod solution;
pub mod stress;

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::marker::PhantomData;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::{value_parser, Args};

use super::problem::Problem;
use super::process::Limits;
use super::submission::EntryNames;
use crate::contest::warn;

pub const DEFAULT_MEGABYTES: u64 = 512;

#[derive(Args)]
struct Seed {
    /// Repeat an earlier run [default: a fresh seed, printed on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    fn or_fresh(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(std::process::id()) % 1_000_000_000;
            warn(format_args!("seed {seed}"));
            seed
        })
    }
}

// The flags of `grade` and `stress`.
#[derive(Args)]
struct Testing<P: Problem> {
    /// Only this group of tests
    #[arg(long, value_name = "G")]
    #[arg(value_parser = PossibleValuesParser::new(P::GROUPS.iter().map(|group| group.name)))]
    group: Option<String>,
    /// The file to start from, in each folder that has one of this name
    #[arg(long, value_name = "NAME")]
    entry: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = format!("The CPU time for one input [default: {}]", P::SECONDS))]
    timeout: Option<Duration>,
    /// The peak resident size, and the most that the stack may grow to
    #[arg(long, value_name = "MB", default_value_t = DEFAULT_MEGABYTES)]
    #[arg(value_parser = value_parser!(u64).range(1..=1 << 30))]
    memory: u64,
    /// After `--`: the solution and its arguments. It runs with no shell, and no sandbox
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(skip)]
    problem: PhantomData<P>,
}

impl<P: Problem> Testing<P> {
    fn limits(&self) -> Limits {
        Limits::new(self.timeout.unwrap_or(Duration::from_secs(P::SECONDS)), self.memory)
    }

    fn names(&self) -> EntryNames<'_> {
        EntryNames { problem: P::NAME, chosen: self.entry.as_deref() }
    }

    /// The indices of the chosen groups.
    fn groups(&self) -> Vec<usize> {
        let is_chosen = |&index: &usize| self.group.iter().all(|it| it == P::GROUPS[index].name);
        (0..P::GROUPS.len()).filter(is_chosen).collect()
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-3..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected from 0.001 to 1000000 seconds")
}
