//! Verifies a certificate from the rules alone, in linear time.
//!
//! Legal routes show that so many knights can escape. A cut that holds all others in, and adds
//! up to the same number, shows that no more can.

mod cut;
mod routes;
#[cfg(test)]
mod tests;

use gridflow::tool::check::{Coordinates, Flaw, List};
use gridflow::tool::plural;
use gridflow::{require, Point};
use serde::Deserialize;

use crate::cave::Cave;

#[derive(Deserialize)]
pub struct Certificate {
    answer: u64,
    routes: List<routes::Route>,
    cut: cut::Cut,
}

/// The optimum that `certificate` proves.
pub fn verify(cave: &Cave, certificate: &Certificate) -> Result<u64, Flaw> {
    let Certificate { answer, routes, cut } = certificate;
    routes::verify(cave, routes)?;
    let count = routes.len() as u64;
    require!(count == *answer, "the answer is {answer}, but it has {}", plural(count, "route"));
    let bound = cut::verify(cave, cut)?;
    require!(
        bound == u128::from(count),
        "the cut adds up to {bound}, so it does not show that {answer} is the most"
    );
    Ok(count)
}

fn point([x, y]: Coordinates) -> Point {
    Point::new(x as usize, y as usize)
}
