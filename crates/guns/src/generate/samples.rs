//! What `stress` tries.

use gridflow::tool::Random;
use gridflow::{CellSet, Error, Shape};
use itertools::{iproduct, Itertools};

use super::families::{peaceful, tiny, Family};
use crate::solve::Map;
use crate::verify::validate::LONGEST_SIDE;

pub fn samples(random: &mut Random) -> Result<Vec<Vec<Map>>, Error> {
    let mut inputs = vec![edge_cases()?];
    for longest in [3, 4, 5, 5, 5, 5, 6, 7, 8, 10, 14] {
        inputs.push((0..200).map(|_| tiny(random, longest)).try_collect()?);
    }
    for side in [20, 45, 100] {
        let families = Family::ALL.iter();
        inputs.push(families.map(|family| family.map(random, side)).try_collect()?);
    }
    for family in [Family::Thin, Family::Empty, Family::Winding, Family::ArmedMany] {
        inputs.push(vec![family.map(random, LONGEST_SIDE)?]);
    }
    Ok(inputs)
}

/// Maps that are all free, all protectors, or as full of guns as can be, by area.
fn edge_cases() -> Result<Vec<Map>, Error> {
    let sides = iproduct!(1..=6, 1..=6).chain([(1, LONGEST_SIDE), (LONGEST_SIDE, 1)]);
    let mut maps = Vec::new();
    for (columns, rows) in sides.sorted_by_key(|(columns, rows)| columns * rows) {
        let shape = Shape::new(columns, rows)?;
        for [is_shielded, is_armed] in [[false, false], [true, false], [false, true]] {
            maps.push(peaceful(CellSet::from_fn(shape, |_| is_shielded)?, |_| is_armed)?);
        }
    }
    Ok(maps)
}
