//! Makes a failing input smaller, one step at a time, while it fails in the same way.
//!
//! A step drops cases, or swaps one for a smaller one. So a fault that needs two cases, such as
//! state that is not reset, keeps two, and both shrink.

use std::time::{Duration, Instant};

use crate::contest::{Failure, Format, Verdict};
use crate::tool::problem::{Problem, Trial};
use crate::tool::process::{is_interrupted, Solution};
use crate::tool::trial::try_on;

/// How many candidates share a run when they are screened. No judge allows fewer cases.
const SCREENED: usize = 30;
/// Screening keeps a run within every judge's limit on cells.
const SCREENED_CELLS: usize = 2500;
/// The least time after which a solution is taken to hang.
const SHORTEST_LIMIT: Duration = Duration::from_millis(100);

/// An input on which the solution fails.
pub struct Finding<Case> {
    pub input: Vec<Case>,
    pub trial: Trial,
    /// Whether no step keeps the failure. Otherwise shrinking was cut short.
    pub is_minimal: bool,
}

/// Hears of each smaller input that fails.
type Keeper<'a, Case> = &'a mut dyn FnMut(&[Case]) -> Result<(), Failure>;

pub struct Shrinker<'a, P: Problem> {
    pub solution: Solution,
    /// Whether a case is in the group that the user chose.
    pub admits: fn(&P::Case) -> bool,
    pub deadline: Instant,
    pub best: &'a mut Finding<P::Case>,
    pub keep: Keeper<'a, P::Case>,
}

impl<P: Problem> Shrinker<'_, P> {
    /// `usual` is the longest that a run of the solution has taken without a time-out.
    pub fn run(&mut self, usual: Duration) -> Result<(), Failure> {
        // A step that hangs costs a whole limit, and a hang shows under a much shorter one too.
        let full = self.solution.clone();
        self.solution.limits.time = (2 * usual).max(SHORTEST_LIMIT).min(full.limits.time);
        if !matches!(self.best.trial.verdict(), Some(Verdict::TimeOut | Verdict::DidNotExit)) {
            return self.shrink();
        }
        // But what is merely slow does too, so the result counts only if the full limit agrees.
        let Self { solution, admits, deadline, .. } = self;
        let (input, trial) = (
            self.best.input.clone(),
            Trial::new(self.best.trial.fault.clone(), self.best.trial.usage),
        );
        let mut hasty = Finding { input, trial, is_minimal: true };
        let (solution, admits, deadline) = (solution.clone(), *admits, *deadline);
        Shrinker::<P> { solution, admits, deadline, best: &mut hasty, keep: &mut |_| Ok(()) }
            .shrink()?;
        self.solution = full;
        let is_new = hasty.input != self.best.input && !is_interrupted();
        if is_new && !self.fails_alike(hasty.input)? {
            return self.shrink();
        }
        self.best.is_minimal = hasty.is_minimal;
        Ok(())
    }

    fn shrink(&mut self) -> Result<(), Failure> {
        while self.drop_cases()? || self.screen()? || self.shrink_a_case()? {}
        Ok(())
    }

    fn is_out_of_time(&mut self) -> bool {
        self.best.is_minimal &= Instant::now() < self.deadline && !is_interrupted();
        !self.best.is_minimal
    }

    /// Takes `input` if it fails in the same way, and tells whether it did.
    fn fails_alike(&mut self, input: Vec<P::Case>) -> Result<bool, Failure> {
        let trial = try_on::<P>(&self.solution, &input)?;
        // Ctrl-C ends the solution, which then looks like a crash.
        let is_alike = trial.verdict() == self.best.trial.verdict() && !is_interrupted();
        if is_alike {
            (self.keep)(&input)?;
            (self.best.input, self.best.trial) = (input, trial);
        }
        Ok(is_alike)
    }

    /// Takes the first of `candidates` that fails in the same way, and tells whether one did.
    fn try_each(
        &mut self,
        candidates: &mut dyn Iterator<Item = Vec<P::Case>>,
    ) -> Result<bool, Failure> {
        for input in candidates {
            if self.is_out_of_time() {
                break;
            } else if input.iter().all(self.admits) && self.fails_alike(input)? {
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
        self.try_each(&mut around.into_iter().chain(without).filter(is_fewer))
    }

    /// Runs many smaller cases at once to find one that is answered wrongly, which spares a
    /// slow-starting solution most of its starts.
    fn screen(&mut self) -> Result<bool, Failure> {
        let [case] = &self.best.input.clone()[..] else { return Ok(false) };
        if self.best.trial.verdict() != Some(Verdict::WrongAnswer)
            || case.shape().cells() > SCREENED_CELLS
        {
            return Ok(false);
        }
        let mut smaller = P::smaller(case).filter(self.admits);
        loop {
            let batch: Vec<P::Case> = smaller.by_ref().take(SCREENED).collect();
            if batch.is_empty() || self.is_out_of_time() {
                return Ok(false);
            }
            let trial = try_on::<P>(&self.solution, &batch)?;
            let suspect = trial.fault.and(batch.get(trial.culprit).cloned());
            if self.try_each(&mut suspect.map(|case| vec![case]).into_iter())? {
                return Ok(true);
            }
        }
    }

    fn shrink_a_case(&mut self) -> Result<bool, Failure> {
        let input = &self.best.input.clone();
        let mut candidates = input.iter().enumerate().flat_map(|(index, case)| {
            P::smaller(case)
                .map(move |case| [&input[..index], &[case], &input[index + 1..]].concat())
        });
        self.try_each(&mut candidates)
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
