//! The benchmark's inputs: calls of `gen`, small and narrow maps, and rivers for the example that has no `gen`.

use std::path::Path;

use anyhow::Result;
use gridflow::tool::{family_name, Random};
use itertools::{iproduct, Itertools};

use super::volumes::{self, Neighbours};
use super::{boards, networks};
use crate::folder::output;

pub struct Recipe {
    pub name: String,
    method: Method,
}

enum Method {
    /// With these arguments.
    Gen(String),
    /// So many buildings for each million cells, with sides up to `longest`.
    Buildings {
        count: usize,
        longest: usize,
    },
    /// Walls that leave one corridor, as wide as this.
    Corridor(usize),
    /// Channels between interlocking dead ends. This many in a row have the same length.
    Combs(usize),
    Network(networks::Family),
    Volume(Neighbours),
    Board(boards::Family),
    /// Guns maps with 5% protectors, and as many of them as make up the cells.
    Maps {
        rows: usize,
        columns: usize,
    },
}

/// The inputs of one table.
pub fn recipes(table: &str, size: usize) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    let mut add = |name: String, method| recipes.push(Recipe { name, method });
    match table {
        "nile" => {
            let cities = [[40, 200], [400, 50], [4000, 14], [40_000, 4], [50_000, 1], [250_000, 1]];
            for [count, longest] in cities {
                add(format!("{count} up to {longest}"), Method::Buildings { count, longest });
            }
            for width in [1, 20] {
                add(format!("corridor of {width}"), Method::Corridor(width));
            }
            for alike in [1, 4, 49] {
                add(format!("combs, {alike} alike"), Method::Combs(alike));
            }
        }
        "weighted" => {
            for &family in clap::ValueEnum::value_variants() {
                add(family_name(&family), Method::Network(family));
            }
            add("volume-6".into(), Method::Volume(Neighbours::Six));
            add("volume-26".into(), Method::Volume(Neighbours::TwentySix));
        }
        "boards" => boards::families().into_iter().for_each(|it| add(it.name(), Method::Board(it))),
        "guns-small" => {
            for side in [1, 3, 5, 10, 30] {
                add(format!("many {side}×{side}"), Method::Maps { rows: side, columns: side });
            }
            for side in [1, 3, 4, 8] {
                let length = size * size / side;
                add(format!("{side} wide"), Method::Maps { rows: length, columns: side });
                add(format!("{side} high"), Method::Maps { rows: side, columns: length });
            }
        }
        "guns" => {
            let families = "empty protectors-0.2% protectors-1% protectors-5% protectors-20% \
                armed-1% armed-10% odd thin lattice winding patch snake islands rooms diamonds";
            families.split(' ').for_each(|family| add(family.into(), Method::Gen(family.into())));
        }
        _ => {
            let families = "sparse critical crowded core clusters block full corner half thin \
                lattice spiral blobs";
            for (family, capacity) in iproduct!(families.split(' '), [1, 2]) {
                let arguments = format!("{family} --capacity={capacity}");
                add(format!("{family} C={capacity}"), Method::Gen(arguments));
            }
            for capacity in [2, 3] {
                let arguments = format!("sparse --capacity={capacity} --stack=2");
                add(format!("stacked C={capacity}"), Method::Gen(arguments));
            }
        }
    }
    recipes
}

impl Recipe {
    /// An input of about `size`² cells.
    pub fn input(&self, solver: &Path, size: usize, seed: u64) -> Result<Vec<u8>> {
        let random = &mut Random::new(seed);
        let text = match self.method {
            Method::Network(family) => return Ok(networks::encode(family, size, random)),
            Method::Volume(neighbours) => return Ok(volumes::encode(neighbours, size, random)),
            Method::Board(family) => family.text(size, random),
            Method::Maps { rows, columns } => {
                let maps = (0..size * size / (rows * columns)).map(|_| map(rows, columns, random));
                maps.chain(["0 0\n".into()]).collect()
            }
            Method::Gen(ref arguments) => {
                let size = if arguments.starts_with("thin") { 4 * size } else { size };
                let call = format!("gen {arguments} --seed={seed} --size={size}");
                output(solver, &call.split(' ').collect_vec(), b"")?
            }
            Method::Buildings { count, longest } => {
                let building = |_| {
                    let [x, y] = [(); 2].map(|()| random.below(size));
                    let [far_x, far_y] =
                        [x, y].map(|near| (size - 1).min(near + random.below(longest)));
                    [x, y, far_x, far_y]
                };
                river(size, size, (0..count * size * size / 1_000_000).map(building).collect())
            }
            Method::Corridor(width) => {
                let rows = (width..size).step_by(width + 1).zip([0, width].into_iter().cycle());
                river(size, size, rows.map(|(y, x)| [x, y, x + size - 1 - width, y]).collect())
            }
            Method::Combs(alike) => walled_river(&combs(size * alike.isqrt() / 7, alike)),
        };
        Ok(text.into())
    }
}

fn map(rows: usize, columns: usize, random: &mut Random) -> String {
    let mut text = format!("{rows} {columns}\n");
    for _ in 0..rows {
        text.extend((0..columns).map(|_| if random.below(20) == 0 { 'P' } else { 'F' }));
        text.push('\n');
    }
    text
}

/// Each building is its first column and row, and then its last.
fn river(width: usize, height: usize, buildings: Vec<[usize; 4]>) -> String {
    let lines = buildings.iter().map(|corners| corners.iter().join(" ") + "\n");
    format!("1\n{width} {height} {}\n{}", buildings.len(), lines.format(""))
}

/// A river with a building for each run of walls in a row.
fn walled_river(rows: &[Vec<bool>]) -> String {
    let mut buildings = Vec::new();
    for (y, row) in rows.iter().enumerate() {
        let mut x = 0;
        for run in row.chunk_by(bool::eq) {
            buildings.extend(run[0].then_some([x, y, x + run.len() - 1, y]));
            x += run.len();
        }
    }
    river(rows[0].len(), rows.len(), buildings)
}

/// Which cells are walls. Each winding channel shares tiles with two dead ends, one from each bank,
/// so that those tiles seem near to both.
fn combs(channels: usize, alike: usize) -> Vec<Vec<bool>> {
    let width = 24 * channels + 8;
    let height = (2 * (channels / alike) + 48) / 8 * 8;
    let mut rows = vec![vec![true; width]; height];
    let mut dig = |corners: &[[usize; 2]]| {
        for (&[x0, y0], &[x1, y1]) in corners.iter().tuple_windows() {
            rows[y0.min(y1)..=y0.max(y1)]
                .iter_mut()
                .for_each(|row| row[x0.min(x1)..=x0.max(x1)].fill(false));
        }
    };
    dig(&[[0, 1], [width - 1, 5]]);
    dig(&[[0, height - 6], [width - 1, height - 2]]);
    for (channel, left) in (0..channels).map(|channel| (channel, 24 * channel)) {
        dig(&[[left + 1, height - 6], [left + 1, 7], [left.saturating_sub(17), 7]]);
        dig(&[[left + 3, 5], [left + 3, height - 8], [left + 21, height - 8]]);
        let mut corners = vec![[left + 5, 0], [left + 5, 9], [left + 14, 9]];
        let mut x = left + 14;
        for y in (11..).step_by(2).take(channel / alike + 4) {
            corners.extend([[x, y], [2 * left + 31 - x, y]]);
            x = 2 * left + 31 - x;
        }
        corners.extend([[x, height - 10], [left + 23, height - 10], [left + 23, height - 1]]);
        dig(&corners);
    }
    rows
}
