//! The referee as the interactive validator of a Kattis package.
//!
//! It is called as `run INPUT ANSWER FEEDBACK_FOLDER`, and talks to the player on its standard
//! streams. The judge keeps the time and sees how the player ends, so this does neither.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;

use gridflow::contest::{exit_status, Failure, Fault, Input};

use super::piped::Piped;
use super::{play, Player};
use crate::solve::setups;

const ACCEPTED: u8 = 42;
const WRONG: u8 = 43;
/// How long we keep reading from a winner, so that a last line does not end it with SIGPIPE. It may
/// be waiting for the end of its input, which it sees only once we have exited.
const GRACE_PERIOD: Duration = Duration::from_millis(500);

pub fn main() -> ExitCode {
    let result = match &Vec::from_iter(std::env::args_os().map(PathBuf::from))[..] {
        [_, input, _, feedback, ..] => judge(input, feedback),
        _ => Err(Failure::message("expected the arguments INPUT ANSWER FEEDBACK_FOLDER")),
    };
    exit_status("referee", result)
}

fn judge(input: &Path, feedback: &Path) -> Result<ExitCode, Failure> {
    let game = setups(Input::open(Some(input))?).next();
    let setup = game.ok_or_else(|| Failure::message("the input has no game"))??.case;
    let report = play(&setup, &mut Submission);
    let message = format!("{}\n{}", report.summary(), report.dialogue());
    std::fs::write(feedback.join("judgemessage.txt"), message)?;
    Ok(ExitCode::from(if report.fault.is_none() { ACCEPTED } else { WRONG }))
}

struct Submission;

/// The lock is let go after each use, so that a thread can take it in the end.
fn streams() -> impl Player {
    Piped { input: io::stdin().lock(), output: io::stdout() }
}

impl Player for Submission {
    fn tell(&mut self, lines: &str) {
        streams().tell(lines);
    }

    fn listen(&mut self, what: &str) -> Result<String, Fault> {
        streams().listen(what)
    }

    fn leave(&mut self) -> Result<Option<String>, Fault> {
        let (sender, receiver) = mpsc::channel();
        std::thread::spawn(move || sender.send(io::copy(&mut io::stdin(), &mut io::sink())));
        let _ = receiver.recv_timeout(GRACE_PERIOD);
        Ok(None)
    }
}
