//! A program that is connected to our standard streams. We see its output until it has won, but not
//! its exit status or its resource use.

use std::io::{self, BufReader, Read, Stdout};
use std::time::{Duration, Instant};

use gridflow::contest::{Failure, Fault};
use gridflow::tool::process::TimedReader;

use super::child::START_UP;
use crate::referee::piped::Piped;
use crate::referee::{Player, Record};
use crate::solve::Side;

pub struct External {
    streams: Piped<BufReader<Timed>, Stdout>,
    timeout: Duration,
}

impl External {
    pub fn new(timeout: Duration) -> Result<Self, Failure> {
        let reader = TimedReader::new(io::stdin()).map_err(Failure::message)?;
        let input = BufReader::new(Timed { reader, deadline: Instant::now() });
        Ok(Self { streams: Piped { input, output: io::stdout() }, timeout })
    }
}

impl Player for External {
    fn tell(&mut self, lines: &str) {
        self.streams.tell(lines);
    }

    fn begin_turn(&mut self, _: &Record, side: Option<Side>) {
        let start_up = if side.is_none() { START_UP } else { Duration::ZERO };
        self.streams.input.get_mut().deadline = Instant::now() + self.timeout + start_up;
    }

    fn listen(&mut self, what: &str) -> Result<String, Fault> {
        self.streams.listen(what)
    }
}

struct Timed {
    reader: TimedReader,
    deadline: Instant,
}

impl Read for Timed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now());
        let count = left.and_then(|left| self.reader.read_within(buffer, left));
        count.ok_or(io::ErrorKind::TimedOut.into())
    }
}
