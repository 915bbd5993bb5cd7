//! `check`: judges someone's output, case by case.
//!
//! A plain answer is compared with the optimum. A certificate is verified from the rules, and
//! the solver is not asked for what the certificate proves. Where only a range is known, an
//! output must lie in it and be as good as the best solution known. The jury's need only be true.

use std::path::Path;
use std::process::ExitCode;

use super::answer::{Claim, Claims, Optimum};
use super::flaw::Flaw;
use super::output::verdict;
use super::problem::{Problem, Solver, Verified};
use super::text::{brief_list, paragraph, plural};
use crate::contest::{warn, Failure, Format, Input};
use crate::require;

pub struct Files<'a> {
    pub input: &'a Path,
    pub output: &'a Path,
    pub jury: Option<&'a Path>,
}

pub fn run<P: Problem>(problem: &P, solver: Solver<P>, files: &Files) -> Result<ExitCode, Failure> {
    let cases = P::cases(Input::open(Some(files.input))?);
    let open = |path| Input::open(Some(path)).map(Claims::new);
    let (mut claims, mut jury) = (open(files.output)?, files.jury.map(open).transpose()?);
    let (mut count, mut flaw, mut caveats) = (0, None, Caveats::default());
    // The input is read to its end even after a flaw, since a fault there outranks it.
    for next in cases {
        let next = next?;
        count = next.number;
        if flaw.is_none() {
            let mut case =
                Judged { problem, solver, case: &next.case, known: None, has_searched: false };
            flaw = case.judge(&mut claims, jury.as_mut(), count, &mut caveats)?;
            caveats.searched.extend(case.has_searched.then_some(count));
        }
    }
    caveats.tell();
    let count = plural(count, "case");
    if flaw.is_none() {
        flaw = settle("", claims.finish(&count))?.err();
    }
    match flaw {
        Some(reason) => verdict(false, &format_args!("wrong answer: {reason}")),
        None => {
            trust(settle("", jury.map_or(Ok(()), |mut jury| jury.finish(&count)))?)?;
            verdict(true, &format_args!("ok: {count}"))
        }
    }
}

/// Parts our own failures from the reasons for which a claim is wrong.
fn settle<T>(place: &str, judged: Result<T, Flaw>) -> Result<Result<T, String>, Failure> {
    match judged {
        Ok(value) => Ok(Ok(value)),
        Err(Flaw::Wrong(reason)) => Ok(Err(format!("{place}{reason}"))),
        Err(Flaw::Unchecked(cause)) => Err(Failure::refusal(format_args!("{place}{cause}"))),
    }
}

fn trust<T>(jurys: Result<T, String>) -> Result<T, Failure> {
    jurys.map_err(|reason| Failure::refusal(format_args!("the jury's answer is wrong: {reason}")))
}

/// The cases whose verdict rests on less than a proof in the output.
#[derive(Default)]
struct Caveats {
    searched: Vec<u64>,
    unproven: Vec<u64>,
}

impl Caveats {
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
    /// What certificates and the solver have proved so far. Someone's word never counts.
    known: Option<Optimum>,
    /// Whether the solver had to vouch for a certificate.
    has_searched: bool,
}

impl<P: Problem> Judged<'_, P> {
    /// Why the output is wrong, if it is.
    fn judge(
        &mut self,
        output: &mut Claims,
        jury: Option<&mut Claims>,
        number: u64,
        caveats: &mut Caveats,
    ) -> Result<Option<String>, Failure> {
        let place = format!("case {number}: ");
        let claimed = match settle(&place, self.assess(output))? {
            Ok(claimed) => claimed,
            Err(reason) => return Ok(Some(reason)),
        };
        let jurys = jury.map(|jury| settle(&place, self.assess(jury))).transpose()?;
        let known = self.known.unwrap_or(claimed);
        if let Err(reason) = settle(&place, is_good_enough(claimed, known))? {
            return Ok(Some(reason));
        }
        jurys.map(trust).transpose()?;
        caveats
            .unproven
            .extend((claimed.low > known.low || claimed.high < known.high).then_some(number));
        Ok(None)
    }

    /// What the next claim says of the optimum, unless that is false.
    fn assess(&mut self, claims: &mut Claims) -> Result<Optimum, Flaw> {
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

    fn optimum(&mut self) -> Result<Optimum, Flaw> {
        let optimum = self.known.map_or_else(|| (self.solver)(self.problem, self.case), Ok)?;
        Ok(*self.known.insert(optimum))
    }

    fn learn(&mut self, proven: Optimum) {
        let Optimum { low, high } = self.known.unwrap_or(proven);
        self.known = Some(Optimum { low: low.max(proven.low), high: high.min(proven.high) });
    }
}

fn is_good_enough(claimed: Optimum, known: Optimum) -> Result<(), Flaw> {
    known.compare(claimed)?;
    require!(
        claimed.low >= known.low,
        "found {claimed}, but a better solution is known, of {}",
        known.low
    );
    Ok(())
}
