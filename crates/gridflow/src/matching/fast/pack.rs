//! Packs the edges of a component into bit planes.

use super::plane::Plane;
use crate::grid::{first_bits, Error, Point};
use crate::matching::component::Component;
use crate::matching::graph::Graph;
use crate::memory;

/// Adds to `plane` the left cells from which the component's move number `index` is an edge.
#[inline(always)]
pub fn pack_edges(
    graph: &Graph,
    component: &Component,
    index: usize,
    plane: &mut Plane,
) -> Result<(), Error> {
    let Component { left, right, spacing, .. } = *component;
    let shape = graph.cells.shape();
    let columns = (shape.columns() - left.x).div_ceil(spacing.x);
    let mut words = memory::filled(0, columns.div_ceil(64) * spacing.x)?;
    for (row, y) in (left.y..shape.rows()).step_by(spacing.y).enumerate() {
        graph.copy_edges(component.move_number(index), y * shape.columns() + left.x, &mut words);
        for (number, words) in words.chunks_exact(spacing.x).enumerate() {
            let column = 64 * number;
            let mut bits = match spacing.x {
                1 => words[0],
                2 => gather::<2>(words),
                _ => gather::<4>(words),
            };
            if left == right {
                bits &=
                    graph.colouring.lefts(Point::new(left.x + column * spacing.x, y), spacing.x);
            }
            let first = component.flipped(row) * component.columns + column;
            plane.insert(first, bits & first_bits(columns - column));
        }
    }
    Ok(())
}

/// Takes every `SPACING`th bit of `SPACING` words.
///
/// Each step halves the number of groups of bits, by moving every other group next to the one
/// before it. With a spacing of 2:
///
/// ```text
/// .h.g.f.e.d.c.b.a  ->  ..hg..fe..dc..ba  ->  ....hgfe....dcba  ->  ........hgfedcba
/// ```
#[inline(always)]
fn gather<const SPACING: usize>(words: &[u64]) -> u64 {
    // The mask for groups of `size` bits, of which one starts at every `size * SPACING` bits.
    let groups = |size: usize| u64::MAX / first_bits(size * SPACING) * first_bits(size);
    let mut all = 0;
    for (number, word) in words[..SPACING].iter().enumerate() {
        let mut bits = word & groups(1);
        for size in [1, 2, 4, 8, 16] {
            if size * SPACING < 64 {
                bits = (bits | bits >> (size * (SPACING - 1))) & groups(2 * size);
            }
        }
        all |= bits << (number * 64 / SPACING);
    }
    all
}
