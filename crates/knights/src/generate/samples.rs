//! What `stress` tries.

use gridflow::escape::Sources;
use gridflow::tool::Random;
use gridflow::{CellSet, Error, Shape};
use itertools::iproduct;

use super::families::{any_capacity, cave_on, tiny, Family};
use crate::solve::Cave;
use crate::verify::validate::{LONGEST_SIDE, MOST_CASES};

pub fn samples(random: &mut Random) -> Result<Vec<Vec<Cave>>, Error> {
    let mut small = edge_cases()?;
    for longest in [3, 4, 5, 5, 5, 6, 7, 9] {
        for _ in 0..5 * MOST_CASES {
            small.push(tiny(random, longest)?);
        }
    }
    let mut inputs: Vec<Vec<Cave>> = small.chunks(MOST_CASES).map(<[Cave]>::to_vec).collect();
    // Few large caves share a run, so that a slow language is not taken for a slow method.
    for (side, per_run) in [(13, MOST_CASES), (25, 7), (LONGEST_SIDE, 2)] {
        let mut caves = Vec::new();
        for family in Family::ALL {
            for capacity in [1, any_capacity(random).max(2)] {
                caves.push(cave_on(&family.starts(random, side)?, 1, capacity)?);
            }
        }
        inputs.extend(caves.chunks(per_run).map(<[Cave]>::to_vec));
    }
    Ok(inputs)
}

/// Empty and full caves. Full ones show any fault in the exits.
fn edge_cases() -> Result<Vec<Cave>, Error> {
    let sides = iproduct!(0..=6, 0..=6).chain([(0, LONGEST_SIDE), (LONGEST_SIDE, 0)]);
    let mut caves = Vec::new();
    for (columns, rows) in sides {
        let shape = Shape::new(columns, rows)?;
        caves.push(Cave { knights: Sources::new(shape), capacity: 1 });
        for capacity in (0..=2).filter(|_| shape.cells() > 0) {
            caves.push(cave_on(&CellSet::from_fn(shape, |_| true)?, 1, capacity)?);
        }
    }
    Ok(caves)
}
