//! `grade`: the fixed suite on one solution or on a whole class, as a judge would run it.

mod class;
mod sheet;
mod table;

use std::process::ExitCode;

pub use class::entries;

use super::output::{verdict, Progress, Remarks};
use super::problem::{Problem, Test, Trial};
use super::process::{Limits, Solution, Usage};
use super::source::{Build, Entry};
use super::suite;
use super::text::printable;
use super::trial::{confirm, try_on};
use crate::contest::Failure;
use sheet::{Mark, Miss, Sheet};

pub struct Request<'a> {
    pub entries: Vec<Entry>,
    /// Whether the user named more than one solution, or a folder.
    pub is_class: bool,
    pub limits: Limits,
    pub group: Option<&'a str>,
    pub wants_csv: bool,
}

/// One group of the suite.
struct Part<Case> {
    name: &'static str,
    points: u32,
    tests: Vec<Test<Case>>,
}

fn parts<P: Problem>(group: Option<&str>) -> Result<Vec<Part<P::Case>>, Failure> {
    let part = |index: usize| {
        let (group, tests) = (&P::GROUPS[index], suite::tests::<P>(index)?);
        Ok(Part { name: group.name, points: group.points, tests })
    };
    suite::groups::<P>(group).map(part).collect()
}

/// `--list`.
pub fn list<P: Problem>(group: Option<&str>) -> Result<ExitCode, Failure> {
    let tests = parts::<P>(group)?.into_iter().flat_map(|part| part.tests);
    verdict(true, &tests.map(|test| test.name).collect::<Vec<_>>().join("\n"))
}

pub fn run<P: Problem>(request: &Request) -> Result<ExitCode, Failure> {
    let (parts, progress, mut sheets) = (parts::<P>(request.group)?, Progress, Vec::new());
    for (number, entry) in (1..).zip(&request.entries) {
        let (name, count) = (printable(&entry.name()), request.entries.len());
        let show = |step: &str| progress.show(format_args!("{number} of {count}: {name}: {step}"));
        let marks = parts.iter().map(|part| Mark::untried(part.name, part.points)).collect();
        let mut sheet = Sheet {
            name: entry.name(),
            marks,
            obstacle: None,
            remarks: Remarks::new(request.limits),
        };
        show("compiling");
        match fill::<P>(&mut sheet, entry, &parts, request.limits, &show) {
            // In a class, a file that does not start costs only its own row.
            Err(Failure::Refusal(cause)) if request.is_class => {
                sheet.obstacle = Some(Miss::without_test("cannot start", cause))
            }
            filled => filled?,
        }
        sheets.push(sheet);
    }
    drop(progress);
    table::print(sheets, request.is_class, request.wants_csv, P::ABOUT.name)
}

fn fill<P: Problem>(
    sheet: &mut Sheet,
    entry: &Entry,
    parts: &[Part<P::Case>],
    limits: Limits,
    show: &dyn Fn(&str),
) -> Result<(), Failure> {
    let (solution, _folder) = match entry.build(limits)? {
        Build::Ready(solution, folder) => (solution, folder),
        Build::Failed(account) => {
            sheet.obstacle = Some(Miss::without_test("compile error", account));
            return Ok(());
        }
    };
    for (part, mark) in parts.iter().zip(&mut sheet.marks) {
        let usage = mark.usage.insert(Usage::default());
        for test in &part.tests {
            show(&test.name);
            let trial = try_twice::<P>(&solution, &test.cases)?;
            *usage = usage.max(trial.usage);
            mark.miss = Miss::of(&trial, &test.name, &solution);
            if mark.miss.is_some() {
                break;
            }
            sheet.remarks.add(&trial);
        }
    }
    Ok(())
}

fn try_twice<P: Problem>(solution: &Solution, input: &[P::Case]) -> Result<Trial, Failure> {
    let first = try_on::<P>(solution, input)?;
    Ok(if first.fault.is_some() { confirm(first, try_on::<P>(solution, input)?) } else { first })
}
