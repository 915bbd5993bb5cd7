//! What a solution may use, and what it did.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: u64,
    /// Whether the time is for each move of a game, and not for all of it.
    pub is_per_move: bool,
}

impl Limits {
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
    pub const IS_MEASURED: bool = cfg!(unix);

    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), bytes: self.bytes.max(other.bytes) }
    }
}
