//! Independent jobs on all cores, with results in the order of the jobs.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::OnceLock;
use std::thread;

thread_local! {
    /// Whether this thread is a worker of [`map`]. Nested calls then run on one thread.
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
}

/// More threads would only multiply the memory in use.
const MAX_THREADS: usize = 8;

/// How many threads a job on this thread may use.
pub fn available_threads() -> usize {
    if IS_WORKER.get() {
        return 1;
    }
    static THREADS: OnceLock<usize> = OnceLock::new();
    let cores = || thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS));
    *THREADS.get_or_init(|| if is_memory_capped() { 1 } else { cores() })
}

/// Each thread reserves address space that is never released, 64 MB of it with glibc. So under
/// `ulimit -v` or `-d`, an input that fits with one thread might fail with several.
fn is_memory_capped() -> bool {
    let limits = std::fs::read_to_string("/proc/self/limits").unwrap_or_default();
    let mut caps = limits.lines().filter(|line| line.contains("address") || line.contains("data"));
    caps.any(|line| line.contains(|c: char| c.is_ascii_digit()))
}

/// `jobs.iter().map(work).collect()`, on up to `threads` threads.
pub fn map<Job: Sync, Done: Send + Sync>(
    jobs: &[Job],
    threads: usize,
    work: impl Fn(&Job) -> Done + Sync,
) -> Vec<Done> {
    let results: Vec<OnceLock<Done>> = jobs.iter().map(|_| OnceLock::new()).collect();
    for_each(jobs.len(), threads, &|number| drop(results[number].set(work(&jobs[number]))));
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Calls `work` once with each number below `count`.
fn for_each(count: usize, threads: usize, work: &(dyn Fn(usize) + Sync)) {
    let threads = threads.min(count);
    if threads <= 1 {
        return (0..count).for_each(work);
    }
    let next = AtomicUsize::new(0);
    let worker = || {
        let was_worker = IS_WORKER.replace(true);
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        numbers.take_while(|&number| number < count).for_each(work);
        IS_WORKER.set(was_worker);
    };
    thread::scope(|scope| {
        // If a thread cannot be started, the others do its share of the jobs.
        (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, worker)));
        worker();
    });
}
