//! One run of a solution on one input, and the rerun that confirms a failure.

use std::io::Read;

use super::answer::{Claim, Claims, Optimum};
use super::rejection::Rejection;
use crate::contest::{Failure, Fault, Input, Verdict};
use crate::tool::output::Remark;
use crate::tool::problem::{input_text, Kind, Problem, Trial};
use crate::tool::process::{crash, Process, Solution, Summary};
use crate::tool::text::{indented, plural};

/// The right output for any input is far shorter than this.
const MAX_OUTPUT: u64 = 1 << 20;

/// An input, with its text and its answers worked out once for any number of runs. The input of a
/// game has exactly one case.
pub struct Prepared<'a, P: Problem> {
    cases: &'a [P::Case],
    text: String,
    answers: Vec<Optimum>,
}

impl<'a, P: Problem> Prepared<'a, P> {
    pub fn new(cases: &'a [P::Case]) -> Result<Self, Failure> {
        Ok(Self { cases, text: input_text::<P>(cases), answers: answers::<P>(cases)? })
    }

    pub fn run(&self, solution: &Solution) -> Result<Trial, Failure> {
        match P::KIND {
            Kind::Game(game) => (game.referee)(&self.cases[0], solution),
            Kind::Answers(_) => compare(solution, &self.text, &self.answers),
        }
    }
}

/// Runs the solution once.
pub fn try_on<P: Problem>(solution: &Solution, input: &[P::Case]) -> Result<Trial, Failure> {
    Prepared::<P>::new(input)?.run(solution)
}

/// The verdict for a failed `first` run, given a `second` run on the same input.
///
/// A time-out may be caused by the machine, so the second run counts. A wrong answer or a crash is
/// the solution's own fault, even if it does not happen again.
pub fn confirm(first: Trial, second: Trial) -> Trial {
    match (first.verdict(), second.verdict()) {
        (Some(Verdict::TimeOut | Verdict::DidNotExit), None) => {
            let kind = "It ran out of time once, but not on a rerun, which is what counts.";
            let remark = Remark { kind, detail: String::new() };
            Trial { remarks: [second.remarks.clone(), vec![remark]].concat(), ..second }
        }
        (Some(Verdict::TimeOut), _) => second,
        (_, None) => Trial { is_repeatable: false, ..first },
        _ => first,
    }
}

/// The right answers. A game has none.
pub fn answers<P: Problem>(input: &[P::Case]) -> Result<Vec<Optimum>, Failure> {
    let Kind::Answers(solver) = P::KIND else { return Ok(Vec::new()) };
    input.iter().map(|case| Ok(solver(&P::default(), case)?)).collect()
}

pub fn answer_text(answers: &[Optimum]) -> String {
    answers.iter().map(|answer| answer.to_string() + "\n").collect()
}

fn compare(solution: &Solution, input: &str, expected: &[Optimum]) -> Result<Trial, Failure> {
    let mut process = Process::start(solution, Some(input))?;
    let mut output = Vec::new();
    let _ = process.by_ref().take(MAX_OUTPUT + 1).read_to_end(&mut output);
    let is_too_long = output.len() as u64 > MAX_OUTPUT;
    let status = if is_too_long { None } else { process.wait() };
    let Summary { usage, excess, stderr } = process.finish()?;

    let (culprit, wrong) = first_wrong(&output, expected);
    let wrong = wrong.map(|reason| match output.is_empty() {
        true => format!("{reason}. Does it write to a file, with freopen? Use standard output"),
        false => reason,
    });
    let crashed = status.and_then(crash).map(|fault| match wrong {
        None => Fault {
            reason: fault.reason + ". Its output was right, but it must exit with status 0",
            ..fault
        },
        Some(_) => fault,
    });
    let fault = match is_too_long {
        true => Some(Fault::new(Verdict::WrongAnswer, "it wrote more than 1 MiB")),
        false => excess.or(crashed).or(wrong.map(|it| Fault::new(Verdict::WrongAnswer, it))),
    };
    let [ours, theirs] = [&*answer_text(expected), &String::from_utf8_lossy(&output)].map(indented);
    let details = format!("Expected:\n{ours}Yours:\n{theirs}");
    let remarks = Vec::from_iter(stderr.remark());
    Ok(Trial { culprit, details, stderr: stderr.to_string(), remarks, ..Trial::new(fault, usage) })
}

/// How many answers are right, and what is wrong after them.
fn first_wrong(output: &[u8], expected: &[Optimum]) -> (usize, Option<String>) {
    let mut claims = Claims::new(Input::of_text(output));
    let reason = |(Rejection::Wrong(reason) | Rejection::Unchecked(reason)): Rejection| reason;
    for (index, optimum) in expected.iter().enumerate() {
        let judged = claims.next_claim(0).and_then(|claim| match claim {
            Claim::Plain(answer) => optimum.judge(&answer, false).map(drop),
            Claim::Certificate(_) => optimum.judge("{", false).map(drop),
        });
        if let Err(rejection) = judged {
            return (index, Some(format!("case {}: {}", index + 1, reason(rejection))));
        }
    }
    let surplus = claims.finish(&plural(expected.len(), "answer"));
    (expected.len().saturating_sub(1), surplus.err().map(reason))
}
