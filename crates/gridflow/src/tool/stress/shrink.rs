//! Makes a failing input smaller, one step at a time, while it fails in the same way.
//!
//! A step drops cases, or swaps one for a smaller one. So a fault that needs two cases, such as
//! state that is not reset, keeps two, and both shrink.

use std::time::{Duration, Instant};

use super::trial::{Fault, Kind, Trial};
use super::{gaps, Stress};
use crate::contest::Failure;

/// How many candidates share a run when they are screened. No judge allows fewer cases.
const SCREENED: usize = 30;
/// Screening keeps a run within every judge's limit on cells.
const SCREENED_CELLS: usize = 2500;
/// The least time after which a solution is taken to hang.
const SHORTEST_WAIT: Duration = Duration::from_millis(250);

pub struct Shrunk<Case> {
    pub input: Vec<Case>,
    pub fault: Fault,
    /// Whether no step keeps the failure. Otherwise patience ran out.
    pub is_minimal: bool,
}

/// `usual` is the longest that the solution took on an input that it got right.
pub fn shrink<P: Stress>(
    trial: &Trial<P>,
    input: Vec<P::Case>,
    fault: Fault,
    usual: Duration,
) -> Result<Shrunk<P::Case>, Failure> {
    let plenty = (100 * trial.timeout).max(Duration::from_secs(30));
    if fault.kind != Kind::TimeOut {
        return shrink_for(plenty, trial, input, fault);
    }
    // Every step that keeps a time-out costs one. A hang shows under a much shorter limit too.
    let hasty = Trial { timeout: (3 * usual).max(SHORTEST_WAIT), ..*trial };
    if 2 * hasty.timeout < trial.timeout {
        if let Some(fault) = hasty.run(&input)? {
            let shrunk = shrink_for(plenty / 10, &hasty, input.clone(), fault)?;
            if let Some(fault) = trial.run(&shrunk.input)? {
                return Ok(Shrunk { fault, ..shrunk });
            }
        }
    }
    // The solution is slow, and what is just over the limit is not worth a long search.
    shrink_for((5 * trial.timeout).max(Duration::from_secs(15)), trial, input, fault)
}

fn shrink_for<P: Stress>(
    patience: Duration,
    trial: &Trial<P>,
    input: Vec<P::Case>,
    fault: Fault,
) -> Result<Shrunk<P::Case>, Failure> {
    let deadline = Instant::now() + patience;
    let mut shrinker =
        Shrinker { trial, deadline, best: Shrunk { input, fault, is_minimal: true } };
    while shrinker.drop_cases()? || shrinker.screen()? || shrinker.shrink_a_case()? {}
    Ok(shrinker.best)
}

struct Shrinker<'a, P: Stress> {
    trial: &'a Trial<'a, P>,
    deadline: Instant,
    best: Shrunk<P::Case>,
}

impl<P: Stress> Shrinker<'_, P> {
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
            if let Some(fault) =
                self.trial.run(&input)?.filter(|new| new.kind == self.best.fault.kind)
            {
                (self.best.input, self.best.fault) = (input, fault);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The likely culprit alone, then with the case before it, then without runs of cases.
    fn drop_cases(&mut self) -> Result<bool, Failure> {
        let input = self.best.input.clone();
        let culprit = self.best.fault.case.min(input.len() - 1);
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
        let problem = self.trial.problem;
        let [case] = &self.best.input.clone()[..] else { return Ok(false) };
        if self.best.fault.kind != Kind::WrongAnswer || problem.shape(case).cells() > SCREENED_CELLS
        {
            return Ok(false);
        }
        let mut smaller = problem.smaller(case);
        loop {
            let batch: Vec<P::Case> = smaller.by_ref().take(SCREENED).collect();
            if batch.is_empty() || self.is_out_of_time() {
                return Ok(false);
            }
            let suspect = self.trial.run(&batch)?.and_then(|fault| batch.get(fault.case).cloned());
            if self.try_each(suspect.map(|case| vec![case]))? {
                return Ok(true);
            }
        }
    }

    fn shrink_a_case(&mut self) -> Result<bool, Failure> {
        let (problem, input) = (self.trial.problem, &self.best.input.clone());
        self.try_each(input.iter().enumerate().flat_map(|(index, case)| {
            problem
                .smaller(case)
                .map(move |case| [&input[..index], &[case], &input[index + 1..]].concat())
        }))
    }
}
