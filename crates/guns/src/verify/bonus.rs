//! Judges answers to the bonus question.
//!
//! A placement is verified from the rules as stated, protectors and all. The bound must follow
//! from the prices. Without prices it is only a claim, for the caller to weigh.

use gridflow::tool::json::{Coordinates, Json, List};
use gridflow::tool::{Flaw, Optimum, Verified};
use gridflow::{json_object, require, Move};

use super::prices::{self, Price};
use super::rules::{on_free_cells, verify_count, verify_peace};
use crate::solve::{Map, RowColumn};

json_object! {
    pub struct Certificate {
        answer: u64,
        /// Without it, the answer claims to be the optimum.
        bound: Option<u64>,
        guns: List<Coordinates>,
        protectors: List<Coordinates>,
        unit: Option<u64>,
        prices: Option<List<Price>>,
    }
}

/// What a certificate proves or claims of the optimum.
pub fn certificate(map: &Map, json: &Json) -> Result<Verified, Flaw> {
    let certificate: Certificate = json.parse()?;
    let guns = on_free_cells(map, &certificate.guns, "gun")?;
    let protectors = on_free_cells(map, &certificate.protectors, "protector")?;
    if let Some(cell) = protectors.iter().find(|&cell| guns.contains(cell)) {
        return Err(Flaw::Wrong(format!("{} holds both a gun and a protector", RowColumn(cell))));
    }
    let protectors = protectors.union(&map.protectors)?;
    verify_peace(&guns, &map.guns, &protectors)?;
    // Given guns that attack each other need a protector too, if there is room for one.
    for step in [Move::new(1, 1), Move::new(-1, 1)] {
        let between = map.guns.shifted(step)?.intersection(&map.guns.shifted(-step)?)?;
        if let Some(cell) = between.intersection(&map.free)?.difference(&protectors)?.iter().next()
        {
            return Err(Flaw::Wrong(format!(
                "two given guns attack each other across {}",
                RowColumn(cell)
            )));
        }
    }
    verify_count(certificate.answer, &guns)?;
    let high = certificate.bound.unwrap_or(certificate.answer);
    require!(high >= certificate.answer, "the bound {high} is below the answer");
    let (low, listed) = (certificate.answer, certificate.prices.as_deref().unwrap_or_default());
    require!(listed.is_empty() || certificate.unit.is_some(), "the prices have no `unit`");
    match prices::bound(map, certificate.unit.unwrap_or(1), listed)? {
        proven if proven <= high.into() => Ok(Verified::Proven(Optimum { low, high })),
        _ if listed.is_empty() => Ok(Verified::Claimed(Optimum { low, high })),
        proven => {
            Err(Flaw::Wrong(format!("the prices prove a bound of {proven}, and not of {high}")))
        }
    }
}
