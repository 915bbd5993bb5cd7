//! Judges answers to the bonus question.
//!
//! A placement is verified from the rules as stated, protectors and all. A claim about the
//! optimum has no such proof, so it is wrong only if it contradicts what we can prove ourselves.

use gridflow::require;
use gridflow::scan::quote;
use gridflow::tool::check::{Coordinates, Flaw, List};
use serde::Deserialize;

use super::Range;
use crate::check::{on_free_cells, verify_count, verify_peace};
use crate::map::{Cell, Map, DIAGONALS};

#[derive(Deserialize)]
pub struct Certificate {
    answer: u64,
    /// Without it, the answer claims to be the optimum.
    bound: Option<u64>,
    guns: List<Coordinates>,
    protectors: List<Coordinates>,
}

/// Verifies the placement, and returns what the certificate claims of the optimum.
pub fn verify(map: &Map, certificate: &Certificate) -> Result<Range, Flaw> {
    let guns = on_free_cells(map, &certificate.guns, "gun")?;
    let protectors = on_free_cells(map, &certificate.protectors, "protector")?;
    if let Some(cell) = protectors.iter().find(|&cell| guns.contains(cell)) {
        return Err(Flaw::Wrong(format!("{} holds both a gun and a protector", Cell(cell))));
    }
    let protectors = protectors.union(&map.protectors)?;
    verify_peace(&guns, &map.guns, &protectors)?;
    // Given guns that attack each other need a protector too, if there is room for one.
    for &step in &DIAGONALS[..2] {
        let between = map.guns.shifted(step)?.intersection(&map.guns.shifted(-step)?)?;
        if let Some(cell) = between.intersection(&map.free)?.difference(&protectors)?.iter().next()
        {
            return Err(Flaw::Wrong(format!(
                "two given guns attack each other across {}",
                Cell(cell)
            )));
        }
    }
    verify_count(certificate.answer, &guns)?;
    let high = certificate.bound.unwrap_or(certificate.answer);
    require!(high >= certificate.answer, "the bound {high} is below the answer");
    Ok(Range { low: guns.len(), high: high.try_into().unwrap_or(usize::MAX) })
}

/// Judges a plain `N` or `LOW..HIGH`.
pub fn judge(answer: &str, proven: Range) -> Result<(), Flaw> {
    let (low, high) = answer.split_once("..").unwrap_or((answer, answer));
    match [low, high].map(str::parse) {
        [Ok(low), Ok(high)] if low <= high => compare(Range { low, high }, proven),
        _ => Err(Flaw::Wrong(format!("expected {proven}, found {}", quote(answer.as_bytes())))),
    }
}

pub fn compare(claimed: Range, proven: Range) -> Result<(), Flaw> {
    require!(
        claimed.low <= proven.high && proven.low <= claimed.high,
        "expected {proven}, found {claimed}"
    );
    Ok(())
}
