//! The benchmark's inputs: calls of `gen`, and rivers for the example that has none.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use itertools::iproduct;

use crate::workspace::succeed;

pub struct Recipe {
    pub name: String,
    size: usize,
    method: Method,
}

enum Method {
    /// With these arguments.
    Gen(String),
    /// As many buildings as there would be at 1000×1000, with sides up to `longest`.
    Buildings { count: usize, longest: usize },
    /// Walls that leave one corridor, as wide as this.
    Corridor(usize),
}

impl Recipe {
    pub fn write(&self, solver: &Path, seed: u64, path: &Path) -> Result<()> {
        let (size, mut random) = (self.size, gridflow::tool::Random::new(seed));
        let buildings: Vec<[usize; 4]> = match self.method {
            Method::Gen(ref arguments) => {
                let mut generate = Command::new(solver);
                generate.arg("gen").args(arguments.split(' ')).arg(format!("--seed={seed}"));
                return succeed(generate.stdout(File::create(path)?).arg(format!("--size={size}")));
            }
            Method::Buildings { count, longest } => {
                let building = |_| {
                    let [x, y] = [(); 2].map(|()| random.below(size));
                    let [far_x, far_y] =
                        [x, y].map(|near| (size - 1).min(near + random.below(longest)));
                    [x, y, far_x, far_y]
                };
                (0..count * size * size / 1_000_000).map(building).collect()
            }
            Method::Corridor(width) => {
                let rows = (width..size).step_by(width + 1).zip([0, width].into_iter().cycle());
                rows.map(|(y, x)| [x, y, x + size - 1 - width, y]).collect()
            }
        };
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "1\n{size} {size} {}", buildings.len())?;
        buildings.iter().try_for_each(|[x0, y0, x1, y1]| writeln!(file, "{x0} {y0} {x1} {y1}"))?;
        Ok(file.flush()?)
    }
}

/// Each has about `size`² cells.
pub fn recipes(solver: &str, size: usize) -> Vec<Recipe> {
    let recipe = |name: String, family: &str, more: &str| {
        let size = if family == "thin" { 4 * size } else { size };
        Recipe { name, size, method: Method::Gen(format!("{family}{more}")) }
    };
    if solver == "nile" {
        let cities = [[40, 200], [400, 50], [4000, 14], [40_000, 4], [50_000, 1], [250_000, 1]];
        let cities = cities.map(|[count, longest]| {
            (format!("{count} up to {longest}"), Method::Buildings { count, longest })
        });
        let corridors =
            [1, 20].map(|width| (format!("corridor of {width}"), Method::Corridor(width)));
        let recipe = |(name, method)| Recipe { name, size, method };
        return cities.into_iter().chain(corridors).map(recipe).collect();
    }
    if solver == "guns" {
        let families = "empty protectors-0.2% protectors-1% protectors-5% protectors-20% armed-1% \
            armed-10% odd thin lattice winding patch snake islands rooms diamonds";
        return families.split(' ').map(|family| recipe(family.into(), family, "")).collect();
    }
    let families =
        "sparse critical crowded core clusters block full corner half thin lattice spiral blobs";
    let distinct = iproduct!(families.split(' '), [1, 2]).map(|(family, capacity)| {
        recipe(format!("{family} C={capacity}"), family, &format!(" --capacity={capacity}"))
    });
    let stacked = [2, 3].map(|capacity| {
        let flags = format!(" --capacity={capacity} --stack=2");
        recipe(format!("stacked C={capacity}"), "sparse", &flags)
    });
    distinct.chain(stacked).collect()
}
