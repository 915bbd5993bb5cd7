//! Augmenting paths on bitboards: the engine under both flow and matching.
//!
//! # The plain version
//!
//! Ford and Fulkerson's method sends one unit at a time along a path that still has room. Sending
//! a unit along an arc turns that arc round, so a later path can undo an earlier choice. When no
//! path is left, the flow is a maximum, and what the sources still reach is a minimum cut.
//!
//! ```
//! /// Looks for a path depth first, and turns its arcs round on the way back.
//! fn augment(arcs: &mut [Vec<usize>], seen: &mut [bool], node: usize, sink: usize) -> bool {
//!     seen[node] = true;
//!     for index in 0..arcs[node].len() {
//!         let next = arcs[node][index];
//!         if next == sink || !seen[next] && augment(arcs, seen, next, sink) {
//!             arcs[node].remove(index);
//!             arcs[next].push(node);
//!             return true;
//!         }
//!     }
//!     false
//! }
//!
//! // From 0 to 3. The first path is 0 1 2 3, and the second undoes its middle arc: 0 2 1 3.
//! let mut arcs = [vec![1, 2], vec![2, 3], vec![3], vec![]];
//! let value = (0..).take_while(|_| augment(&mut arcs, &mut [false; 4], 0, 3)).count();
//! assert_eq!(value, 2);
//! ```
//!
//! The engine does just this. Each path can cost a search of the whole network, so the bound is
//! the same, O(paths × cells). The tricks below make the usual path far cheaper than that.
//!
//! # The tricks
//!
//! 1. **No graph is stored** ([`residual`]). On a grid, the arcs follow from the cell and from a
//!    few bits that say where the flow goes. A million cells fit in the processor's cache.
//! 2. **A set of nodes is a word** ([`residual`]). The grid is cut into tiles of 8×8 cells, one bit
//!    for each, as in a chess program's bitboards. Following all arcs from all nodes of a tile is
//!    a few masks and shifts. Repeating that until nothing new is reached is a *flood*.
//! 3. **The search heads for the goal** ([`search`]). It floods one tile at a time, and always the
//!    one that seems nearest the goal. That is greedy best-first search. Any path will do, so
//!    unlike A* it does not care how far it has come.
//! 4. **One flood backwards guides many searches** ([`guide`]). A *survey* floods the network from
//!    the goals, and notes how far each tile is. It is the global relabelling of push-relabel
//!    methods, for tiles instead of nodes.
//! 5. **What cannot reach the goal is closed** ([`guide`], [`search`]). Augmenting never gives a
//!    node a path that it did not have. So what a survey misses, and what a failed search saw,
//!    need not be entered again. And what one end cannot reach is of no use to the other, so each
//!    survey floods only what is still open. A walled-off room then costs nothing once it is found.
//! 6. **A survey is made when it has been paid for** ([`follow`]). Estimates age as the flow
//!    changes. When searches have strayed for the price of a survey, a new one is made, so
//!    neither kind of work can outgrow the other by much.
//! 7. **The ends take turns** ([`exhaust`]). A bottleneck is cheap to search from its small side,
//!    and which side that is shows only at the finish. Boykov and Kolmogorov's method grows from
//!    both ends too.
//! 8. **Paths spread out** ([`search`]). A turn costs a little, and so does a tile that an earlier
//!    search entered. Straight paths in lanes of their own leave the most room for later ones.
//! 9. **No node remembers its parent** ([`trace`]). Only the few tiles on the path that was found
//!    are flooded again, layer by layer, to recover its steps.
//! 10. **A wide front goes first** ([`search`]). An estimate is that of a tile's best node, and a
//!     link with several seeds is likelier to lead to it than a link with one.
//! 11. **The commonest arcs are compiled in** ([`End::fixed`]). For diagonal moves, the engine is
//!     compiled once for each end, with every mask and shift a constant.
//! 12. **The start needs no search** (`escape::straight`, `matching::start`). Routes without a turn
//!     and greedy pairs are laid on whole words. On a sparse map, Karp and Sipser's rule first
//!     pairs off the dead ends, and no search enters those.
//!
//! # One path across two tiles
//!
//! The tiles are cut down to 4×3 here. `#` is closed, `R` is the root and `G` a goal.
//!
//! ```text
//!   search: flood west,       trace: number the layers     augment: each tile
//!   cross, flood east         and step down from G         takes its steps at once
//!
//!   R * # . | . . . .         0 1 # . | . . . .            v . # . | . . . .
//!   * * # # | # * * G         1 2 # # | # 2 3 4            v . # # | # > > G
//!   * * * * > * * * *         2 3 4 5 > 0 1 2 3            > > > > | > ^ . .
//! ```
//!
//! The first *visit* floods the west tile from `R`, and meets no goal. One of the cells that it
//! gained has an arc into the east tile, whose end is the *seed* of a second visit. That flood
//! meets `G`. The trace goes from `G` down to the seed, back over the border, and down to `R`.
//!
//! # How it is tested
//!
//! Debug builds check that each step of a trace takes exactly one node. The tests compare values
//! and cuts with ac-library-rs on thousands of random grids, from one tile to hundreds.

mod frontier;
mod guide;
mod residual;
mod search;
mod trace;

pub use guide::{reachable, Guide};
pub use residual::{corner, Arcs, End, Link, Nodes, Residual, Slot, Visit, SIDE};
pub use trace::Path;

use crate::grid::{ones, Error};
use crate::memory;
use search::{Outcome, Search};

/// Finds paths and hands each to `augment`, until the network has none.
pub fn exhaust<const SPLIT: bool, R: Residual<SPLIT>>(
    network: &mut R,
    mut guide: Guide,
    mut augment: impl FnMut(&mut R, End, &Path<R::Steps>) -> Result<(), Error>,
) -> Result<(), Error> {
    let mut search = Search::default();
    while !guide.end.fixed(
        R::IS_COMPILED_TWICE,
        #[inline(always)]
        |end| follow(network, end, &mut guide, &mut search, &mut augment),
    )? {
        guide.survey(network)?;
    }
    Ok(())
}

/// Augments for as long as the guide serves, and tells whether no path is left.
#[inline(always)]
fn follow<const SPLIT: bool, R: Residual<SPLIT>>(
    network: &mut R,
    end: End,
    guide: &mut Guide,
    search: &mut Search,
    augment: &mut impl FnMut(&mut R, End, &Path<R::Steps>) -> Result<(), Error>,
) -> Result<bool, Error> {
    let tiles = guide.living.iter().map(|&tile| tile as usize);
    let mut rooted = memory::collect(tiles.filter(|&tile| guide.roots(network, tile) != 0))?;
    memory::sort_by_key(&mut rooted, |&tile| guide.estimates[tile])?;

    let mut path = Path::new();
    // The first search has no limit, so that every guide makes progress.
    let (mut allowance, mut strayed) = (usize::MAX, 0);
    for tile in rooted {
        while let Some(bit) = ones(guide.roots(network, tile)).next() {
            match search.run(network, end, guide, Slot { tile, bit }, allowance)? {
                Outcome::Dead => continue,
                Outcome::GaveUp => return Ok(false),
                Outcome::Found { last, detour } => {
                    path.trace(network, end, &search.visits, last)?;
                    augment(network, end, &path)?;
                    strayed += detour;
                }
            }
            allowance = guide.price.saturating_sub(strayed);
        }
    }
    Ok(true)
}
