//! The results: of one solution by group, or of a class by solution, for people or a spreadsheet.

use std::process::ExitCode;

use super::sheet::{Miss, Sheet};
use crate::contest::{warn, Failure};
use crate::memory;
use crate::tool::output::verdict;
use crate::tool::process::Usage;
use crate::tool::text::escaped;

const CSV_HEADER: [&str; 6] = ["solution", "score", "verdict", "test", "cpu_seconds", "megabytes"];

pub fn print(
    sheets: Vec<Sheet>,
    is_class: bool,
    wants_csv: bool,
    program: &str,
) -> Result<ExitCode, Failure> {
    // Equal scores stay in the order of their names, which is the same on every run.
    let mut best_first: Vec<&Sheet> = sheets.iter().collect();
    memory::sort_by_key(&mut best_first, |sheet| !sheet.score()).map_err(crate::Error::from)?;
    let text = if wants_csv {
        sheets.iter().take(1).flat_map(|sheet| &sheet.remarks.shortcomings).for_each(warn);
        csv(&best_first).map_err(Failure::refusal)?
    } else if is_class {
        class(&best_first, program)
    } else {
        single(&sheets[0], program)
    };
    verdict(sheets.iter().all(|sheet| sheet.first_miss().is_none()), &text.trim_end())
}

fn single(sheet: &Sheet, program: &str) -> String {
    let mut rows = vec![["group", "score", "verdict", "test", "CPU s", "MB"].map(String::from)];
    for mark in sheet.marks.iter().filter(|mark| mark.usage.is_some()) {
        let score = format!("{}/{}", mark.score(), mark.points);
        rows.push(row(mark.group.into(), score, mark.miss.as_ref(), mark.usage));
    }
    let table = if rows.len() > 1 { aligned(&rows) + "\n" } else { String::new() };
    let most: u32 = sheet.marks.iter().map(|mark| mark.points).sum();
    let failure = sheet.first_miss().map_or(String::new(), |miss| match &*miss.test {
        "" => format!("{}\n", miss.account),
        test => {
            format!("{test}: {}\nTo write that test: {program} gen --test {test}\n", miss.account)
        }
    });
    format!("{table}{failure}Score: {} of {most}{}", sheet.score(), sheet.remarks)
}

fn class(sheets: &[&Sheet], program: &str) -> String {
    let mut rows = vec![["solution", "score", "verdict", "test", "CPU s", "MB"].map(String::from)];
    rows.extend(sheets.iter().map(|sheet| summary(sheet)));
    let mut notes =
        sheets[0].remarks.shortcomings.iter().map(|note| format!("\n{note}")).collect::<String>();
    if sheets.iter().any(|sheet| sheet.first_miss().is_some()) {
        notes += &format!("\nFor the details, grade one solution alone. `{program} gen --test NAME` writes a test.");
    }
    aligned(&rows) + &notes
}

fn csv(sheets: &[&Sheet]) -> Result<String, Box<dyn std::error::Error>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(CSV_HEADER)?;
    for mut row in sheets.iter().map(|sheet| summary(sheet)) {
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

fn summary(sheet: &Sheet) -> [String; 6] {
    row(escaped(&sheet.name), sheet.score().to_string(), sheet.first_miss(), sheet.usage())
}

fn row(name: String, score: String, miss: Option<&Miss>, usage: Option<Usage>) -> [String; 6] {
    let [verdict, test] =
        miss.map_or(["ok", ""], |miss| [&miss.verdict, &miss.test]).map(String::from);
    let figures = |it: Usage| {
        [format!("{:.2}", it.cpu.as_secs_f64()), it.bytes.div_ceil(1 << 20).to_string()]
    };
    let [seconds, megabytes] = usage.filter(|_| cfg!(unix)).map(figures).unwrap_or_default();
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
