//! `grade`: the fixed suite on one solution or on a whole class, as a judge would run it.

mod class;
mod score;
mod table;

use std::process::ExitCode;

pub use class::entries;

use crate::contest::Failure;
use crate::tool::judging::compile::{Build, Entry};
use crate::tool::judging::suite;
use crate::tool::judging::trial::{confirm, try_on};
use crate::tool::output::{verdict, Progress, Remarks};
use crate::tool::problem::{Problem, Test, Trial};
use crate::tool::process::{Limits, Solution, Usage};
use crate::tool::text::printable;
use score::{FailedTest, GroupScore, Score};

pub struct Request<'a> {
    pub entries: Vec<Entry>,
    /// Whether the user named more than one solution, or a folder.
    pub is_class: bool,
    pub limits: Limits,
    pub group: Option<&'a str>,
    pub wants_csv: bool,
}

/// One group of the suite, with its tests.
struct Group<Case> {
    name: &'static str,
    points: u32,
    tests: Vec<Test<Case>>,
}

fn groups<P: Problem>(group: Option<&str>) -> Result<Vec<Group<P::Case>>, Failure> {
    let part = |index: usize| {
        let (group, tests) = (&P::GROUPS[index], suite::tests::<P>(index)?);
        Ok(Group { name: group.name, points: group.points, tests })
    };
    suite::groups::<P>(group).map(part).collect()
}

/// `--list`.
pub fn list<P: Problem>(group: Option<&str>) -> Result<ExitCode, Failure> {
    let tests = groups::<P>(group)?.into_iter().flat_map(|part| part.tests);
    verdict(true, &tests.map(|test| test.name).collect::<Vec<_>>().join("\n"))
}

pub fn run<P: Problem>(request: &Request) -> Result<ExitCode, Failure> {
    let (groups, progress, mut scores) = (groups::<P>(request.group)?, Progress, Vec::new());
    for (number, entry) in (1..).zip(&request.entries) {
        let (name, count) = (printable(&entry.name()), request.entries.len());
        let show = |step: &str| progress.show(format_args!("{number} of {count}: {name}: {step}"));
        let marks = groups.iter().map(|part| GroupScore::untried(part.name, part.points)).collect();
        let mut score = Score {
            name: entry.name(),
            marks,
            build_failure: None,
            remarks: Remarks::new(request.limits),
        };
        show("compiling");
        match fill::<P>(&mut score, entry, &groups, request.limits, &show) {
            // In a class, a file that does not start costs only its own row.
            Err(Failure::Message(cause)) if request.is_class => {
                score.build_failure = Some(FailedTest::without_test("cannot start", cause))
            }
            filled => filled?,
        }
        scores.push(score);
    }
    drop(progress);
    table::print(scores, request.is_class, request.wants_csv, P::ABOUT.name)
}

fn fill<P: Problem>(
    score: &mut Score,
    entry: &Entry,
    groups: &[Group<P::Case>],
    limits: Limits,
    show: &dyn Fn(&str),
) -> Result<(), Failure> {
    let (solution, _folder) = match entry.build(limits)? {
        Build::Ready(solution, folder) => (solution, folder),
        Build::Failed(message) => {
            score.build_failure = Some(FailedTest::without_test("compile error", message));
            return Ok(());
        }
    };
    for (part, mark) in groups.iter().zip(&mut score.marks) {
        let usage = mark.usage.insert(Usage::default());
        for test in &part.tests {
            show(&test.name);
            let trial = try_twice::<P>(&solution, &test.cases)?;
            *usage = usage.max(trial.usage);
            mark.failure = FailedTest::of(&trial, &test.name, &solution);
            if mark.failure.is_some() {
                break;
            }
            score.remarks.add(&trial);
        }
    }
    Ok(())
}

fn try_twice<P: Problem>(solution: &Solution, input: &[P::Case]) -> Result<Trial, Failure> {
    let first = try_on::<P>(solution, input)?;
    Ok(if first.fault.is_some() { confirm(first, try_on::<P>(solution, input)?) } else { first })
}
