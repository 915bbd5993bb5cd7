//! Connects a player to the referee: a program that we start, or whatever is on our standard
//! streams.

mod child;
mod external;
mod human;

use std::io::{self, IsTerminal};
use std::process::ExitCode;
use std::time::Duration;

use gridflow::contest::{warn, Failure};
use gridflow::tool::process::Solution;
use gridflow::tool::Trial;

use crate::referee::play;
use crate::solve::Setup;
use child::Child;
use external::External;
use human::Human;

pub fn against(setup: &Setup, solution: &Solution) -> Result<Trial, Failure> {
    let mut child = Child::start(solution)?;
    let report = play(setup, &mut child);
    child.finish(report)
}

/// Standard output belongs to the game, so the report goes to standard error.
pub fn host(setup: &Setup, timeout: Duration) -> Result<ExitCode, Failure> {
    let report = if io::stdin().is_terminal() {
        play(setup, &mut Human::default())
    } else {
        let report = play(setup, &mut External::new(timeout)?);
        warn(report.dialogue());
        report
    };
    warn(report.summary());
    Ok(ExitCode::from(u8::from(report.fault.is_some())))
}
