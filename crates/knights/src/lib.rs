//! Knights: how many knights can leave a cave, if each hallway carries only one of them?
//!
//! This library is the inside of the `knights` program, and no part of any API.

#![doc(hidden)]
#![allow(missing_docs)]

pub mod generate;
pub mod show;
pub mod solve;
pub mod verify;

use std::io::{self, Write};

use clap::{value_parser, Args};
use gridflow::contest::strict::Lines;
use gridflow::contest::Failure;
use gridflow::scan::InputError;
use gridflow::tool::json::Json;
use gridflow::tool::{
    Batch, GenOptions, Group, Optimum, Pictures, Problem, Proof, Random, Rejection, Test, Verified,
};
use gridflow::Error;

use generate::{suite, Family};
use solve::Cave;

#[derive(Args, Default)]
pub struct Knights;

#[derive(Args, Default)]
pub struct GenFlags {
    /// The capacity of an intersection [default: any from 1 to 4]
    #[arg(long, value_name = "C")]
    capacity: Option<u64>,
    /// How many knights stand on each start [default: 1, as the judge demands]
    #[arg(long, value_name = "K", value_parser = value_parser!(u8).range(1..))]
    stack: Option<u8>,
}

impl Problem for Knights {
    type Case = Cave;
    type Family = Family;
    type GenFlags = GenFlags;

    const NAME: &str = "knights";
    const SUMMARY: &str =
        "How many knights can escape from a cave? Prints one number per case.\n\n\
        A cave is a grid of intersections whose rows and columns open to the outside. Each\n\
        hallway and exit carries one knight, and each intersection C. The input is the number\n\
        of cases, then for each a line `columns rows knights C` and the column and row of\n\
        each knight, from 0.";
    const LIMITS: &str = "1 to 30 cases, sides up to 50, C up to 4, distinct starts on one line";
    const STATEMENT_SAMPLES: &[&str] =
        &["2\n3 4 5 2\n0 2 1 1 1 2 2 2 1 3\n3 4 5 1\n0 2 1 1 1 2 2 2 1 3\n"];
    const SECONDS: u64 = 3;
    const GROUPS: &[Group] = &[
        Group { name: "c2", points: 40 },
        Group { name: "c1", points: 40 },
        Group { name: "any", points: 20 },
    ];
    const PICTURES: Option<Pictures> = Some(show::PICTURES);

    fn print(cave: &Cave, output: &mut dyn Write) -> io::Result<()> {
        generate::print(cave, output)
    }

    fn generate(options: &GenOptions<Self>, random: &mut Random) -> Result<Cave, Failure> {
        let side = options.size.unwrap_or(verify::validate::MAX_SIDE);
        let starts = options.family.starts(random, side)?;
        let capacity = options.flags.capacity.unwrap_or(generate::any_capacity(random));
        Ok(generate::cave_on(&starts, options.flags.stack.unwrap_or(1), capacity)?)
    }

    fn validate(lines: &mut Lines) -> Result<(), InputError> {
        verify::validate::validate(lines)
    }

    fn samples(group: usize, random: &mut Random) -> Result<Vec<Test<Cave>>, Error> {
        suite::samples(group, random)
    }

    fn hard_tests(group: usize, random: &mut Random) -> Result<Vec<Test<Cave>>, Error> {
        suite::hard_tests(group, random)
    }

    fn adversarial_tests(group: usize, random: &mut Random) -> Result<Vec<Test<Cave>>, Error> {
        suite::adversarial_tests(group, random)
    }

    fn smaller(case: &Cave) -> impl Iterator<Item = Cave> {
        generate::smaller(case)
    }

    fn is_in_group(cave: &Cave, group: usize) -> bool {
        [cave.capacity == 2, cave.capacity == 1, true][group]
    }

    fn prove<'a>(&self, cave: &'a Cave) -> Result<Box<dyn Proof + 'a>, Failure> {
        Ok(Box::new(show::Escape::new(cave)?))
    }
}

impl Batch for Knights {
    fn solve(&self, cave: &Cave) -> Result<Optimum, Error> {
        Ok(solve::answer(cave)?.into())
    }

    fn verify(&self, cave: &Cave, json: &Json) -> Result<Verified, Rejection> {
        Ok(Verified::Proven(verify::certificate(cave, json)?.into()))
    }
}
