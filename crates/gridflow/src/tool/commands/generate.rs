//! `gen`: seeded inputs, and the tests of the suite.

use std::io::Write;

use crate::contest::{Failure, Format};
use crate::tool::judging::suite;
use crate::tool::output::output;
use crate::tool::problem::{frame, input_text, GenOptions, Problem};
use crate::tool::random::Random;

pub fn run<P: Problem>(order: &GenOptions, seed: u64) -> Result<(), Failure> {
    let (mut random, mut output) = (Random::new(seed), output());
    let [mut opening, closing] = frame(P::Case::FRAMING, order.cases);
    for _ in 0..order.cases {
        // The first case is generated before anything is written, in case the options are invalid.
        let case = P::generate(order, &mut random)?;
        output.write_all(std::mem::take(&mut opening).as_bytes())?;
        P::PRINT(&case, &mut output)?;
    }
    output.write_all(closing.as_bytes())?;
    Ok(output.flush()?)
}

pub fn test<P: Problem>(name: &str) -> Result<(), Failure> {
    let mut output = output();
    output.write_all(input_text::<P>(&suite::test_named::<P>(name)?.cases).as_bytes())?;
    Ok(output.flush()?)
}
