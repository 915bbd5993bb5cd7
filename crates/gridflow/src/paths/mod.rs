//! Augmenting paths on bitboards: the engine under both escape flow and matching.
//!
//! A residual network is cut into tiles of 8×8 cells, so that a set of one tile's nodes is two
//! words and following all its arcs is a few shifts. Searches choose among tiles and flood within.
//!
//! ```text
//! loop:
//!     for each root, nearest the goal first:
//!         search for a path under the guide, and augment along it
//!         if the searches have strayed for half the price of a survey: break
//!     if no root is left: stop
//!     survey the network for a new guide, from the other end
//! ```
//!
//! Changing ends pays because a bottleneck is cheap to search from its small side, and which
//! side that is shows only at the finish.

mod guide;
mod residual;
mod search;
mod trace;

pub use guide::Guide;
pub use residual::{corner, Arcs, Cell, End, Link, Nodes, Residual, SIDE};
pub use search::Visit;
pub use trace::Path;

use crate::error::Error;
use crate::grid::ones;
use crate::memory;
use search::{Outcome, Search};

/// Finds paths and hands each to `augment`, until the network has none.
pub fn exhaust<const SPLIT: bool, R: Residual<SPLIT>>(
    network: &mut R,
    mut guide: Guide,
    mut augment: impl FnMut(&mut R, &Path<R::Steps>) -> Result<(), Error>,
) -> Result<(), Error> {
    while !follow(network, &mut guide, &mut augment)? {
        let end = guide.end.other();
        drop(guide);
        guide = Guide::survey(network, end)?;
    }
    Ok(())
}

/// Augments for as long as the guide serves, and tells whether no path is left.
fn follow<const SPLIT: bool, R: Residual<SPLIT>>(
    network: &mut R,
    guide: &mut Guide,
    augment: &mut impl FnMut(&mut R, &Path<R::Steps>) -> Result<(), Error>,
) -> Result<bool, Error> {
    let tiles = 0..network.tiles();
    let mut rooted = memory::collect(tiles.filter(|&tile| guide.roots(network, tile) != 0))?;
    rooted.sort_unstable_by_key(|&tile| (guide.estimates[tile], tile));

    let (mut search, mut path) = (Search::default(), Path::new(guide.end));
    // The first search has no limit, so that every guide makes progress.
    let (mut allowance, mut strayed) = (usize::MAX, 0);
    for tile in rooted {
        while let Some(bit) = ones(guide.roots(network, tile)).next() {
            match search.run(network, guide, Cell { tile, bit }, allowance)? {
                Outcome::Dead => continue,
                Outcome::GaveUp => return Ok(false),
                Outcome::Found { last, detour } => {
                    path.trace(network, &search.visits, last)?;
                    augment(network, &path)?;
                    strayed += detour;
                }
            }
            allowance = (guide.price / 2).saturating_sub(strayed);
        }
    }
    Ok(true)
}
