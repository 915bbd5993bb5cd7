//! The overview of a cave. Each route has the colour of the side by which it leaves, which shows
//! the region that each side serves.

use gridflow::tool::picture::{Colour, Overview, Window};
use gridflow::Error;

use super::escape::{along, hallways, heading, Escape};

pub const KEY: &str =
    "a route is blue if it leaves to the north, purple to the east, light blue to \
    the south and pink to the west. Grey is shut in by the cut, which is orange. A knight who \
    stays is black";

/// By the direction of the exit.
const ROUTES: [Colour; 4] =
    [Colour(0x0060b0), Colour(0x5b2a9d), Colour(0x56b4e9), Colour(0xd884b8)];
const SHUT_IN: Colour = Colour(0xd4d4d4);
const CUT: Colour = Colour(0xe06000);

pub fn overview(escape: &Escape, window: &Window) -> Result<Overview, Error> {
    let shut_in = escape.shut_in()?;
    // Marks grow with the cave, so that they can still be seen.
    let side = window.columns.len().max(window.rows.len()) as f64;
    let ground = |at| if shut_in.contains(at) { SHUT_IN } else { Colour::WHITE };
    let mut overview = Overview::new(window, &ground)?;
    for &at in &escape.cut.cells {
        overview.dot(at, (side / 400.0).max(1.0), CUT);
    }
    for route in &escape.routes {
        let colour = route.moves.last().map_or(Colour::INK, |&exit| ROUTES[exit as usize]);
        for way in hallways(window.grid, route) {
            overview.stroke(way.from.into(), along(way, 1.0), 0.3, colour);
        }
        overview.dot(route.start, 0.6, colour);
    }
    for &way in &escape.cut.hallways {
        let reach = heading(way).across() * 0.35;
        overview.stroke(
            along(way, 0.5) - reach,
            along(way, 0.5) + reach,
            (side / 400.0).max(0.3),
            CUT,
        );
    }
    let room = (shut_in.len() as f64 / escape.stayers().count().max(1) as f64).sqrt();
    let width = (room / 3.0).min(side / 250.0).max(0.6);
    escape.stayers().for_each(|at| overview.dot(at, width, Colour::INK));
    Ok(overview)
}
