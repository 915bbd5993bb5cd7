//! The results: of one solution by group, or of a class by solution, for people or a spreadsheet.

use std::process::ExitCode;

use super::score::{FailedTest, Score};
use crate::contest::{warn, Failure};

use crate::tool::output::verdict;
use crate::tool::process::Usage;
use crate::tool::text::escaped;

const CSV_HEADER: [&str; 6] = ["solution", "score", "verdict", "test", "cpu_seconds", "megabytes"];

pub fn print(
    scores: Vec<Score>,
    is_class: bool,
    wants_csv: bool,
    program: &str,
) -> Result<ExitCode, Failure> {
    // Equal scores stay in the order of their names, which is the same on every run.
    let mut best_first: Vec<&Score> = scores.iter().collect();
    best_first.sort_by_cached_key(|score| !score.score());
    let text = if wants_csv {
        scores.iter().take(1).flat_map(|score| &score.remarks.unenforced_limits).for_each(warn);
        csv(&best_first).map_err(Failure::message)?
    } else if is_class {
        class(&best_first, program)
    } else {
        single(&scores[0], program)
    };
    verdict(scores.iter().all(|score| score.first_failure().is_none()), &text.trim_end())
}

fn single(score: &Score, program: &str) -> String {
    let mut rows = vec![["group", "score", "verdict", "test", "CPU s", "MB"].map(String::from)];
    for mark in score.marks.iter().filter(|mark| mark.usage.is_some()) {
        let score = format!("{}/{}", mark.score(), mark.points);
        rows.push(row(mark.group.into(), score, mark.failure.as_ref(), mark.usage));
    }
    let table = if rows.len() > 1 { aligned(&rows) + "\n" } else { String::new() };
    let most: u32 = score.marks.iter().map(|mark| mark.points).sum();
    let failure = score.first_failure().map_or(String::new(), |failure| match &*failure.test {
        "" => format!("{}\n", failure.message),
        test => {
            format!(
                "{test}: {}\nTo write that test: {program} gen --test {test}\n",
                failure.message
            )
        }
    });
    format!("{table}{failure}Score: {} of {most}{}", score.score(), score.remarks)
}

fn class(scores: &[&Score], program: &str) -> String {
    let mut rows = vec![["solution", "score", "verdict", "test", "CPU s", "MB"].map(String::from)];
    rows.extend(scores.iter().map(|score| summary(score)));
    let mut notes = scores[0]
        .remarks
        .unenforced_limits
        .iter()
        .map(|note| format!("\n{note}"))
        .collect::<String>();
    if scores.iter().any(|score| score.first_failure().is_some()) {
        notes += &format!("\nFor the details, grade one solution alone. `{program} gen --test NAME` writes a test.");
    }
    aligned(&rows) + &notes
}

fn csv(scores: &[&Score]) -> Result<String, Box<dyn std::error::Error>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(CSV_HEADER)?;
    for mut row in scores.iter().map(|score| summary(score)) {
        // A spreadsheet would run it as a formula. Some split at a semicolon, whatever the quotes.
        if row[0].trim_start().starts_with(['=', '+', '-', '@']) {
            row[0].insert(0, '\'');
        }
        for sign in ['=', '+', '-', '@'] {
            row[0] = row[0].replace(&format!(";{sign}"), &format!(";'{sign}"));
        }
        writer.write_record(row)?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn summary(score: &Score) -> [String; 6] {
    row(escaped(&score.name), score.score().to_string(), score.first_failure(), score.usage())
}

fn row(
    name: String,
    score: String,
    failure: Option<&FailedTest>,
    usage: Option<Usage>,
) -> [String; 6] {
    let [verdict, test] =
        failure.map_or(["ok", ""], |failure| [&failure.verdict, &failure.test]).map(String::from);
    let figures = |it: Usage| {
        [format!("{:.2}", it.cpu.as_secs_f64()), it.bytes.div_ceil(1 << 20).to_string()]
    };
    let [seconds, megabytes] =
        usage.filter(|_| Usage::IS_MEASURED).map(figures).unwrap_or_default();
    [name, score, verdict, test, seconds, megabytes]
}

/// Words to the left of their columns, and numbers to the right.
fn aligned(rows: &[[String; 6]]) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let [a, b, c, d, e, f] = [0, 1, 2, 3, 4, 5].map(width);
    let line = |[name, score, verdict, test, seconds, megabytes]: &[String; 6]| {
        let line = format!(
            "{name:a$}  {score:>b$}  {verdict:c$}  {test:d$}  {seconds:>e$}  {megabytes:>f$}"
        );
        line.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
