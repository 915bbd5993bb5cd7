//! What `cargo xtask test` prints: wrong answers, other failures, the snapshots that differ, and
//! then one line that says what to do next.
//!
//! A wrong answer makes many other tests fail and many snapshots differ. So only the first of
//! those three kinds that occurs is shown in full, and the later ones are listed by name.

use std::fmt::{self, Display};

use gridflow::tool::text::{brief_list, plural, printable, shell_word};
use itertools::Itertools;

use super::snapshots::Difference;
use super::speed::Speed;
use crate::diff::brief;

/// What the names of the tests that compare a fixture with its `.out` contain.
pub const ANSWER_TESTS: &str = "fixture::";

/// How many lines of one message are shown, if there are others to show too.
const LINES_OF_MESSAGE: usize = 20;

pub struct FailedTest {
    pub name: String,
    pub message: String,
}

pub struct Report<'a> {
    speed: Speed,
    filter: &'a str,
    pub passed: usize,
    pub failures: Vec<FailedTest>,
    pub snapshots: Vec<Difference>,
}

impl<'a> Report<'a> {
    pub fn new(speed: Speed, filter: &'a str) -> Self {
        Self { speed, filter, passed: 0, failures: Vec::new(), snapshots: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.passed == 0 && self.failures.is_empty()
    }

    pub fn is_success(&self) -> bool {
        self.failures.is_empty() && self.snapshots.is_empty()
    }

    /// The command that runs the tests that `filter` selects.
    fn command(&self, filter: &str) -> String {
        let filter = (!filter.is_empty()).then(|| shell_word(filter.as_ref()));
        let flag = (self.speed == Speed::Slow).then(|| "--slow".to_owned());
        ["cargo xtask test".into()].into_iter().chain(flag).chain(filter).join(" ")
    }
}

impl Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let failures = self.failures.iter().sorted_by_key(|it| &it.name);
        let (wrong, others): (Vec<_>, Vec<_>) =
            failures.partition(|it| it.name.contains(ANSWER_TESTS));
        let (shown, listed) = if wrong.is_empty() { (&others, &wrong) } else { (&wrong, &others) };

        let lines = if shown.len() == 1 { usize::MAX } else { LINES_OF_MESSAGE };
        for FailedTest { name, message } in shown {
            writeln!(f, "FAILED {name}")?;
            write_indented(f, message, lines)?;
        }
        if !listed.is_empty() {
            writeln!(f, "Also failed:")?;
            write_indented(f, &listed.iter().map(|it| &it.name).join("\n"), 5)?;
        }
        if shown.is_empty() {
            for snapshot in &self.snapshots {
                writeln!(f, "DIFFERS {}", brief(&snapshot.path))?;
                write_indented(f, &snapshot.diff, usize::MAX)?;
            }
        } else if !self.snapshots.is_empty() {
            writeln!(f, "Snapshots that differ:")?;
            write_indented(f, &self.snapshots.iter().map(|it| brief(&it.path)).join("\n"), 5)?;
        }

        let counts = format!("{} passed, {} failed", self.passed, self.failures.len());
        let fixture = |test: &&FailedTest| {
            let name = test.name.split_once(ANSWER_TESTS).map_or("", |(_, fixture)| fixture);
            name.to_owned()
        };
        match shown.first() {
            None if self.snapshots.is_empty() => writeln!(f, "ok: {counts}"),
            None => writeln!(
                f,
                "\n{counts}, {} changed\nIf those changes are intended, run `{} --bless`.",
                plural(self.snapshots.len(), "snapshot"),
                self.command(self.filter)
            ),
            Some(first) if wrong.is_empty() => writeln!(
                f,
                "\n{counts}\nFix the failures above. `{}` repeats the first.",
                self.command(&first.name)
            ),
            Some(_) => writeln!(
                f,
                "\n{counts}\nFix the solver first. It is wrong on {}.",
                brief_list(wrong.iter().map(fixture))
            ),
        }
    }
}

fn write_indented(f: &mut fmt::Formatter<'_>, text: &str, most_lines: usize) -> fmt::Result {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    for line in lines.by_ref().take(most_lines) {
        let line = if most_lines == usize::MAX { line.into() } else { printable(line) };
        writeln!(f, "    {line}")?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(f, "    ... and {more} more"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report_of(names: &[&str]) -> String {
        let failure = |name: &&str| FailedTest { name: name.to_string(), message: "-4\n+5".into() };
        let failures = names.iter().map(failure).collect();
        Report { failures, passed: 3, ..Report::new(Speed::Quick, "") }.to_string()
    }

    #[test]
    fn a_wrong_answer_comes_first_and_the_last_line_names_it() {
        assert_eq!(
            report_of(&["cli::other", "fixture::knights/sample.in"]),
            "FAILED fixture::knights/sample.in\n    -4\n    +5\nAlso failed:\n    cli::other\n\n\
             3 passed, 2 failed\nFix the solver first. It is wrong on knights/sample.in.\n"
        );
    }

    #[test]
    fn another_failure_comes_with_its_command() {
        assert!(report_of(&["cli::other"])
            .ends_with("`cargo xtask test cli::other` repeats the first.\n"));
        assert_eq!(report_of(&[]), "ok: 3 passed, 0 failed\n");
    }
}
