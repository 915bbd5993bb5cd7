//! What a process group has used, against what it may.
//!
//! Time is CPU time, so a busy machine does not change a verdict. A program that only waits uses
//! none, so the time in which none of its threads wants to run has a limit too.

use std::fs;
use std::time::{Duration, Instant};

use super::group::End;
use super::usage::{Limits, Usage};
use crate::contest::{Fault, Verdict};

/// A program may wait for this many times its limit.
const IDLE_FACTOR: u32 = 3;
/// A longer gap between two looks means that we were stopped, and the program with us.
const LONGEST_GAP: Duration = Duration::from_millis(200);
/// Linux counts CPU time in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

pub struct Monitor {
    group: u32,
    pub limits: Limits,
    pub(super) usage: Usage,
    /// The CPU time that does not count against the limit.
    free_cpu: Duration,
    /// How much longer it may wait.
    idle_time_left: Duration,
    last_poll: Instant,
    is_busy: bool,
}

impl Monitor {
    pub(super) fn new(group: u32, limits: Limits) -> Self {
        let (usage, free_cpu, idle_time_left) =
            (Usage::default(), Duration::ZERO, IDLE_FACTOR * limits.time);
        Self {
            group,
            limits,
            usage,
            free_cpu,
            idle_time_left,
            last_poll: Instant::now(),
            is_busy: true,
        }
    }

    /// Lets the CPU time so far go uncounted.
    pub fn restart_cpu(&mut self) {
        self.free_cpu = self.usage.cpu;
    }

    /// From now on it may wait as long as at the start, and `more`.
    pub fn reset_idle_limit(&mut self, more: Duration) {
        self.idle_time_left = IDLE_FACTOR * self.limits.time + more;
    }

    pub fn is_idle_too_long(&self) -> bool {
        self.idle_time_left.is_zero()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub(super) fn is_due(&self) -> bool {
        self.last_poll.elapsed() > TICK
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.usage.bytes > self.limits.bytes()
    }

    pub(super) fn excess(&self) -> Option<Fault> {
        let Limits { time, megabytes, .. } = self.limits;
        let (verdict, reason) = if self.is_too_large() {
            (
                Verdict::MemoryLimit,
                format!("it used more than {megabytes} MB; --memory allows more"),
            )
        } else if self.usage.cpu > time + self.free_cpu {
            (
                Verdict::TimeOut,
                format!("it used more than {time:?} of CPU time; --timeout allows more"),
            )
        } else if self.is_idle_too_long() {
            (Verdict::TimeOut, format!("it waited for {:?}, and did not end", IDLE_FACTOR * time))
        } else {
            return None;
        };
        Some(Fault::new(verdict, reason))
    }

    pub(super) fn poll(&mut self) {
        let (mut now, mut shared_nothing) = (Usage::default(), 0);
        self.is_busy = false;
        for member in members(self.group) {
            let status =
                fs::read_to_string(format!("/proc/{}/status", member.id)).unwrap_or_default();
            // Libraries are shared among the members, so only the rest adds up.
            shared_nothing += bytes(&status, "RssAnon:");
            now.bytes = now.bytes.max(bytes(&status, "VmHWM:")).max(shared_nothing);
            now.cpu += member.cpu;
            self.is_busy |= has_busy_thread(member.id);
        }
        self.usage = self.usage.max(now);
        let gap = std::mem::replace(&mut self.last_poll, Instant::now()).elapsed();
        if !self.is_busy {
            self.idle_time_left = self.idle_time_left.saturating_sub(gap.min(LONGEST_GAP));
        }
    }

    /// Takes the system's own figures, which miss nothing between the last poll and the end.
    pub(super) fn record_final_usage(&mut self, end: End) {
        // A child starts with its parent's peak for its own, so a figure up to ours says nothing.
        let ours = bytes(&fs::read_to_string("/proc/self/status").unwrap_or_default(), "VmHWM:");
        let bytes = if end.usage.bytes > ours + (1 << 20) { end.usage.bytes } else { 0 };
        self.usage = self.usage.max(Usage { bytes, ..end.usage });
    }
}

/// Whether the system shows a process while it runs.
pub fn can_watch() -> bool {
    fs::metadata("/proc/self/stat").is_ok()
}

struct Member {
    id: u32,
    /// With that of the children that it has waited for.
    cpu: Duration,
}

fn members(group: u32) -> impl Iterator<Item = Member> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok());
    // Members are younger than their leader, and numbers only grow until they start again.
    ids.filter(move |&id| id >= group || id < 1000).filter_map(move |id| {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        let numbers: Vec<u32> =
            after_name(&stat).split(' ').map(|it| it.parse().unwrap_or(0)).collect();
        let ticks: u32 = numbers.get(11..15)?.iter().sum();
        (numbers[2] == group).then_some(Member { id, cpu: TICK * ticks })
    })
}

fn has_busy_thread(id: u32) -> bool {
    let mut threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads
        .any(|it| fs::read(it.path().join("stat")).is_ok_and(|it| after_name(&it).starts_with('R')))
}

/// The fields of a `stat` file from the state on. The name before them may hold anything.
fn after_name(stat: &[u8]) -> &str {
    let fields = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    std::str::from_utf8(fields).unwrap_or_default().trim()
}

fn bytes(status: &str, key: &str) -> u64 {
    let value = status.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"));
    value.and_then(|kilobytes| kilobytes.trim().parse().ok()).unwrap_or(0) << 10
}
