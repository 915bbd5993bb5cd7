//! Guns: how many guns can be added to a map so that no two attack each other?
//!
//! This library is the inside of the `guns` program, and no part of any API.

#![doc(hidden)]
#![allow(missing_docs)]

pub mod bonus;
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
    Batch, GenOptions, Group, NoFlags, Optimum, Pictures, Problem, Progress, Proof, Random,
    Rejection, Test, Verified,
};
use gridflow::Error;

use generate::{suite, Family};
use solve::Map;

#[derive(Args, Default)]
pub struct Guns {
    /// Protectors may be added on free cells too. An answer is N if that is proven,
    /// and otherwise LOW..HIGH: a placement that was found, and a bound that was proved
    #[arg(long, verbatim_doc_comment)]
    pub add_protectors: bool,
    /// How hard to try. Work and time grow in proportion [default: 1]
    #[arg(long, value_name = "E", requires = "add_protectors", value_parser = value_parser!(u16).range(1..))]
    pub effort: Option<u16>,
}

impl Guns {
    fn place_protectors<'a>(&self, map: &'a Map) -> Result<bonus::Placement<'a>, Error> {
        let line = std::sync::OnceLock::new();
        let show =
            |percent| line.get_or_init(|| Progress).show(format_args!("searching: {percent}%"));
        bonus::Placement::new(map, self.effort.unwrap_or(1), &show)
    }
}

impl Problem for Guns {
    type Case = Map;
    type Family = Family;
    type GenFlags = NoFlags;

    const NAME: &str = "guns";
    const SUMMARY: &str = "How many guns can be added to a map? Prints one number per case.\n\n\
        Two guns attack each other if they are two steps apart on a diagonal, unless a\n\
        protector stands midway. Each case is a line `rows columns` and the rows, with F for\n\
        a free cell, G for a gun and P for a protector. `0 0` follows the last case.";
    const LIMITS: &str =
        "sides from 1 to 700, 490,000 cells in all, no given guns that attack each other";
    const STATEMENT_SAMPLES: &[&str] =
        &["3 4\nFPFP\nPFPP\nGFGF\n5 3\nFPF\nFFF\nFGG\nPFP\nFPF\n0 0\n"];
    const SECONDS: u64 = 10;
    const MAX_SOURCE_BYTES: Option<usize> = Some(50_000);
    const GROUPS: &[Group] =
        &[Group { name: "small", points: 40 }, Group { name: "full", points: 60 }];
    const PICTURES: Option<Pictures> = Some(show::PICTURES);

    fn print(map: &Map, output: &mut dyn Write) -> io::Result<()> {
        generate::print(map, output)
    }

    fn generate(options: &GenOptions<Self>, random: &mut Random) -> Result<Map, Failure> {
        let largest_legal = (verify::validate::MAX_CELLS as u64 / options.cases).isqrt().max(1);
        match options.size.unwrap_or(largest_legal as usize) {
            0 => Err(Failure::message("a map has at least one cell, so --size counts from 1")),
            side => Ok(options.family.map(random, side)?),
        }
    }

    fn validate(lines: &mut Lines) -> Result<(), InputError> {
        verify::validate::validate(lines)
    }

    fn samples(group: usize, random: &mut Random) -> Result<Vec<Test<Map>>, Error> {
        suite::samples(group, random)
    }

    fn hard_tests(group: usize, random: &mut Random) -> Result<Vec<Test<Map>>, Error> {
        suite::hard_tests(group, random)
    }

    fn adversarial_tests(group: usize, random: &mut Random) -> Result<Vec<Test<Map>>, Error> {
        generate::adversarial::tests(group, random)
    }

    fn smaller(case: &Map) -> impl Iterator<Item = Map> {
        generate::smaller(case)
    }

    fn is_in_group(map: &Map, group: usize) -> bool {
        group != suite::SMALL || map.shape().columns().max(map.shape().rows()) <= suite::SMALL_SIDE
    }

    fn prove<'a>(&self, map: &'a Map) -> Result<Box<dyn Proof + 'a>, Failure> {
        Ok(match self.add_protectors {
            true => Box::new(self.place_protectors(map)?),
            false => Box::new(show::Paired::new(map)?),
        })
    }
}

impl Batch for Guns {
    fn solve(&self, map: &Map) -> Result<Optimum, Error> {
        Ok(match self.add_protectors {
            true => self.place_protectors(map)?.optimum(),
            false => solve::answer(map)?.into(),
        })
    }

    fn verify(&self, map: &Map, json: &Json) -> Result<Verified, Rejection> {
        if !self.add_protectors {
            return Ok(Verified::Proven(verify::pairs::certificate(map, json)?.into()));
        }
        Ok(match verify::bonus::certificate(map, json)? {
            Verified::Proven(range) if !bonus::is_narrow(map, range) => {
                Verified::Unproven { claimed: range, proven: range }
            }
            verified => verified,
        })
    }

    fn allows_range(&self) -> bool {
        self.add_protectors
    }
}
