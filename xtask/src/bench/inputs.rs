//! The benchmark's inputs, as calls of `gen`.

use itertools::iproduct;

use crate::workspace::Problem;

pub struct Recipe {
    pub name: String,
    pub arguments: String,
}

/// Each has about `size`² cells.
pub fn recipes(problem: Problem, size: usize) -> Vec<Recipe> {
    let recipe = |name: String, family: &str, more: &str| {
        let side = if family == "thin" { 4 * size } else { size };
        Recipe { name, arguments: format!("{family} --size={side}{more}") }
    };
    if problem == Problem::Guns {
        let families = "empty protectors-0.2% protectors-1% protectors-5% protectors-20% armed-1% \
            armed-10% odd thin lattice winding patch";
        return families.split(' ').map(|family| recipe(family.into(), family, "")).collect();
    }
    let families =
        "sparse critical crowded core clusters block full corner half thin lattice spiral blobs";
    let distinct = iproduct!(families.split(' '), [1, 2]).map(|(family, capacity)| {
        recipe(format!("{family} C={capacity}"), family, &format!(" --capacity={capacity}"))
    });
    let stacked = [2, 3].map(|capacity| {
        recipe(
            format!("stacked C={capacity}"),
            "sparse",
            &format!(" --capacity={capacity} --stack=2"),
        )
    });
    distinct.chain(stacked).collect()
}
