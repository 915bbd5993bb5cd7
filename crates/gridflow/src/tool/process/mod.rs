//! Runs someone's solution, which may hang, flood, crash or leave children behind.
//!
//! A thread serves each of its three streams, so we never block on it. It gets a process group
//! of its own, which ends when it does, when it passes a limit, or when we end. While we wait for
//! it, we look at what it has used. There is no sandbox.

mod group;
mod launch;
mod ledger;
mod meter;
#[cfg(unix)]
mod signals;
mod stderr;
mod streams;
mod usage;

use std::io::{self, Read};
use std::process::ExitStatus;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

pub use launch::{is_on_path, Solution};
pub use ledger::{is_interrupted, survive_one_interrupt, Scratch};
pub use stderr::Stderr;
pub use streams::Inbox;
pub use usage::{Limits, Usage};

use crate::contest::{Failure, Fault, Verdict};
use group::Group;
use meter::Meter;
use stderr::Drain;

/// The longest pause between two looks at a process.
const POLL: Duration = Duration::from_millis(10);

/// A running solution. Reading gives its standard output, and fails once it has passed a limit.
pub struct Process {
    group: Group,
    input: Option<Sender<Vec<u8>>>,
    output: Inbox,
    errors: Drain,
    pub meter: Meter,
    /// The next pause. They start short, since most runs are over in a moment.
    pause: Duration,
}

/// What is known of a process when it is over.
pub struct Ending {
    pub usage: Usage,
    /// A limit that it passed. That explains whatever else it did wrong.
    pub excess: Option<Fault>,
    pub stderr: Stderr,
}

impl Process {
    /// Starts it directly, not through a shell. A failure is the user's, not the solution's.
    pub fn start(solution: &Solution) -> Result<Self, Failure> {
        let attach = || -> io::Result<Self> {
            let (group, pipes) = Group::spawn(&mut solution.command()?, solution.limits.bytes())?;
            Ok(Self {
                input: Some(streams::outbox(pipes.input)?),
                output: Inbox::new(pipes.output)?,
                errors: Drain::new(pipes.errors)?,
                meter: Meter::new(group.id(), solution.limits),
                pause: POLL / 50,
                group,
            })
        };
        let mut process = attach().map_err(|error| solution.cannot_start(&error))?;
        process.look();
        Ok(process)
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

    /// Looks at it, and tells how long to pause before the next look.
    fn look(&mut self) -> Duration {
        // This also ends any children that would hold its pipes open after it.
        self.group.ended();
        self.meter.look();
        self.pause = POLL.min(self.pause * 3 / 2);
        self.pause
    }

    /// How it ended, or `None` if it passes a limit first.
    pub fn wait(&mut self) -> Option<ExitStatus> {
        self.pause = POLL / 200;
        while self.group.ended().is_none() && self.meter.excess().is_none() {
            std::thread::sleep(self.look());
        }
        self.group.ended().map(|end| end.status)
    }

    /// Waits up to `most` for it to do nothing for `rest` on end, and tells whether it did. One
    /// that ends does not count.
    pub fn comes_to_rest(&mut self, rest: Duration, most: Duration) -> bool {
        let (start, mut last_busy) = (Instant::now(), Instant::now());
        while self.group.ended().is_none() && start.elapsed() < most && !self.meter.is_too_large() {
            std::thread::sleep(self.look());
            if self.meter.is_busy() {
                last_busy = Instant::now();
            } else if last_busy.elapsed() >= rest {
                return self.group.ended().is_none();
            }
        }
        false
    }

    /// Whether it writes or ends within `limit`, whatever it has used.
    pub fn stirs_within(&mut self, limit: Duration) -> bool {
        self.output.read_within(&mut [0], limit).is_some()
    }

    /// Ends the whole group.
    pub fn finish(mut self) -> Ending {
        if let Some(end) = self.group.end() {
            self.meter.settle(end);
        }
        Ending {
            usage: self.meter.usage,
            excess: self.meter.excess(),
            stderr: self.errors.finish(),
        }
    }
}

impl Read for Process {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.meter.excess().is_none() {
            let count = self.output.read_within(buffer, self.pause);
            // A program that writes without a break must be looked at too.
            if count.is_none() || self.meter.is_due() {
                self.look();
            }
            if let Some(count) = count {
                return Ok(count);
            }
        }
        Err(io::ErrorKind::TimedOut.into())
    }
}

/// The fault of a process that ended with an error.
pub fn crash(status: ExitStatus) -> Option<Fault> {
    (!status.success()).then(|| Fault::new(Verdict::Crash, format!("it ended with {status}")))
}

/// What this system cannot do of all that the limits promise.
pub fn shortcomings(limits: Limits) -> Vec<&'static str> {
    let unwatched = match cfg!(unix) {
        true => {
            "This system shows CPU time and memory only after a run, so the clock ends a runaway."
        }
        false => "CPU time and memory are not measured on this system. Only the clock is.",
    };
    let small_stack = "This system keeps the stack smaller than the memory limit.";
    let notes =
        [(!meter::can_watch(), unwatched), (!group::stack_can_reach(limits.bytes()), small_stack)];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
}
