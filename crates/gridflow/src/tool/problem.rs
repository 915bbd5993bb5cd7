//! The description of a problem, from which its whole program is made.
//!
//! Every problem implements [`Problem`], and then either [`Batch`] or [`Game`].

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use clap::{Args, ValueEnum};

use super::answer::json::Json;
use super::answer::{Optimum, Rejection};
use super::picture::{Figure, Numbering, Overview, Sketch, Window};
use super::process::Solution;
use super::random::Random;
use super::trial::Trial;
use crate::contest::strict::Lines;
use crate::contest::{Cases, Failure, Format, Framing, Input, Numbered};
use crate::scan::InputError;
use crate::{Error, Point};

/// A contest problem. The fields of the type are any flags that change the question.
///
/// A `group` is an index into [`Self::GROUPS`]. All tests keep to the judge's limits.
pub trait Problem: Args + Default + Sync {
    type Case: Format + Clone + PartialEq + Send + 'static;
    /// The kinds of input that `gen` writes. The first is the default.
    type Family: ValueEnum + Copy + Send + Sync + 'static;
    /// Further flags of `gen`, or [`NoFlags`].
    type GenFlags: Args + Default;

    /// The name of the crate and of its program.
    const NAME: &str;
    /// For `--help`: a line that asks the question, a blank line, and the rules and the format.
    const SUMMARY: &str;
    /// The judge's limits on an input, in a sentence.
    const LIMITS: &str;
    /// The inputs of the statement, which `stress` tries first.
    const STATEMENT_SAMPLES: &[&str] = &[];
    /// The CPU time that a solution has for one input.
    const SECONDS: u64;
    /// The judge's limit on the size of a source, if it is not the usual one.
    const MAX_SOURCE_BYTES: Option<usize> = None;
    /// The groups of the suite. Their points add up to 100.
    const GROUPS: &[Group] = &[Group { name: "all", points: 100 }];
    /// A problem that has these and [`Self::prove`] gets `explain` and `draw`.
    const PICTURES: Option<Pictures> = None;

    /// The cases of an input, up to its first error.
    fn cases(input: Input) -> impl Iterator<Item = Result<Numbered<Self::Case>, InputError>> {
        Cases::new(input)
    }

    /// Writes a case as the judge would.
    fn print(case: &Self::Case, output: &mut dyn Write) -> io::Result<()>;

    /// Reads a whole input strictly.
    fn validate(lines: &mut Lines) -> Result<(), InputError>;

    /// One case for `gen`.
    fn generate(options: &GenOptions<Self>, random: &mut Random) -> Result<Self::Case, Failure>;

    /// Quick tests, small ones first. `stress` draws new ones on each run.
    fn samples(group: usize, random: &mut Random) -> Result<Vec<Test<Self::Case>>, Error>;

    /// The tests at the judge's full size.
    fn hard_tests(_group: usize, _: &mut Random) -> Result<Vec<Test<Self::Case>>, Error> {
        Ok(Vec::new())
    }

    /// Tests that are built to defeat a kind of solution. They have their own random numbers, so
    /// adding one at the end changes no other test.
    fn adversarial_tests(_group: usize, _: &mut Random) -> Result<Vec<Test<Self::Case>>, Error> {
        Ok(Vec::new())
    }

    /// Whether a case keeps to the limits of a group.
    fn is_in_group(_: &Self::Case, _group: usize) -> bool {
        true
    }

    /// Valid cases that are one step smaller or simpler, with the largest reductions first.
    fn smaller(case: &Self::Case) -> impl Iterator<Item = Self::Case>;

    /// Solves a case, and keeps what is needed to explain and draw the solution.
    fn prove<'a>(&self, _: &'a Self::Case) -> Result<Box<dyn Proof + 'a>, Failure> {
        Err(Failure::message("this problem has no explanations"))
    }
}

/// A problem whose solution reads an input, and prints one number for each case.
pub trait Batch: Problem {
    fn solve(&self, case: &Self::Case) -> Result<Optimum, Error>;

    /// Verifies a certificate by the rules alone.
    fn verify(&self, _: &Self::Case, _: &Json) -> Result<Verified, Rejection> {
        Err(Rejection::Wrong("expected a number, found a certificate".into()))
    }

    /// Whether an answer may be a range, because the optimum is not always known.
    fn allows_range(&self) -> bool {
        false
    }
}

/// A problem whose solution talks to the judge, in one game for each case.
pub trait Game: Problem {
    /// Our own player.
    fn play(input: Input) -> Result<ExitCode, Failure>;

    /// Referees a game against a new run of a solution.
    fn referee(case: &Self::Case, solution: &Solution) -> Result<Trial, Failure>;

    /// Referees a game on our own standard streams, with a time limit for each move.
    fn host(case: &Self::Case, timeout: Duration) -> Result<ExitCode, Failure>;
}

#[derive(Args, Default)]
pub struct NoFlags;

/// What `gen` is asked for.
pub struct GenOptions<P: Problem> {
    pub family: P::Family,
    pub size: Option<usize>,
    pub cases: u64,
    pub flags: P::GenFlags,
}

/// The name of a family, as `gen` takes it.
pub fn family_name(family: &impl ValueEnum) -> String {
    family.to_possible_value().map_or(String::new(), |value| value.get_name().into())
}

pub struct Group {
    /// One word, without a hyphen.
    pub name: &'static str,
    pub points: u32,
}

/// One input, for one run of a solution.
pub struct Test<Case> {
    pub name: String,
    /// They are shared, so that a case takes no more memory when it is repeated.
    pub cases: Vec<Arc<Case>>,
}

impl<Case> Test<Case> {
    pub fn new(name: impl ToString, cases: Vec<Case>) -> Self {
        Self::of_shared(name, cases.into_iter().map(Arc::new).collect())
    }

    pub fn of_shared(name: impl ToString, cases: Vec<Arc<Case>>) -> Self {
        Self { name: file_name(&name.to_string()), cases }
    }
}

/// The name of a test or a family, in a form that is a valid file name on any judge.
pub fn file_name(name: &str) -> String {
    name.replace('%', "pc").replace("0.", "0_")
}

#[derive(Clone, Copy)]
pub struct Pictures {
    pub numbering: Numbering,
    /// What the colours of an overview mean.
    pub key: &'static str,
}

/// What a valid certificate shows about the optimum.
#[derive(Debug, PartialEq, Eq)]
pub enum Verified {
    Proven(Optimum),
    /// The solution is valid, but the certificate does not prove it good enough. So we solve the
    /// case and compare.
    Unproven {
        claimed: Optimum,
        proven: Optimum,
    },
}

/// The solution of one case, and why none is better.
pub trait Proof {
    /// Explains the proof in a few sentences.
    fn describe(&self) -> String;

    /// Writes the certificate as one JSON object.
    fn certify(&self, output: &mut dyn Write) -> io::Result<()>;

    /// A text picture, for `draw`.
    fn sketch(&self, window: &Window) -> Sketch;

    /// The picture that goes with [`Self::describe`].
    fn sketch_of_proof(&self, window: &Window) -> Sketch {
        self.sketch(window)
    }

    /// The cell around which `explain` draws a grid that is too large to draw in full.
    fn focus(&self) -> Option<Point> {
        None
    }

    fn figure(&self, window: &Window) -> Result<Figure, Error>;

    fn overview(&self, window: &Window) -> Result<Overview, Error>;
}

/// What comes before `count` cases, and what comes after them.
pub fn frame(framing: Framing, count: u64) -> [String; 2] {
    match framing {
        Framing::Counted => [format!("{count}\n"), String::new()],
        Framing::EndedBy(marker) => [String::new(), format!("{marker}\n")],
        Framing::Open => Default::default(),
    }
}

/// A whole input.
pub fn input_text<P: Problem>(cases: &[Arc<P::Case>]) -> String {
    let [opening, closing] = frame(P::Case::FRAMING, cases.len() as u64);
    let mut text = opening.into_bytes();
    for repeats in cases.chunk_by(Arc::ptr_eq) {
        let start = text.len();
        P::print(&repeats[0], &mut text).expect("writing to memory cannot fail");
        let printed = start..text.len();
        repeats[1..].iter().for_each(|_| text.extend_from_within(printed.clone()));
    }
    String::from_utf8(text).expect("a case is printed as text") + &closing
}
