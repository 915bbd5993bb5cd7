//! What one solution scored.

use crate::tool::output::{Remarks, NOT_REPEATABLE};
use crate::tool::problem::Trial;
use crate::tool::process::{Solution, Usage};

pub struct Score {
    pub name: String,
    /// By group.
    pub marks: Vec<GroupScore>,
    /// What kept it from being tried.
    pub build_failure: Option<FailedTest>,
    pub remarks: Remarks,
}

pub struct GroupScore {
    pub group: &'static str,
    pub points: u32,
    /// The most that any test took, if the group was tried.
    pub usage: Option<Usage>,
    pub failure: Option<FailedTest>,
}

pub struct FailedTest {
    pub verdict: String,
    /// Empty if no test was reached.
    pub test: String,
    pub message: String,
}

impl FailedTest {
    pub fn without_test(verdict: &str, message: String) -> Self {
        Self { verdict: verdict.into(), test: String::new(), message }
    }

    pub fn of(trial: &Trial, test: &str, solution: &Solution) -> Option<Self> {
        let verdict = trial.verdict()?.to_string();
        let notes = solution
            .shadowing_warning()
            .into_iter()
            .chain((!trial.is_repeatable).then(|| NOT_REPEATABLE.into()));
        let message = notes.fold(trial.summary.clone(), |text, note| text + "\n" + &note);
        Some(Self { verdict, test: test.into(), message: message + trial.stderr.trim_end() })
    }
}

impl GroupScore {
    pub fn untried(group: &'static str, points: u32) -> Self {
        Self { group, points, usage: None, failure: None }
    }

    /// A group scores only if all its tests pass.
    pub fn score(&self) -> u32 {
        self.points * u32::from(self.usage.is_some() && self.failure.is_none())
    }
}

impl Score {
    pub fn score(&self) -> u32 {
        self.marks.iter().map(GroupScore::score).sum::<u32>()
            * u32::from(self.build_failure.is_none())
    }

    pub fn first_failure(&self) -> Option<&FailedTest> {
        self.build_failure.as_ref().or(self.marks.iter().find_map(|mark| mark.failure.as_ref()))
    }

    pub fn usage(&self) -> Option<Usage> {
        self.marks.iter().filter_map(|mark| mark.usage).reduce(Usage::max)
    }
}
