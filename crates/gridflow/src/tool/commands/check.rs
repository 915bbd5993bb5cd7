//! `check`: judges someone's output, case by case.
//!
//! A plain answer is compared with the optimum. A certificate is verified from the rules, without
//! running the solver. Where only a range is known, an output must lie in it and be as good as the
//! best known solution. The jury's answer only has to be consistent with what is known.

use std::path::Path;
use std::process::ExitCode;

use crate::contest::{warn, Failure, Format, Input};
use crate::require;
use crate::tool::judging::answer::{Claim, Claims, Optimum};
use crate::tool::judging::rejection::Rejection;
use crate::tool::output::verdict;
use crate::tool::problem::{Problem, Solver, Verified};
use crate::tool::text::{brief_list, paragraph, plural};

pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub jury: Option<&'a Path>,
}

pub fn run<P: Problem>(problem: &P, solver: Solver<P>, files: &Files) -> Result<ExitCode, Failure> {
    let cases = P::cases(Input::open(Some(files.input))?);
    let open = |path| Input::open(Some(path)).map(Claims::new);
    let (mut claims, mut jury) = (open(files.output)?, files.jury.map(open).transpose()?);
    let (mut count, mut rejection, mut notes) = (0, None, Notes::default());
    // The input is read to its end even after a wrong answer, because an invalid input takes
    // priority.
    for next in cases {
        let next = next?;
        count = next.number;
        if rejection.is_none() {
            let mut case =
                Judged { problem, solver, case: &next.case, known: None, has_searched: false };
            rejection = case.judge(&mut claims, jury.as_mut(), count, &mut notes)?;
            notes.searched.extend(case.has_searched.then_some(count));
        }
    }
    notes.tell();
    let count = plural(count, "case");
    if rejection.is_none() {
        rejection = split_error("", claims.finish(&count))?.err();
    }
    match rejection {
        Some(reason) => verdict(false, &format_args!("wrong answer: {reason}")),
        None => {
            expect_jury_right(split_error(
                "",
                jury.map_or(Ok(()), |mut jury| jury.finish(&count)),
            )?)?;
            verdict(true, &format_args!("ok: {count}"))
        }
    }
}

/// Separates our own failures (the outer error) from the reason why a claim is wrong (the inner
/// one).
fn split_error<T>(place: &str, judged: Result<T, Rejection>) -> Result<Result<T, String>, Failure> {
    match judged {
        Ok(value) => Ok(Ok(value)),
        Err(Rejection::Wrong(reason)) => Ok(Err(format!("{place}{reason}"))),
        Err(Rejection::Unchecked(cause)) => Err(Failure::message(format_args!("{place}{cause}"))),
    }
}

fn expect_jury_right<T>(jury_claim: Result<T, String>) -> Result<T, Failure> {
    jury_claim
        .map_err(|reason| Failure::message(format_args!("the jury's answer is wrong: {reason}")))
}

/// The cases whose verdict is not fully proved by the output itself.
#[derive(Default)]
struct Notes {
    searched: Vec<u64>,
    unproven: Vec<u64>,
}

impl Notes {
    fn tell(&self) {
        let searched =
            "a certificate does not prove enough by itself, so `check` fell back on its own search";
        let unproven =
            "the output claims more than is proven, and passes as it contradicts nothing known";
        for (cases, caveat) in [(&self.searched, searched), (&self.unproven, unproven)] {
            if !cases.is_empty() {
                warn(paragraph(&format!("note: {caveat}: case {}.", brief_list(cases))).trim_end());
            }
        }
    }
}

struct Judged<'a, P: Problem> {
    problem: &'a P,
    solver: Solver<P>,
    case: &'a P::Case,
    /// What certificates and the solver have proved so far. Unproven claims are not included.
    known: Option<Optimum>,
    /// Whether the solver had to run because a certificate proved too little.
    has_searched: bool,
}

impl<P: Problem> Judged<'_, P> {
    /// Why the output is wrong, if it is.
    fn judge(
        &mut self,
        output: &mut Claims,
        jury: Option<&mut Claims>,
        number: u64,
        notes: &mut Notes,
    ) -> Result<Option<String>, Failure> {
        let place = format!("case {number}: ");
        let claimed = match split_error(&place, self.assess(output))? {
            Ok(claimed) => claimed,
            Err(reason) => return Ok(Some(reason)),
        };
        let jury_claim = jury.map(|jury| split_error(&place, self.assess(jury))).transpose()?;
        let known = self.known.unwrap_or(claimed);
        if let Err(reason) = split_error(&place, is_good_enough(claimed, known))? {
            return Ok(Some(reason));
        }
        jury_claim.map(expect_jury_right).transpose()?;
        notes
            .unproven
            .extend((claimed.low > known.low || claimed.high < known.high).then_some(number));
        Ok(None)
    }

    /// Reads the next claim about the optimum, and rejects it if it is false.
    fn assess(&mut self, claims: &mut Claims) -> Result<Optimum, Rejection> {
        match (claims.next_claim(self.case.shape().cells())?, P::CHECKER) {
            (Claim::Plain(answer), _) => {
                self.optimum()?.judge(&answer, self.problem.allows_range())
            }
            (Claim::Certificate(_), None) => self.optimum()?.judge("{", false),
            (Claim::Certificate(json), Some(check)) => match check(self.problem, self.case, &json)?
            {
                Verified::Claimed(claimed) => {
                    self.has_searched = true;
                    self.optimum()?.compare(claimed)?;
                    self.learn(Optimum { high: u64::MAX, ..claimed });
                    Ok(claimed)
                }
                Verified::Proven(proven) => {
                    self.learn(proven);
                    Ok(proven)
                }
            },
        }
    }

    fn optimum(&mut self) -> Result<Optimum, Rejection> {
        let optimum = self.known.map_or_else(|| (self.solver)(self.problem, self.case), Ok)?;
        Ok(*self.known.insert(optimum))
    }

    fn learn(&mut self, proven: Optimum) {
        let Optimum { low, high } = self.known.unwrap_or(proven);
        self.known = Some(Optimum { low: low.max(proven.low), high: high.min(proven.high) });
    }
}

fn is_good_enough(claimed: Optimum, known: Optimum) -> Result<(), Rejection> {
    known.compare(claimed)?;
    require!(
        claimed.low >= known.low,
        "found {claimed}, but a better solution is known, of {}",
        known.low
    );
    Ok(())
}
