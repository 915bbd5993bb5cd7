//! The fixed suite of a problem: named tests in groups, the same on every machine.

use crate::contest::Failure;
use crate::tool::problem::{file_name, Problem, Test};
use crate::tool::random::Random;

/// The places in `P::GROUPS` of the group called `name`, or of all.
pub fn groups<P: Problem>(name: Option<&str>) -> impl Iterator<Item = usize> + '_ {
    (0..P::GROUPS.len()).filter(move |&index| name.is_none() || name == Some(P::GROUPS[index].name))
}

/// The tests of one group, small ones first. Their names start with the group's.
pub fn tests<P: Problem>(group: usize) -> Result<Vec<Test<P::Case>>, Failure> {
    let random = &mut Random::new(group as u64);
    let mut tests = P::SAMPLES(group, random)?;
    tests.append(&mut P::HARD_TESTS(group, random)?);
    for test in &mut tests {
        test.name = format!("{}-{}", P::GROUPS[group].name, test.name);
    }
    Ok(tests)
}

pub fn test_named<P: Problem>(name: &str) -> Result<Test<P::Case>, Failure> {
    let name = file_name(name);
    for group in groups::<P>(name.split('-').next()) {
        if let Some(test) = tests::<P>(group)?.into_iter().find(|test| test.name == name) {
            return Ok(test);
        }
    }
    Err(Failure::message(format_args!("there is no test {name:?}; `grade --list` names them all")))
}
