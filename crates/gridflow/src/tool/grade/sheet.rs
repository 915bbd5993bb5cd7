//! What one solution scored.

use crate::tool::output::{Remarks, NOT_REPEATABLE};
use crate::tool::problem::Trial;
use crate::tool::process::{Solution, Usage};

pub struct Sheet {
    pub name: String,
    /// By group.
    pub marks: Vec<Mark>,
    /// What kept it from being tried.
    pub obstacle: Option<Miss>,
    pub remarks: Remarks,
}

pub struct Mark {
    pub group: &'static str,
    pub points: u32,
    /// The most that any test took, if the group was tried.
    pub usage: Option<Usage>,
    pub miss: Option<Miss>,
}

pub struct Miss {
    pub verdict: String,
    /// Empty if no test was reached.
    pub test: String,
    pub account: String,
}

impl Miss {
    pub fn without_test(verdict: &str, account: String) -> Self {
        Self { verdict: verdict.into(), test: String::new(), account }
    }

    pub fn of(trial: &Trial, test: &str, solution: &Solution) -> Option<Self> {
        let verdict = trial.verdict()?.to_string();
        let notes = solution
            .namesake()
            .into_iter()
            .chain((!trial.is_repeatable).then(|| NOT_REPEATABLE.into()));
        let account = notes.fold(trial.summary.clone(), |text, note| text + "\n" + &note);
        Some(Self { verdict, test: test.into(), account: account + trial.stderr.trim_end() })
    }
}

impl Mark {
    pub fn untried(group: &'static str, points: u32) -> Self {
        Self { group, points, usage: None, miss: None }
    }

    /// A group scores only if all its tests pass.
    pub fn score(&self) -> u32 {
        self.points * u32::from(self.usage.is_some() && self.miss.is_none())
    }
}

impl Sheet {
    pub fn score(&self) -> u32 {
        self.marks.iter().map(Mark::score).sum::<u32>() * u32::from(self.obstacle.is_none())
    }

    pub fn first_miss(&self) -> Option<&Miss> {
        self.obstacle.as_ref().or(self.marks.iter().find_map(|mark| mark.miss.as_ref()))
    }

    pub fn usage(&self) -> Option<Usage> {
        self.marks.iter().filter_map(|mark| mark.usage).reduce(Usage::max)
    }
}
