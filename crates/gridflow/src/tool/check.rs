//! `check`: judges someone's output, case by case.
//!
//! A plain answer is compared with the optimum. A certificate is verified from the rules, and
//! the solver is not asked for what the certificate proves.

use std::path::Path;
use std::process::ExitCode;

use super::answer::{Claim, Claims, Optimum};
use super::flaw::Flaw;
use super::output::verdict;
use super::problem::{Problem, Solver, Verified};
use super::text::plural;
use crate::contest::{Failure, Format, Input};

pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub jury: Option<&'a Path>,
}

pub fn run<P: Problem>(problem: &P, solver: Solver<P>, files: &Files) -> Result<ExitCode, Failure> {
    let cases = P::cases(Input::open(Some(files.input))?);
    let open = |path| Input::open(Some(path)).map(Claims::new);
    let (mut claims, mut jury) = (open(files.output)?, files.jury.map(open).transpose()?);
    let (mut count, mut flaw) = (0, None);
    // The input is read to its end even after a flaw, since a fault there outranks it.
    for next in cases {
        let next = next?;
        count = next.number;
        let mut case = Judged { problem, solver, case: &next.case, known: None };
        let place = format!("case {count}: ");
        if flaw.is_none() {
            flaw = reason(&place, case.assess(&mut claims))?;
        }
        if let (None, Some(jury)) = (&flaw, &mut jury) {
            trust(reason(&place, case.assess(jury))?)?;
        }
    }
    let count = plural(count, "case");
    if flaw.is_none() {
        flaw = reason("", claims.finish(&count))?;
    }
    match flaw {
        Some(reason) => verdict(false, &format_args!("wrong answer: {reason}")),
        None => {
            trust(reason("", jury.map_or(Ok(()), |mut jury| jury.finish(&count)))?)?;
            verdict(true, &format_args!("ok: {count}"))
        }
    }
}

/// Why a claim is wrong, if it is.
fn reason(place: &str, judged: Result<(), Flaw>) -> Result<Option<String>, Failure> {
    match judged {
        Ok(()) => Ok(None),
        Err(Flaw::Wrong(reason)) => Ok(Some(format!("{place}{reason}"))),
        Err(Flaw::Unchecked(cause)) => Err(Failure::refusal(format_args!("{place}{cause}"))),
    }
}

fn trust(jurys_flaw: Option<String>) -> Result<(), Failure> {
    let refusal = |reason| Failure::refusal(format_args!("the jury's answer is wrong: {reason}"));
    jurys_flaw.map(refusal).map_or(Ok(()), Err)
}

struct Judged<'a, P: Problem> {
    problem: &'a P,
    solver: Solver<P>,
    case: &'a P::Case,
    /// What a certificate or the solver has proved so far. Someone's word never counts.
    known: Option<Optimum>,
}

impl<P: Problem> Judged<'_, P> {
    fn assess(&mut self, claims: &mut Claims) -> Result<(), Flaw> {
        match (claims.next_claim(self.case.shape().cells())?, P::CHECKER) {
            (Claim::Plain(answer), _) => {
                self.optimum()?.judge(&answer, self.problem.allows_range())
            }
            (Claim::Certificate(_), None) => self.optimum()?.judge("{", false),
            (Claim::Certificate(json), Some(check)) => match check(self.problem, self.case, &json)?
            {
                Verified::Claimed(claimed) => self.optimum()?.compare(claimed),
                Verified::Proven(proven) => {
                    self.known = Some(proven);
                    Ok(())
                }
            },
        }
    }

    fn optimum(&mut self) -> Result<Optimum, Flaw> {
        let optimum = self.known.map_or_else(|| (self.solver)(self.problem, self.case), Ok)?;
        Ok(*self.known.insert(optimum))
    }
}
