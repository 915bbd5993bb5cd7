//! Runs someone's solution, which may hang, flood, crash or leave children behind.
//!
//! A thread serves each of its three streams, so we never block on it. It gets a process group
//! of its own, which ends when it does, when it passes a limit, or when we end. While we wait for
//! it, we poll what it has used. There is no sandbox.

mod cleanup;
mod group;
mod launch;
mod monitor;
#[cfg(unix)]
mod signals;
mod stderr;
mod streams;
mod usage;

use std::io::{self, Read};
use std::process::ExitStatus;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

pub use cleanup::{is_interrupted, survive_one_interrupt, TempFolder};
pub use launch::{is_executable, is_on_path, Solution};
pub use stderr::Stderr;
pub use streams::TimedReader;
pub use usage::{Limits, Usage};

use crate::contest::{Failure, Fault, Verdict};
use group::Group;
use monitor::Monitor;
use stderr::StderrCapture;

/// The longest pause between two looks at a process.
const POLL: Duration = Duration::from_millis(10);

/// A running solution. Reading gives its standard output, and fails once it has passed a limit.
pub struct Process {
    group: Group,
    input: Option<Sender<Vec<u8>>>,
    output: TimedReader,
    errors: StderrCapture,
    pub monitor: Monitor,
    /// The next pause. They start short, since most runs are over in a moment.
    pause: Duration,
}

/// What is known of a process when it is over.
pub struct Summary {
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
                input: Some(streams::spawn_writer(pipes.input)?),
                output: TimedReader::new(pipes.output)?,
                errors: StderrCapture::new(pipes.errors)?,
                monitor: Monitor::new(group.id(), solution.limits),
                pause: POLL / 50,
                group,
            })
        };
        let mut process = attach().map_err(|error| solution.cannot_start(&error))?;
        process.poll();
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

    /// Looks at it, and tells how long to pause before the next poll.
    fn poll(&mut self) -> Duration {
        // This also ends any children that would hold its pipes open after it.
        self.group.ended();
        self.monitor.poll();
        self.pause = POLL.min(self.pause * 3 / 2);
        self.pause
    }

    /// How it ended, or `None` if it passes a limit first.
    pub fn wait(&mut self) -> Option<ExitStatus> {
        self.pause = POLL / 200;
        while self.group.ended().is_none() && self.monitor.excess().is_none() {
            std::thread::sleep(self.poll());
        }
        self.group.ended().map(|end| end.status)
    }

    /// Waits up to `most` for it to do nothing for `rest` on end, and tells whether it did. One
    /// that ends does not count.
    pub fn becomes_idle(&mut self, rest: Duration, most: Duration) -> bool {
        let (start, mut last_busy) = (Instant::now(), Instant::now());
        while self.group.ended().is_none() && start.elapsed() < most && !self.monitor.is_too_large()
        {
            std::thread::sleep(self.poll());
            if self.monitor.is_busy() {
                last_busy = Instant::now();
            } else if last_busy.elapsed() >= rest {
                return self.group.ended().is_none();
            }
        }
        false
    }

    /// Whether it writes or ends within `limit`, whatever it has used.
    pub fn responds_within(&mut self, limit: Duration) -> bool {
        self.output.read_within(&mut [0], limit).is_some()
    }

    /// Ends the whole group.
    pub fn finish(mut self) -> Summary {
        if let Some(end) = self.group.end() {
            self.monitor.record_final_usage(end);
        }
        Summary {
            usage: self.monitor.usage,
            excess: self.monitor.excess(),
            stderr: self.errors.finish(),
        }
    }
}

impl Read for Process {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.monitor.excess().is_none() {
            let count = self.output.read_within(buffer, self.pause);
            // A program that writes without a break must be looked at too.
            if count.is_none() || self.monitor.is_due() {
                self.poll();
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
pub fn unenforced_limits(limits: Limits) -> Vec<&'static str> {
    let unwatched = match cfg!(unix) {
        true => {
            "This system shows CPU time and memory only after a run, so the clock ends a runaway."
        }
        false => "CPU time and memory are not measured on this system. Only the clock is.",
    };
    let small_stack = "This system keeps the stack smaller than the memory limit.";
    let notes = [
        (!monitor::can_watch(), unwatched),
        (!group::stack_can_reach(limits.bytes()), small_stack),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect()
}
