//! Independent jobs on all cores, with results in the order of the jobs.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

thread_local! {
    /// Whether this thread already shares the cores with others of ours.
    static IS_WORKER: Cell<bool> = const { Cell::new(false) };
}

/// More threads would only multiply the memory in use.
const MAX_THREADS: usize = 8;

/// How many threads a job on this thread may use.
pub fn spare_threads() -> usize {
    if IS_WORKER.get() {
        return 1;
    }
    thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS))
}

/// `jobs.iter().map(work).collect()`, on up to `threads` threads.
pub fn map<Job: Sync, Done: Send>(
    jobs: &[Job],
    threads: usize,
    work: impl Fn(&Job) -> Done + Sync,
) -> Vec<Done> {
    let threads = threads.min(jobs.len());
    if threads <= 1 {
        return jobs.iter().map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let worker = || {
        let was_worker = IS_WORKER.replace(true);
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let done: Vec<_> = numbers.map_while(|i| Some((i, work(jobs.get(i)?)))).collect();
        IS_WORKER.set(was_worker);
        done
    };
    let mut done = thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut done = worker();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        done
    });
    done.sort_unstable_by_key(|&(number, _)| number);
    done.into_iter().map(|(_, result)| result).collect()
}

#[cfg(test)]
mod tests {
    use super::{map, spare_threads};

    #[test]
    fn results_keep_their_order_on_any_number_of_threads() {
        let jobs: Vec<usize> = (0..5000).collect();
        for threads in [0, 1, 2, 7] {
            assert_eq!(map(&jobs, threads, |&job| job), jobs);
        }
    }

    #[test]
    fn workers_start_no_threads_of_their_own() {
        assert_eq!(map(&[(); 3], 3, |()| spare_threads()), [1; 3]);
    }
}
