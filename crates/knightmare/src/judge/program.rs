//! Players that are programs: one that we start, and one that someone has joined to our streams.

use std::io::{self, BufReader, Read, Stdout};
use std::time::{Duration, Instant};

use gridflow::contest::{Failure, Fault, Verdict};
use gridflow::scan::quote;
use gridflow::tool::process::{Inbox, Process, Solution, Stderr};

use crate::referee::piped::{early_end, next_word, Piped};
use crate::referee::{Player, Record};
use crate::solve::Side;

pub struct Child {
    process: BufReader<Process>,
    timeout: Duration,
}

impl Child {
    pub fn start(solution: &Solution) -> Result<Self, Failure> {
        Ok(Self { process: BufReader::new(Process::start(solution)?), timeout: solution.timeout })
    }

    pub fn finish(self) -> Stderr {
        self.process.into_inner().finish()
    }

    fn start_clock(&mut self) {
        self.process.get_mut().deadline = Instant::now() + self.timeout;
    }

    /// Whether it has exited by the deadline. To exit with an error is a crash.
    fn exits(&mut self) -> Result<bool, Fault> {
        match self.process.get_mut().wait() {
            Some(status) if !status.success() => {
                Err(Fault::new(Verdict::Crash, format!("it ended with {status}")))
            }
            status => Ok(status.is_some()),
        }
    }
}

impl Player for Child {
    fn tell(&mut self, lines: &str) {
        self.process.get_ref().send(lines);
    }

    fn begin_turn(&mut self, _: &Record, _: Option<Side>) {
        self.start_clock();
    }

    fn listen(&mut self, what: &str) -> Result<String, Fault> {
        match next_word(&mut self.process, what)? {
            Some(word) => Ok(word),
            None => self.exits().and(Err(early_end(what))),
        }
    }

    /// Its input stays open, as a judge's may.
    fn leave(&mut self) -> Result<(), Fault> {
        self.start_clock();
        if let Ok(Some(word)) = next_word(&mut self.process, "nothing") {
            let reason = format!(
                "expected nothing after the winning move, found {}",
                quote(word.as_bytes())
            );
            return Err(Fault::new(Verdict::MalformedOutput, reason));
        }
        let reason =
            format!("it still ran {:?} later. A judge may never close its input", self.timeout);
        self.exits()?.then_some(()).ok_or(Fault::new(Verdict::DidNotExit, reason))
    }
}

/// A player on our standard streams.
pub struct Guest {
    streams: Piped<BufReader<Timed>, Stdout>,
    timeout: Duration,
}

impl Guest {
    pub fn new(timeout: Duration) -> Result<Self, Failure> {
        let inbox = Inbox::new(io::stdin()).map_err(Failure::refusal)?;
        let input = BufReader::new(Timed { inbox, deadline: Instant::now() });
        Ok(Self { streams: Piped { input, output: io::stdout() }, timeout })
    }
}

impl Player for Guest {
    fn tell(&mut self, lines: &str) {
        self.streams.tell(lines);
    }

    fn begin_turn(&mut self, _: &Record, _: Option<Side>) {
        self.streams.input.get_mut().deadline = Instant::now() + self.timeout;
    }

    fn listen(&mut self, what: &str) -> Result<String, Fault> {
        self.streams.listen(what)
    }
}

struct Timed {
    inbox: Inbox,
    deadline: Instant,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now());
        let count = left.and_then(|left| self.inbox.read_within(buffer, left));
        count.ok_or(io::ErrorKind::TimedOut.into())
    }
}
