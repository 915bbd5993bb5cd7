//! The fixed suite of a problem: named tests in groups, the same on every machine.

use crate::contest::Failure;
use crate::tool::problem::{file_name, Problem, Test};
use crate::tool::random::Random;

/// The places in `P::GROUPS` of the group called `name`, or of all.
pub fn groups<P: Problem>(name: Option<&str>) -> impl Iterator<Item = usize> + '_ {
    (0..P::GROUPS.len()).filter(move |&index| name.is_none() || name == Some(P::GROUPS[index].name))
}

type Suite<P> = Result<Vec<Test<<P as Problem>::Case>>, Failure>;

/// The tests of one group: samples, adversarial tests, and then random ones at full size.
pub fn tests<P: Problem>(group: usize) -> Suite<P> {
    let [mut tests, mut hard] = random_tests::<P>(group)?;
    tests.append(&mut adversarial_tests::<P>(group)?);
    tests.append(&mut hard);
    Ok(tests)
}

/// The samples and the hard tests, which share one stream of random numbers.
fn random_tests<P: Problem>(group: usize) -> Result<[Vec<Test<P::Case>>; 2], Failure> {
    let random = &mut Random::new(group as u64);
    Ok([P::SAMPLES(group, random)?, P::HARD_TESTS(group, random)?].map(|it| named::<P>(group, it)))
}

fn adversarial_tests<P: Problem>(group: usize) -> Suite<P> {
    Ok(named::<P>(group, P::ADVERSARIAL_TESTS(group, &mut Random::new(!(group as u64)))?))
}

/// A test's name starts with its group's.
fn named<P: Problem>(group: usize, mut tests: Vec<Test<P::Case>>) -> Vec<Test<P::Case>> {
    tests
        .iter_mut()
        .for_each(|test| test.name = format!("{}-{}", P::GROUPS[group].name, test.name));
    tests
}

pub fn test_named<P: Problem>(name: &str) -> Result<Test<P::Case>, Failure> {
    let name = file_name(name);
    let is_named = |test: &Test<P::Case>| test.name == name;
    for group in groups::<P>(name.split('-').next()) {
        if let Some(test) = random_tests::<P>(group)?.into_iter().flatten().find(is_named) {
            return Ok(test);
        } else if let Some(test) = adversarial_tests::<P>(group)?.into_iter().find(is_named) {
            return Ok(test);
        }
    }
    Err(Failure::message(format_args!("there is no test {name:?}; `grade --list` names them all")))
}
