//! The number of a node's slots as a type, so that the loops over them unroll for the usual moves.

use super::layout::Layout;

pub trait Degree {
    fn slots(layout: &Layout) -> usize;

    fn is_split(layout: &Layout) -> bool;
}

/// As many slots as the layout says at run time.
pub struct AnyDegree;

impl Degree for AnyDegree {
    #[inline(always)]
    fn slots(layout: &Layout) -> usize {
        layout.moves.len()
    }

    #[inline(always)]
    fn is_split(layout: &Layout) -> bool {
        layout.is_split
    }
}
