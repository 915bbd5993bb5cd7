//! Measures what a solution uses, and compares that with its limits.
//!
//! Time is CPU time, so a busy machine does not change a verdict. A program that only waits uses no
//! CPU time, so there is also a limit on the time for which all of its threads are idle.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::descendants::{can_watch, memory, Descendant, TICK};
use super::system;
use super::usage::{Exit, Limits, Usage};
use crate::contest::{Fault, Verdict};

/// A longer gap between two polls means that we were stopped, and the program with us.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// Even an empty file takes about this much of a disk.
const SMALLEST_FILE: u64 = 4096;

pub struct Monitor {
    pub limits: Limits,
    pub(super) usage: Usage,
    pub(super) is_busy: bool,
    /// Its working folder, which is also its temporary one.
    folder: PathBuf,
    wrote_too_much: bool,
    /// The CPU time of our earlier children.
    earlier_cpu: Duration,
    /// The CPU time that does not count against the limit.
    free_cpu: Duration,
    idle_time_left: Duration,
    last_poll: Instant,
    /// What the previous poll found: the processes, and their memory together.
    ids: Vec<u32>,
    total_bytes: u64,
}

impl Monitor {
    /// It must be created before the solution starts.
    pub(super) fn new(limits: Limits, folder: PathBuf) -> Self {
        Self {
            limits,
            usage: Usage::default(),
            is_busy: true,
            folder,
            wrote_too_much: false,
            earlier_cpu: system::reaped_cpu(),
            free_cpu: Duration::ZERO,
            idle_time_left: limits.idle,
            last_poll: Instant::now(),
            ids: Vec::new(),
            total_bytes: 0,
        }
    }

    /// Stops counting the CPU time used so far. A system that shows it only at the end allows
    /// `otherwise` more instead.
    pub fn restart_cpu(&mut self, otherwise: Duration) {
        self.free_cpu = if can_watch() { self.usage.cpu } else { self.free_cpu + otherwise };
    }

    /// From now on it may be idle for as long as at the start, plus `more`.
    pub fn reset_idle_limit(&mut self, more: Duration) {
        self.idle_time_left = self.limits.idle + more;
    }

    pub fn is_idle_too_long(&self) -> bool {
        self.idle_time_left.is_zero()
    }

    pub(super) fn is_due(&self) -> bool {
        self.last_poll.elapsed() > TICK
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.usage.bytes > self.limits.bytes()
    }

    /// The limit that it has exceeded, if any.
    pub(super) fn exceeded_limit(&self) -> Option<Fault> {
        let Limits { time, idle, megabytes, file_megabytes, .. } = self.limits;
        if self.is_too_large() {
            let reason = format!("it used more than {megabytes} MB; --memory allows more");
            Some(Fault::new(Verdict::MemoryLimit, reason))
        } else if self.wrote_too_much {
            let reason = format!("it wrote more than {file_megabytes} MB to files");
            Some(Fault::new(Verdict::FileSizeLimit, reason))
        } else if self.usage.cpu > time + self.free_cpu {
            let reason = format!("it used more than {time:?} of CPU time; --timeout allows more");
            Some(Fault::new(Verdict::TimeOut, reason))
        } else {
            let reason = || match can_watch() {
                true => format!("it waited for {idle:?}, and did not end"),
                false => format!("it did not end within {idle:?} by the clock"),
            };
            self.is_idle_too_long().then(|| Fault::new(Verdict::TimeOut, reason()))
        }
    }

    pub(super) fn poll(&mut self, group: u32) {
        // This is read first, so that a process that is reaped meanwhile is not counted twice.
        let reaped = system::reaped_cpu().saturating_sub(self.earlier_cpu);
        let processes = system::descendants(group);
        let ids = Vec::from_iter(processes.iter().map(|it| it.id));
        if ids != self.ids && !ids.is_empty() {
            system::guard(Some(group), &ids);
        }
        self.ids = ids;
        let cpu = reaped + processes.iter().map(|it| it.cpu).sum::<Duration>();
        let bytes = self.resident_bytes();
        self.usage = self.usage.max(Usage { cpu, bytes });
        self.measure_files();
        self.count_idle_time(processes.iter().any(Descendant::is_busy));
    }

    fn measure_files(&mut self) {
        let files = WalkDir::new(&self.folder).min_depth(1).into_iter().flatten();
        let sizes = files.flat_map(|file| file.metadata()).map(|it| it.len().max(SMALLEST_FILE));
        self.wrote_too_much |= sizes.sum::<u64>() > self.limits.file_bytes();
    }

    pub(super) fn count_idle_time(&mut self, is_busy: bool) {
        self.is_busy = is_busy;
        let gap = std::mem::replace(&mut self.last_poll, Instant::now()).elapsed();
        if !self.is_busy {
            self.idle_time_left = self.idle_time_left.saturating_sub(gap.min(LONGEST_GAP));
        }
    }

    /// The peak of the largest process, or the total of all with shared pages counted once.
    fn resident_bytes(&mut self) -> u64 {
        let each = |file, key| self.ids.iter().map(move |&id| memory(id, file, key));
        let largest = each("status", "VmHWM:").max().unwrap_or(0);
        // The proportional set size is slow to read, so a cheap upper bound is checked first.
        let may_be_peak = self.ids.len() > 1
            && each("status", "RssAnon:").sum::<u64>() > self.usage.bytes.max(largest);
        let total = if may_be_peak { each("smaps_rollup", "Pss_Anon:").sum() } else { 0 };
        // The sum is too high if a process starts or ends meanwhile, so two polls must agree.
        largest.max(total.min(std::mem::replace(&mut self.total_bytes, total)))
    }

    /// Adds the system's own figures, which include what happened after the last poll.
    pub(super) fn record_final_usage(&mut self, end: Exit) {
        self.wrote_too_much |= system::wrote_too_much(end.status);
        self.measure_files();
        // A child starts with its parent's peak as its own, so a figure up to ours means nothing.
        let ours = memory(std::process::id(), "status", "VmHWM:");
        let bytes = if end.usage.bytes > ours + (1 << 20) { end.usage.bytes } else { 0 };
        let cpu = end.usage.cpu.max(system::reaped_cpu().saturating_sub(self.earlier_cpu));
        self.usage = self.usage.max(Usage { cpu, bytes });
    }
}
