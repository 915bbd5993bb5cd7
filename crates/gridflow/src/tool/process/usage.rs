//! What a solution may use, and what it did.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// The time for which it may only wait.
    pub idle: Duration,
    pub megabytes: u64,
    /// Whether the time is for each move of a game, and not for all of it.
    pub is_per_move: bool,
}

impl Limits {
    /// A solution may wait for three times as long as it may compute.
    pub fn new(time: Duration, megabytes: u64) -> Self {
        Self { time, idle: 3 * time, megabytes, is_per_move: false }
    }

    pub fn bytes(self) -> u64 {
        self.megabytes << 20
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// The peak resident size.
    pub bytes: u64,
}

impl Usage {
    pub const IS_MEASURED: bool = super::system::CAN_MEASURE;

    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), bytes: self.bytes.max(other.bytes) }
    }
}
