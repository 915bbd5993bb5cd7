//! `check`: judges someone's output, case by case.
//!
//! A plain answer is compared with the optimum. A certificate is verified from the rules, without
//! running the solver. Where only a range is known, an output must contain all of it and be as good
//! as the best known solution. One that narrows the range without a proof is neither right nor
//! wrong, unless the jury's answer is exact.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use crate::contest::{warn, Failure, Format, Input};
use crate::require;
use crate::tool::answer::{Claim, Claims, Optimum, Rejection};
use crate::tool::output::verdict;
use crate::tool::problem::{Batch, Verified};
use crate::tool::text::{brief_list, paragraph, plural};

const FALLBACK: &str =
    "a certificate does not prove enough by itself, so `check` fell back on its own search";
const ADVICE: &str =
    "A certificate with prices, an exact answer from the jury or a higher --effort may decide it";

/// Judge an output: plain answers against the optimum, certificates by the rules
#[derive(Args)]
#[command(after_help = format!(
    "Examples:\n  {0} check input.txt output.txt\n  \
     oj test -c ./solution --judge-command '{0} check'\n\n\
     Exit status: 0 if the output is right, 1 if it is wrong,\n\
     2 for a bad input or a claim that cannot be decided.",
    P::NAME
))]
pub struct Check<P: Batch> {
    /// The input
    input: PathBuf,
    /// For each case a plain answer, or a certificate
    output: PathBuf,
    /// The jury's output. If it is wrong itself, the status is 2
    answer: Option<PathBuf>,
    #[command(flatten)]
    problem: P,
}

impl<P: Batch> Check<P> {
    pub fn run(&self) -> Result<ExitCode, Failure> {
        let cases = P::cases(Input::open(Some(&self.input))?);
        let open = |path: &PathBuf| Input::open(Some(path)).map(Claims::new);
        let mut output = open(&self.output)?;
        let mut jury = self.answer.as_ref().map(open).transpose()?;
        let mut count = 0;
        let mut searched = Vec::new();
        let mut unconfirmed = Vec::new();
        let mut outcome = Ok(());
        // The input is read to its end even after a wrong answer, because an invalid input takes
        // priority.
        for next in cases {
            let next = next?;
            count = next.number;
            if outcome.is_ok() {
                let mut case = Checker {
                    problem: &self.problem,
                    case: &next.case,
                    known: None,
                    has_searched: false,
                };
                match case.judge(&mut output, jury.as_mut()) {
                    Ok(None) => {}
                    Ok(Some(doubt)) => unconfirmed.push(format!("case {count}: {doubt}")),
                    Err(rejection) => outcome = Err(rejection.in_case(count)),
                }
                searched.extend(case.has_searched.then_some(count));
            }
        }
        if !searched.is_empty() {
            let note = format!("note: {FALLBACK}: case {}.", brief_list(searched));
            warn(paragraph(&note).trim_end());
        }
        let count = plural(count, "case");
        let outcome = outcome.and_then(|()| output.finish(&count));
        let outcome =
            outcome.and_then(|()| jury.map_or(Ok(()), |mut it| it.finish(&count).map_err(of_jury)));
        match (outcome, unconfirmed.first()) {
            (Err(Rejection::Wrong(reason)), _) => {
                verdict(false, &format_args!("wrong answer: {reason}"))
            }
            (Err(Rejection::Unchecked(cause)), _) => Err(Failure::Message(cause)),
            (Ok(()), Some(doubt)) => Err(Failure::Message(format!("{doubt}. {ADVICE}"))),
            (Ok(()), None) => verdict(true, &format_args!("ok: {count}")),
        }
    }
}

/// A mistake of the jury leaves the output unchecked.
fn of_jury(rejection: Rejection) -> Rejection {
    match rejection {
        Rejection::Wrong(reason) => {
            Rejection::Unchecked(format!("the jury's answer is wrong: {reason}"))
        }
        unchecked => unchecked,
    }
}

/// The judge of one case.
struct Checker<'a, P: Batch> {
    problem: &'a P,
    case: &'a P::Case,
    /// What certificates and the solver have proved so far. Unproven claims are not included.
    known: Option<Optimum>,
    /// Whether the solver had to run because a certificate proved too little.
    has_searched: bool,
}

impl<P: Batch> Checker<'_, P> {
    /// Rejects a wrong output. Returns a doubt if the output is not known to be right either.
    fn judge(
        &mut self,
        output: &mut Claims,
        jury: Option<&mut Claims>,
    ) -> Result<Option<String>, Rejection> {
        let claimed = self.assess(output)?;
        let jury_claim = jury.map(|jury| self.assess(jury));
        let known = self.known.unwrap_or(claimed);
        known.compare(claimed)?;
        require!(
            claimed.low >= known.low,
            "found {claimed}, but a better solution is known, of {}",
            known.low
        );

        let jury_claim = jury_claim.transpose().map_err(of_jury)?;
        let truth = jury_claim.filter(|it| it.low == it.high).unwrap_or(known);
        truth.compare(claimed)?;
        let is_confirmed = claimed.low <= truth.low && truth.high <= claimed.high;
        Ok((!is_confirmed).then(|| {
            format!(
                "cannot prove or refute {claimed}, as the optimum is only known to lie in {truth}"
            )
        }))
    }

    /// Reads the next claim about the optimum, and rejects it if it is false.
    fn assess(&mut self, claims: &mut Claims) -> Result<Optimum, Rejection> {
        let json = match claims.next_claim(self.case.shape().cells())? {
            Claim::Plain(answer) => {
                return self.optimum()?.judge(&answer, self.problem.allows_range())
            }
            Claim::Certificate(json) => json,
        };
        match self.problem.verify(self.case, &json)? {
            Verified::Proven(proven) => {
                self.learn(proven);
                Ok(proven)
            }
            Verified::Unproven { claimed, proven } => {
                self.has_searched = true;
                self.optimum()?.compare(claimed)?;
                self.learn(proven);
                Ok(claimed)
            }
        }
    }

    fn optimum(&mut self) -> Result<Optimum, Rejection> {
        let optimum = self.known.map_or_else(|| self.problem.solve(self.case), Ok)?;
        Ok(*self.known.insert(optimum))
    }

    fn learn(&mut self, proven: Optimum) {
        let Optimum { low, high } = self.known.unwrap_or(proven);
        self.known = Some(Optimum { low: low.max(proven.low), high: high.min(proven.high) });
    }
}
