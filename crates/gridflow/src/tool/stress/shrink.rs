//! Makes a failing input smaller, one step at a time, while it fails in the same way.
//!
//! A step drops cases, or swaps one for a smaller one. So a fault that needs two cases, such as
//! state that is not reset, keeps two, and both shrink.

use std::time::{Duration, Instant};

use crate::contest::{Failure, Format, Verdict};
use crate::tool::problem::{Problem, Trial};
use crate::tool::process::Solution;
use crate::tool::trial::try_on;

/// How many candidates share a run when they are screened. No judge allows fewer cases.
const SCREENED: usize = 30;
/// Screening keeps a run within every judge's limit on cells.
const SCREENED_CELLS: usize = 2500;
/// How long shrinking may take.
const PATIENCE: Duration = Duration::from_secs(30);
/// The least time after which a solution is taken to hang.
const SHORTEST_WAIT: Duration = Duration::from_millis(250);

pub struct Shrunk<Case> {
    pub input: Vec<Case>,
    pub trial: Trial,
    /// Whether no step keeps the failure. Otherwise patience ran out.
    pub is_minimal: bool,
}

fn verdict(trial: &Trial) -> Option<Verdict> {
    trial.fault.as_ref().map(|fault| fault.verdict)
}

/// `usual` is the longest that the solution took on an input that it got right.
pub fn shrink<P: Problem>(
    solution: &Solution,
    input: Vec<P::Case>,
    trial: Trial,
    usual: Duration,
) -> Result<Shrunk<P::Case>, Failure> {
    // Every step that keeps a time-out costs one. A hang shows under a much shorter limit too.
    let hasty = Solution { timeout: (3 * usual).max(SHORTEST_WAIT), ..solution.clone() };
    if verdict(&trial) == Some(Verdict::TimeOut) && 2 * hasty.timeout < solution.timeout {
        let shrunk = shrink_for::<P>(&hasty, input.clone(), try_on::<P>(&hasty, &input)?)?;
        let trial = try_on::<P>(solution, &shrunk.input)?;
        if trial.fault.is_some() {
            return Ok(Shrunk { trial, ..shrunk });
        }
    }
    shrink_for::<P>(solution, input, trial)
}

fn shrink_for<P: Problem>(
    solution: &Solution,
    input: Vec<P::Case>,
    trial: Trial,
) -> Result<Shrunk<P::Case>, Failure> {
    let (deadline, best) = (Instant::now() + PATIENCE, Shrunk { input, trial, is_minimal: true });
    let mut shrinker = Shrinker::<P> { solution, deadline, best };
    while shrinker.drop_cases()? || shrinker.screen()? || shrinker.shrink_a_case()? {}
    Ok(shrinker.best)
}

struct Shrinker<'a, P: Problem> {
    solution: &'a Solution,
    deadline: Instant,
    best: Shrunk<P::Case>,
}

impl<P: Problem> Shrinker<'_, P> {
    fn is_out_of_time(&mut self) -> bool {
        self.best.is_minimal &= Instant::now() < self.deadline;
        !self.best.is_minimal
    }

    /// Takes the first of `candidates` that fails in the same way, and tells whether one did.
    fn try_each(
        &mut self,
        candidates: impl IntoIterator<Item = Vec<P::Case>>,
    ) -> Result<bool, Failure> {
        for input in candidates {
            if self.is_out_of_time() {
                break;
            }
            let trial = try_on::<P>(self.solution, &input)?;
            if verdict(&trial) == verdict(&self.best.trial) {
                (self.best.input, self.best.trial) = (input, trial);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The likely culprit alone, then with the case before it, then without runs of cases.
    fn drop_cases(&mut self) -> Result<bool, Failure> {
        let input = self.best.input.clone();
        let culprit = self.best.trial.culprit.min(input.len() - 1);
        let around =
            [culprit, culprit.saturating_sub(1)].map(|first| input[first..=culprit].to_vec());
        let without =
            gaps(input.len()).map(|gap| [&input[..gap.start], &input[gap.end..]].concat());
        let is_fewer = |fewer: &Vec<P::Case>| (1..input.len()).contains(&fewer.len());
        self.try_each(around.into_iter().chain(without).filter(is_fewer))
    }

    /// Runs many smaller cases at once to find one that is answered wrongly, which spares a
    /// slow-starting solution most of its starts.
    fn screen(&mut self) -> Result<bool, Failure> {
        let [case] = &self.best.input.clone()[..] else { return Ok(false) };
        if verdict(&self.best.trial) != Some(Verdict::WrongAnswer)
            || case.shape().cells() > SCREENED_CELLS
        {
            return Ok(false);
        }
        let mut smaller = P::smaller(case);
        loop {
            let batch: Vec<P::Case> = smaller.by_ref().take(SCREENED).collect();
            if batch.is_empty() || self.is_out_of_time() {
                return Ok(false);
            }
            let trial = try_on::<P>(self.solution, &batch)?;
            let suspect = trial.fault.and(batch.get(trial.culprit).cloned());
            if self.try_each(suspect.map(|case| vec![case]))? {
                return Ok(true);
            }
        }
    }

    fn shrink_a_case(&mut self) -> Result<bool, Failure> {
        let input = &self.best.input.clone();
        self.try_each(input.iter().enumerate().flat_map(|(index, case)| {
            P::smaller(case)
                .map(move |case| [&input[..index], &[case], &input[index + 1..]].concat())
        }))
    }
}

/// Runs of `0..count` to leave out: halves, then quarters, and so on down to single items.
pub fn gaps(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> + Clone {
    let lengths = std::iter::successors(Some(count.div_ceil(2)), |&length| {
        (length > 1).then_some(length / 2)
    });
    lengths.flat_map(move |length| {
        (0..count).step_by(length.max(1)).map(move |first| first..count.min(first + length))
    })
}
