//! One run of a solution on one input.

use std::ffi::OsString;
use std::fmt;
use std::io::Read;
use std::time::Duration;

use super::Stress;
use crate::contest::Failure;
use crate::scan::quote;
use crate::tool::generate::input_text;
use crate::tool::plural;
use crate::tool::process::{Process, Stderr};

/// The answers to any input take a thousandth of this.
const MOST_OUTPUT: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    WrongAnswer,
    Crash,
    TimeOut,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::Crash => "crash",
            Self::TimeOut => "time-out",
        })
    }
}

pub struct Fault {
    pub kind: Kind,
    /// How many answers were right before it, which is the index of the likely culprit.
    pub case: usize,
    pub headline: String,
    pub output: String,
    pub expected: String,
    pub stderr: Stderr,
}

pub struct Trial<'a, P> {
    pub problem: &'a P,
    pub command: &'a [OsString],
    pub timeout: Duration,
}

impl<P: Stress> Trial<'_, P> {
    /// How the solution fails on `input`, if it does. White space between answers is free.
    pub fn run(&self, input: &[P::Case]) -> Result<Option<Fault>, Failure> {
        let answers = input.iter().map(|case| Ok(format!("{}\n", self.problem.optimum(case)?)));
        let expected = answers.collect::<Result<String, Failure>>()?;
        let text = input_text(input);

        let mut process = Process::start(self.command, self.timeout)?;
        process.send(&text);
        process.close_input();
        let mut output = Vec::new();
        let is_read = process.by_ref().take(MOST_OUTPUT).read_to_end(&mut output).is_ok();
        let is_flood = output.len() as u64 == MOST_OUTPUT;
        let status = if is_read && !is_flood { process.wait() } else { None };
        let stderr = process.finish();

        let output = String::from_utf8_lossy(&output).into_owned();
        let (wanted, found) = (expected.lines(), output.split_ascii_whitespace());
        let case =
            wanted.clone().zip(found.clone()).take_while(|(ours, theirs)| ours == theirs).count();
        let (kind, headline) = match (status, wanted.clone().nth(case), found.clone().nth(case)) {
            _ if is_flood => (Kind::WrongAnswer, "the output does not end".into()),
            (None, ..) => {
                (Kind::TimeOut, format!("no end after {:?}; --timeout allows more", self.timeout))
            }
            (Some(status), ..) if !status.success() => {
                (Kind::Crash, format!("it ended with {status}"))
            }
            (_, None, None) => return Ok(None),
            (_, None, Some(extra)) => {
                let (count, extra) = (plural(case, "answer"), quote(extra.as_bytes()));
                (Kind::WrongAnswer, format!("expected nothing after {count}, found {extra}"))
            }
            (_, Some(ours), theirs) => {
                let theirs = theirs.map_or("nothing".into(), |word| match word.parse::<i64>() {
                    Ok(number) if number.to_string() == word => word.into(),
                    _ => quote(word.as_bytes()),
                });
                (Kind::WrongAnswer, format!("case {}: expected {ours}, found {theirs}", case + 1))
            }
        };
        Ok(Some(Fault { kind, case, headline, output, expected, stderr }))
    }
}
