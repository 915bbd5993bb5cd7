//! `stress`: finds an input on which someone's solution fails, and makes it as small as it can.

mod save;
mod shrink;

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

pub use shrink::gaps;

use super::explain::explanation;
use super::output::{verdict, Progress};
use super::problem::{input_text, Kind, Problem};
use super::process::Solution;
use super::random::Random;
use super::text::{indented, plural};
use super::trial::{answer_text, answers, try_on};
use crate::contest::{Failure, Format};
use shrink::Shrunk;

/// A larger picture would push the verdict off the screen.
const MOST_DRAWN_CELLS: usize = 400;

pub fn run<P: Problem>(solution: &Solution, seed: u64, folder: &Path) -> Result<ExitCode, Failure> {
    let inputs = P::samples(&mut Random::new(seed))?;
    let (cases, runs) = (inputs.iter().map(Vec::len).sum::<usize>(), inputs.len());
    let (progress, mut usual) = (Progress, Duration::ZERO);
    for (number, input) in (1..).zip(inputs) {
        progress.show(format_args!("run {number} of {runs}"));
        let start = Instant::now();
        let trial = try_on::<P>(solution, &input)?;
        if trial.fault.is_some() {
            progress.show("found a failure; shrinking it");
            let shrunk = shrink::shrink::<P>(solution, input, trial, usual)?;
            drop(progress);
            return report::<P>(&shrunk, seed, folder);
        }
        usual = usual.max(start.elapsed());
    }
    drop(progress);
    verdict(true, &format_args!("ok: {cases} cases in {runs} runs, all right (seed {seed})"))
}

fn report<P: Problem>(
    found: &Shrunk<P::Case>,
    seed: u64,
    folder: &Path,
) -> Result<ExitCode, Failure> {
    let Shrunk { input: cases, trial, is_minimal } = found;
    let (input, mut text) = (input_text::<P>(cases), format!("{}\n", trial.summary));
    if !is_minimal {
        text += "Shrinking ran out of time, so a smaller input may fail too.\n";
    } else if cases.len() > 1 {
        let count = plural(cases.len(), "case");
        text += &format!("It takes {count} to fail. Is state kept from one to the next?\n");
    }
    text += &format!("\nInput:\n{}{}", indented(&input), trial.details);
    if let Some(prover) = P::PROVER {
        let case = &cases[trial.culprit];
        let proof = prover(&P::default(), case)?;
        let explanation = match case.shape().cells() {
            ..=MOST_DRAWN_CELLS => explanation(&*proof, case.shape()),
            _ => proof.describe(),
        };
        text += &format!("\nCase {}\n{explanation}", trial.culprit + 1);
    }
    let answer = matches!(P::KIND, Kind::Answers(_)).then_some(answer_text(&answers::<P>(cases)?));
    // The report is printed even if saving fails.
    let saved = save::save(folder, P::ABOUT.name, &input, answer.as_deref());
    let note = saved.as_ref().map_or(String::new(), |saved| format!("Saved {saved}.\n"));
    saved.and(verdict(false, &format_args!("{text}\n{note}Repeat this run with --seed {seed}.")))
}
