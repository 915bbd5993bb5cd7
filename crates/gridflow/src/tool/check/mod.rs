//! `check`: judges someone's output, case by case.
//!
//! A plain answer is compared with the optimum. A certificate is verified from the rules, and
//! the solver is never asked.

mod claims;
mod json;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use serde::de::DeserializeOwned;

pub use json::{bytes, Coordinates, List, Listed};

use super::{plural, verdict};
use crate::contest::{Cases, Failure, Format, Input};
use crate::Error;
use claims::{Claim, Claims};

/// Why an answer is not accepted.
#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    Wrong(String),
    /// The checker itself failed.
    Unchecked(Error),
}

impl From<Error> for Flaw {
    fn from(error: Error) -> Self {
        Self::Unchecked(error)
    }
}

/// Returns a [`Flaw`] with the formatted reason, unless the condition holds.
#[macro_export]
#[doc(hidden)]
macro_rules! require {
    ($condition:expr, $($reason:tt)+) => {
        if !$condition {
            return Err($crate::tool::check::Flaw::Wrong(format!($($reason)+)));
        }
    };
}

/// A problem whose answers can be judged.
pub trait Check {
    type Case: Format;
    type Certificate: DeserializeOwned;

    /// Judges a plain answer.
    fn judge(&self, case: &Self::Case, answer: &str) -> Result<(), Flaw>;

    /// Verifies a certificate by the rules alone, and returns the optimum if it proves one.
    fn verify(
        &self,
        case: &Self::Case,
        certificate: &Self::Certificate,
    ) -> Result<Option<u64>, Flaw>;
}

/// Judges a plain answer to a problem whose answer is one number.
pub fn compare(answer: &str, optimum: u64) -> Result<(), Flaw> {
    match answer.parse::<u64>() {
        Ok(number) if number == optimum => Ok(()),
        Ok(number) => Err(Flaw::Wrong(format!("expected {optimum}, found {number}"))),
        Err(_) => {
            let found = crate::scan::quote(answer.as_bytes());
            Err(Flaw::Wrong(format!("expected {optimum}, found {found}")))
        }
    }
}

#[derive(Args)]
pub struct CheckArgs {
    /// The input
    input: PathBuf,
    /// The output to judge: for each case a plain answer, or a certificate from `explain --json`
    output: PathBuf,
    /// The jury's output, as judging tools pass it. If it is wrong itself, the status is 2
    answer: Option<PathBuf>,
}

impl CheckArgs {
    pub fn run<P: Check>(&self, problem: &P) -> Result<ExitCode, Failure> {
        let cases = Cases::<P::Case>::new(Input::open(Some(&self.input))?);
        let mut claims = Claims::load(&self.output)?;
        let mut jury = self.answer.as_deref().map(Claims::load).transpose()?;
        let (mut count, mut first_flaw) = (0, None);
        // The input is read to its end even after a flaw, since a fault there outranks it.
        for next in cases {
            let next = next?;
            count = next.number;
            if first_flaw.is_some() {
                continue;
            }
            let settle = |result| match result {
                Ok(proven) => Ok(Ok(proven)),
                Err(Flaw::Wrong(reason)) => Ok(Err(format!("case {count}: {reason}"))),
                Err(Flaw::Unchecked(error)) => Err(next.error(error)),
            };
            match settle(assess(problem, &next.case, &mut claims, None))? {
                Err(reason) => first_flaw = Some(reason),
                Ok(proven) => {
                    let Some(jury) = &mut jury else { continue };
                    settle(assess(problem, &next.case, jury, proven))?.map_err(|reason| {
                        Failure::refusal(format_args!("the jury's answer is wrong: {reason}"))
                    })?;
                }
            }
        }
        let count = plural(count, "case");
        let surplus = claims.surplus().map(|found| format!("after {count}, found {found}"));
        match first_flaw.or(surplus) {
            Some(reason) => verdict(false, format_args!("wrong answer: {reason}")),
            None => verdict(true, format_args!("ok: {count}")),
        }
    }
}

/// Judges the next claim, without the solver if the optimum is `known`, and returns the optimum.
fn assess<P: Check>(
    problem: &P,
    case: &P::Case,
    claims: &mut Claims,
    known: Option<u64>,
) -> Result<Option<u64>, Flaw> {
    match (claims.next_claim()?, known) {
        (Claim::Certificate(certificate), _) => problem.verify(case, &certificate),
        (Claim::Plain(answer), Some(optimum)) if answer.parse::<u64>().is_ok() => {
            compare(&answer, optimum).map(|()| known)
        }
        (Claim::Plain(answer), _) => problem.judge(case, &answer).map(|()| answer.parse().ok()),
    }
}
