//! One run of a solution on one input.

use std::io::Read;

use super::answer::{Claim, Claims, Optimum};
use super::flaw::Flaw;
use super::problem::{input_text, Kind, Problem, Trial};
use super::process::{Process, Solution};
use super::text::{indented, plural};
use crate::contest::{Failure, Fault, Input, Verdict};

/// The answers to any input take a thousandth of this.
const MOST_OUTPUT: u64 = 1 << 20;

/// An input of a game has just one case.
pub fn try_on<P: Problem>(solution: &Solution, input: &[P::Case]) -> Result<Trial, Failure> {
    match P::KIND {
        Kind::Game(game) => (game.referee)(&input[0], solution),
        Kind::Answers(_) => compare(solution, &input_text::<P>(input), &answers::<P>(input)?),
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
    let mut process = Process::start(solution)?;
    process.send(input);
    process.close_input();
    let mut output = Vec::new();
    let is_read = process.by_ref().take(MOST_OUTPUT).read_to_end(&mut output).is_ok();
    let is_flood = output.len() as u64 == MOST_OUTPUT;
    let status = if is_read && !is_flood { process.wait() } else { None };
    let stderr = process.finish();

    let (culprit, wrong) = first_wrong(&output, expected);
    let fault = match status {
        _ if is_flood => Some(Fault::new(Verdict::WrongAnswer, "the output does not end")),
        None => {
            let reason = format!("no end after {:?}; --timeout allows more", solution.timeout);
            Some(Fault::new(Verdict::TimeOut, reason))
        }
        Some(end) if !end.success() => {
            Some(Fault::new(Verdict::Crash, format!("it ended with {end}")))
        }
        Some(_) => wrong.map(|reason| Fault::new(Verdict::WrongAnswer, reason)),
    };
    let [ours, theirs] = [&*answer_text(expected), &String::from_utf8_lossy(&output)].map(indented);
    let details = format!("Expected:\n{ours}Yours:\n{theirs}{stderr}");
    let summary = fault.as_ref().map_or("ok".into(), Fault::to_string);
    Ok(Trial { fault, culprit, summary, details })
}

/// How many answers are right, and what is wrong after them.
fn first_wrong(output: &[u8], expected: &[Optimum]) -> (usize, Option<String>) {
    let mut claims = Claims::new(Input::of_text(output));
    let reason = |(Flaw::Wrong(reason) | Flaw::Unchecked(reason)): Flaw| reason;
    for (index, optimum) in expected.iter().enumerate() {
        let judged = claims.next_claim(0).and_then(|claim| match claim {
            Claim::Plain(answer) => optimum.judge(&answer, false),
            Claim::Certificate(_) => optimum.judge("{", false),
        });
        if let Err(flaw) = judged {
            return (index, Some(format!("case {}: {}", index + 1, reason(flaw))));
        }
    }
    let surplus = claims.finish(&plural(expected.len(), "answer"));
    (expected.len().saturating_sub(1), surplus.err().map(reason))
}
