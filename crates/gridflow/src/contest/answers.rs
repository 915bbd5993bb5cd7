//! Answers every case of an input, in order.
//!
//! Cases are collected in a batch while more input is available. So a large file can use all cores,
//! and someone who types the input gets each answer immediately.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::process::ExitCode;

use super::cases::{Cases, Format, Numbered};
use super::failure::{warn, Failure};
use super::input::Input;
use crate::grid::Error;
use crate::parallel;

/// Work is counted in cells, and each case adds this much for its fixed costs.
const WORK_PER_CASE: usize = 256;
/// Below this, starting threads costs more than they save.
const WORK_FOR_THREADS: usize = 200_000;
/// A batch is closed here, which bounds the memory of waiting cases.
const WORK_PER_BATCH: usize = 8_000_000;

/// Writes the answer to each case, one per line.
///
/// Answers to the cases before an error are written too, unless they may have been misread.
pub fn answer_all<Case: Format, Answer: Display + Send + Sync>(
    input: Input,
    solve: impl Fn(&Case) -> Result<Answer, Error> + Sync,
) -> Result<ExitCode, Failure> {
    let mut cases = Cases::<Case>::new(input);
    let (mut batch, mut work, mut withheld) = (Vec::new(), 0, String::new());
    loop {
        let end = match cases.next_case().transpose() {
            Some(Ok(case)) => {
                work += work_for(&case);
                batch.push(case);
                if work < WORK_PER_BATCH && !cases.may_block() {
                    continue;
                }
                None
            }
            Some(Err(error)) => Some(Err(error)),
            None => Some(Ok(())),
        };

        let answers = parallel::map(&batch, threads_for(&batch, work), |next| solve(&next.case));
        let mut lines = String::new();
        let solved = batch.drain(..).zip(answers).try_for_each(|(next, answer)| {
            let answer = answer.map_err(|error| next.error(error))?;
            if let Some(warning) = next.case.warning() {
                warn(format_args!("warning: {}", next.error(warning)));
            }
            let is_sure = next.number < cases.first_misaligned.unwrap_or(u64::MAX);
            let _ = writeln!(if is_sure { &mut lines } else { &mut withheld }, "{answer}");
            Ok::<(), Failure>(())
        });
        write(&lines)?;
        solved?;
        work = 0;

        if let Some(end) = end {
            end.and_then(|()| cases.finish())?;
            return write(&withheld).map(|()| ExitCode::SUCCESS);
        }
    }
}

fn write(text: &str) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    Ok(output.flush()?)
}

fn work_for(next: &Numbered<impl Format>) -> usize {
    next.case.shape().cells() + WORK_PER_CASE
}

/// If one case is most of the work, the cases run one at a time, so that it can use all cores
/// itself.
fn threads_for(batch: &[Numbered<impl Format>], work: usize) -> usize {
    let is_spread_out = batch.iter().all(|next| 3 * work_for(next) <= 2 * work);
    if work >= WORK_FOR_THREADS && is_spread_out {
        parallel::available_threads()
    } else {
        1
    }
}
