//! Jobs on several threads.

use gridflow::parallel::{available_threads, map};

#[test]
fn results_keep_their_order_on_any_number_of_threads() {
    let jobs: Vec<usize> = (0..5000).collect();
    for threads in [0, 1, 2, 7] {
        assert_eq!(map(&jobs, threads, |&job| job), jobs);
    }
}

#[test]
fn workers_start_no_threads_of_their_own() {
    assert_eq!(map(&[(); 3], 3, |()| available_threads()), [1; 3]);
}
