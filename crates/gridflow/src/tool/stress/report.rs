//! What `stress` says of a failure.

use super::shrink::Finding;
use crate::contest::{Failure, Format, Verdict};
use crate::tool::explain::explanation;
use crate::tool::output::NOT_REPEATABLE;
use crate::tool::problem::{input_text, Problem};
use crate::tool::process::Solution;
use crate::tool::text::{indented, plural};

/// A larger picture would push the verdict off the screen.
const MOST_DRAWN_CELLS: usize = 400;

pub fn report<P: Problem>(
    finding: &Finding<P::Case>,
    passed: &[&str],
    solution: &Solution,
) -> Result<String, Failure> {
    let Finding { input, trial, is_minimal } = finding;
    let mut lines = vec![trial.summary.clone()];
    lines.extend(solution.namesake());
    if !trial.is_repeatable {
        lines.push(NOT_REPEATABLE.into());
    } else if !is_minimal {
        lines.push("Shrinking was cut short, so a smaller input may fail too.".into());
    } else if input.len() > 1 && trial.verdict() != Some(Verdict::TimeOut) {
        let count = plural(input.len(), "case");
        lines.push(format!("It takes {count} to fail. Is state kept from one to the next?"));
    }
    lines.extend(
        passed.iter().map(|name| format!("Group {name} passed. --group {name} tries only that.")),
    );
    let mut text = format!("{}\n\nInput:\n{}", lines.join("\n"), indented(&input_text::<P>(input)));
    text = text + &trial.details + &trial.stderr;
    if let Some(prover) = P::PROVER {
        let case = &input[trial.culprit];
        let proof = prover(&P::default(), case)?;
        let explanation = match case.shape().cells() {
            ..=MOST_DRAWN_CELLS => explanation(&*proof, case.shape()),
            _ => proof.describe(),
        };
        text += &format!("\nCase {}\n{explanation}", trial.culprit + 1);
    }
    Ok(text)
}
