//! Runs someone's solution, which may hang, flood, crash or leave children behind.
//!
//! A thread serves each of its three streams, so we never block on it. It gets a process group
//! of its own, which ends when it does, when we lose interest, or on Ctrl-C. There is no sandbox.

mod group;
mod streams;

use std::ffi::OsString;
use std::fmt;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

pub use streams::Inbox;

use super::text::printable;
use crate::contest::Failure;
use group::Group;
use streams::Tail;

/// How often a wait looks whether the process has ended.
const POLL: Duration = Duration::from_millis(10);

/// Parses `--timeout`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (1e-3..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected from 0.001 to 1000000 seconds".into())
}

/// Someone's program, and how long it may take.
#[derive(Clone)]
pub struct Solution {
    pub command: Vec<OsString>,
    pub timeout: Duration,
}

/// A running solution. Reading gives its standard output, or `TimedOut` past the deadline.
pub struct Process {
    group: Group,
    input: Option<Sender<Vec<u8>>>,
    output: Inbox,
    errors: Tail,
    pub deadline: Instant,
}

impl Process {
    /// Starts `command` directly, not through a shell. A failure is the user's, not the solution's.
    pub fn start(Solution { command, timeout }: &Solution) -> Result<Self, Failure> {
        let [program, arguments @ ..] = &command[..] else {
            return Err(Failure::refusal("no command"));
        };
        let refusal = |error: io::Error| {
            let hint = match program.to_string_lossy() {
                name if name.contains(' ') => {
                    "; give each word of the command on its own, unquoted"
                }
                name if name.ends_with(".py") => "; try `python3` before its name",
                _ if error.kind() == io::ErrorKind::NotFound
                    && std::path::Path::new(program).is_file() =>
                {
                    "; try `./` before its name"
                }
                _ => "",
            };
            Failure::refusal(format_args!("cannot start {program:?}: {error}{hint}"))
        };
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self::attach(&mut command, *timeout).map_err(refusal)
    }

    fn attach(command: &mut Command, timeout: Duration) -> io::Result<Self> {
        let mut group = Group::spawn(command)?;
        let no_pipe = || io::Error::other("a pipe is missing");
        Ok(Self {
            input: Some(streams::outbox(group.leader.stdin.take().ok_or_else(no_pipe)?)?),
            output: Inbox::new(group.leader.stdout.take().ok_or_else(no_pipe)?)?,
            errors: Tail::new(group.leader.stderr.take().ok_or_else(no_pipe)?)?,
            deadline: Instant::now() + timeout,
            group,
        })
    }

    /// Queues `text` for its standard input. It need not read it.
    pub fn send(&self, text: &str) {
        if let Some(input) = &self.input {
            let _ = input.send(text.into());
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// How it ended, or `None` if it has not by the deadline.
    pub fn wait(&mut self) -> Option<ExitStatus> {
        let mut pause = Duration::from_micros(50);
        while self.group.status().is_none() && Instant::now() < self.deadline {
            std::thread::sleep(pause);
            pause = POLL.min(2 * pause);
        }
        self.group.status()
    }

    /// Ends the whole group, and returns the last of what it wrote to standard error.
    pub fn finish(mut self) -> Stderr {
        self.group.end();
        Stderr(self.errors.finish())
    }
}

impl Read for Process {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            // Looking also ends any children that would hold the pipe open after it.
            self.group.status();
            let now = Instant::now();
            if now >= self.deadline {
                return Err(io::ErrorKind::TimedOut.into());
            }
            if let Some(count) = self.output.read_within(buffer, POLL.min(self.deadline - now)) {
                return Ok(count);
            }
        }
    }
}

/// The end of a solution's standard error. It displays as a headed block, or as nothing.
#[derive(Default)]
pub struct Stderr(Vec<u8>);

impl fmt::Display for Stderr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = String::from_utf8_lossy(self.0.trim_ascii());
        let lines: Vec<&str> = text.lines().collect();
        if !lines.is_empty() {
            writeln!(f, "\nThe end of its standard error:")?;
        }
        lines[lines.len().saturating_sub(12)..]
            .iter()
            .try_for_each(|line| writeln!(f, "  {}", printable(line)))
    }
}
