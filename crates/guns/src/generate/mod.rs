//! Maps to try solutions on.

pub mod adversarial;
mod families;
mod smaller;
pub mod suite;

use std::io::{self, Write};

use gridflow::Point;

pub use families::{conflict_free, tiny, Family};
pub use smaller::smaller;

use crate::solve::Map;

pub fn print(map: &Map, output: &mut dyn Write) -> io::Result<()> {
    let (columns, rows) = (map.shape().columns(), map.shape().rows());
    writeln!(output, "{rows} {columns}")?;
    let letter = |cell: Point| match cell {
        _ if map.guns.contains(cell) => b'G',
        _ if map.protectors.contains(cell) => b'P',
        _ => b'F',
    };
    let row =
        |y: usize| Vec::from_iter((0..columns).map(|x| letter(Point { x, y })).chain([b'\n']));
    (0..rows).try_for_each(|y| output.write_all(&row(y)))
}
