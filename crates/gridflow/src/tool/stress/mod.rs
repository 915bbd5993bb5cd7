//! `stress`: finds an input on which someone's solution fails, and makes it as small as it can.

mod save;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use save::{save, Saved};

use super::explain::Explain;
use super::generate::{input_text, Print, Random, Seed};
use super::{plural, process, verdict};
use crate::contest::Failure;
use crate::Error;
use trial::{Fault, Kind, Trial};

/// A larger picture would push the verdict off the screen.
const MOST_DRAWN_CELLS: usize = 400;

/// A problem with one number for an answer, and inputs that can be made smaller.
pub trait Stress: Explain<Case: Print + Clone> {
    const NAME: &'static str;

    fn optimum(&self, case: &Self::Case) -> Result<usize, Error>;

    /// The inputs to try, small ones first. Each is within the judge's limits.
    fn inputs(&self, random: &mut Random) -> Result<Vec<Vec<Self::Case>>, Error>;

    /// Legal cases that are one step smaller or simpler, the boldest steps first.
    fn smaller(&self, case: &Self::Case) -> impl Iterator<Item = Self::Case>;
}

#[derive(Args)]
pub struct StressArgs {
    #[command(flatten)]
    pub seed: Seed,
    /// The folder in which to save the failing input. Nothing is overwritten
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub save: PathBuf,
    /// How long the solution may take for one input, or for one move of a game
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = process::seconds)]
    pub timeout: Duration,
    /// The solution and its arguments. It runs directly: no shell, and no sandbox
    #[arg(last = true, required = true, value_name = "COMMAND")]
    pub command: Vec<OsString>,
}

/// A progress bar on standard error, if that is a terminal. It leaves no trace.
pub fn progress(steps: usize, message: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {bar:30} {elapsed}");
    let bar = ProgressBar::new(steps as u64).with_finish(ProgressFinish::AndClear);
    let bar = bar.with_style(style.expect("the template is valid")).with_message(message);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(120));
    }
    bar
}

impl StressArgs {
    pub fn run<P: Stress>(&self, problem: &P) -> Result<ExitCode, Failure> {
        let seed = self.seed.get();
        let inputs = problem.inputs(&mut Random::new(seed))?;
        let trial = Trial { problem, command: &self.command, timeout: self.timeout };
        let (bar, runs) = (progress(inputs.len(), "testing"), inputs.len());
        let cases = inputs.iter().map(Vec::len).sum::<usize>();
        let mut usual = Duration::ZERO;
        for input in inputs {
            let start = Instant::now();
            if let Some(fault) = trial.run(&input)? {
                bar.set_message("found a failure; shrinking it");
                let shrunk = shrink::shrink(&trial, input, fault, usual)?;
                drop(bar);
                return self.report(problem, seed, &shrunk);
            }
            usual = usual.max(start.elapsed());
            bar.inc(1);
        }
        drop(bar);
        verdict(true, format_args!("ok: {cases} cases in {runs} runs, all right (seed {seed})"))
    }

    fn report<P: Stress>(
        &self,
        problem: &P,
        seed: u64,
        shrunk: &shrink::Shrunk<P::Case>,
    ) -> Result<ExitCode, Failure> {
        let Fault { kind, case, headline, output, expected, stderr } = &shrunk.fault;
        let input = input_text(&shrunk.input);
        let mut text = format!("{kind}: {headline}\n");
        if shrunk.input.len() > 1 && shrunk.is_minimal && *kind != Kind::TimeOut {
            let count = plural(shrunk.input.len(), "case");
            let _ = writeln!(text, "It takes {count} to fail. Is state kept from one to the next?");
        }
        if !shrunk.is_minimal {
            text += "Shrinking ran out of time, so a smaller input may fail too.\n";
        }
        let _ = write!(text, "\nInput:\n{}", indented(&input));
        let _ =
            write!(text, "Expected:\n{}Yours:\n{}{stderr}", indented(expected), indented(output));
        if let Some(shown) = shrunk.input.get(*case).or(shrunk.input.last()) {
            let number = shrunk.input.len().min(case + 1);
            let proof = problem.prove(shown)?;
            let explanation = match problem.shape(shown).cells() {
                ..=MOST_DRAWN_CELLS => problem.explanation(shown, &proof),
                _ => problem.describe(shown, &proof),
            };
            let _ = write!(text, "\nCase {number}\n{explanation}");
        }
        let saved = save(&self.save, P::NAME, &input, Some(expected));
        finish(text, saved.map(|saved| format!("Saved {saved}.")), seed)
    }
}

/// Prints the report of a failure. It is printed even if saving failed.
pub fn finish(
    report: String,
    saved: Result<String, Failure>,
    seed: u64,
) -> Result<ExitCode, Failure> {
    let note = saved.as_ref().map_or(String::new(), |note| format!("{note}\n"));
    let status =
        verdict(false, format_args!("{report}\n{note}Repeat this run with --seed {seed}."));
    saved.and(status)
}

/// The first lines of `text`, indented.
pub fn indented(text: &str) -> String {
    const SHOWN: usize = 25;
    let lines = text.lines().take(SHOWN).map(|line| format!("  {}\n", super::printable(line)));
    match text.lines().count() {
        0 => "  (nothing)\n".into(),
        1..=SHOWN => lines.collect(),
        count => {
            lines.chain([format!("  ... and {} more\n", plural(count - SHOWN, "line"))]).collect()
        }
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
