//! What a solution may use, and what it did.

use std::process::ExitStatus;
use std::time::Duration;

use super::descendants::can_watch;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// The time for which it may only wait.
    pub idle: Duration,
    pub megabytes: u64,
    /// What its files may take together.
    pub file_megabytes: u64,
    /// Whether its stack may grow to the limit on memory. Each of its threads then reserves as much.
    pub has_large_stack: bool,
    /// Whether the time is for each move of a game, and not for all of it.
    pub is_per_move: bool,
}

impl Limits {
    /// A solution may wait for three times as long as it may compute.
    pub fn new(time: Duration, megabytes: u64) -> Self {
        Self {
            time,
            idle: 3 * time,
            megabytes,
            file_megabytes: 64,
            has_large_stack: true,
            is_per_move: false,
        }
    }

    /// A source can make a compiler run for ever, or wait for ever, for example by including a FIFO.
    pub fn of_compiler() -> Self {
        let time = Duration::from_secs(60);
        // Where we cannot see that a process is busy, all of its time counts as waiting.
        let idle = if can_watch() { Duration::from_secs(10) } else { time };
        Self {
            time,
            idle,
            megabytes: 4096,
            file_megabytes: 1024,
            has_large_stack: false,
            is_per_move: false,
        }
    }

    pub fn bytes(self) -> u64 {
        self.megabytes << 20
    }

    pub fn file_bytes(self) -> u64 {
        self.file_megabytes << 20
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak resident size.
    pub bytes: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), bytes: self.bytes.max(other.bytes) }
    }
}

/// How a process ended.
#[derive(Clone, Copy)]
pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
}
