//! `judge`: referees one game.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;

use super::explain::Selection;
use super::solution::NamedSolution;
use super::{parse_seconds, DEFAULT_MEGABYTES};
use crate::contest::Failure;
use crate::tool::output::verdict;
use crate::tool::problem::Game;
use crate::tool::process::Limits;
use crate::tool::submission::EntryNames;

/// Referee one game against your own player, or against you
#[derive(Args)]
#[command(after_help = format!(
    "Any moves after the position are the referee's first ones.\n\n\
     Without a player, the referee speaks on its own standard streams and reports on\n\
     standard error. At a terminal it shows you the board.\n\n\
     Examples:\n  {0} judge position.txt player.cpp\n  {0} judge position.txt -- pypy3 player.py\n  \
     oj test-reactive -c ./player '{0} judge position.txt'\n\n\
     Exit status: 0 if the player wins, 1 if it does not, 2 for bad input or usage.",
    P::NAME
))]
pub struct Judge<P: Game> {
    #[command(flatten)]
    selection: Selection,
    /// An executable, a source in C, C++, Rust, Python or Java, or a project's folder
    #[arg(conflicts_with = "command")]
    player: Option<PathBuf>,
    /// The file to start from, if the player is a folder
    #[arg(long, value_name = "NAME")]
    entry: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    #[arg(help = format!("How long a program may take for one move [default: {}]", P::SECONDS))]
    timeout: Option<Duration>,
    /// After `--`: the player and its arguments. It runs with no shell, and no sandbox
    #[arg(last = true)]
    command: Vec<OsString>,
    #[arg(skip)]
    problem: PhantomData<P>,
}

impl<P: Game> Judge<P> {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let timeout = self.timeout.unwrap_or(Duration::from_secs(P::SECONDS));
        if self.player.is_none() && self.command.is_empty() {
            let cause = "name a position file: standard input is the player's";
            self.selection.file().ok_or(Failure::message(cause))?;
            return P::host(&self.selection.only::<P>()?.case, timeout);
        }
        let limits = Limits { is_per_move: true, ..Limits::new(timeout, DEFAULT_MEGABYTES) };
        let position = self.selection.only::<P>()?.case;
        let names = EntryNames { problem: P::NAME, chosen: self.entry.as_deref() };
        let named = NamedSolution { path: self.player.as_deref(), command: &self.command, names };
        let built = match named.build(limits)? {
            Ok(built) => built,
            Err(compile_error) => return verdict(false, &compile_error),
        };
        let player = &built.solution;
        let trial = P::referee(&position, player)?;
        let note = player.shadowing_warning().filter(|_| trial.fault.is_some());
        let summary = note.iter().fold(trial.summary, |text, note| text + "\n" + note);
        verdict(
            trial.fault.is_none(),
            &format_args!("{}{}\n{summary}", trial.details, trial.stderr),
        )
    }
}
