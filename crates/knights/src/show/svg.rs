//! The cave as a figure.
//!
//! Each route has a white casing, so that it bridges those that it crosses, and round corners,
//! so that two that only touch stay apart. Its number stands at both of its ends.

use gridflow::contest::Format;
use gridflow::escape::Hallway;
use gridflow::tool::picture::{Figure, Pen, Spot};
use gridflow::{Error, Move, Point, Shape};
use itertools::{izip, Itertools};

use super::escape::{hallways, Escape};
use super::visits::Visits;
use super::words::headline;
use crate::solve::Cave;
use crate::verify::Barrier;

/// They differ for the colour-blind too, and carry white numbers.
const ROUTE_COLOURS: [&str; 6] = ["#0072b2", "#00825f", "#a65e00", "#a8508a", "#4b3fa8", "#55606b"];
const CUT_COLOUR: &str = "#d01c1c";
const SHUT_IN_COLOUR: &str = "#fdeccd";
/// How far an exit reaches out from its intersection.
const EXIT: f64 = 0.85;

pub fn figure(cave: &Cave, escape: &Escape) -> Result<Figure, Error> {
    let mut figure = Figure::new(cave.shape(), 0, EXIT + 0.6, headline(cave, escape));
    let shut_in = shut_in(cave, escape)?;
    for at in shut_in.iter().copied() {
        shade(&mut figure.pen, at.into());
    }
    draw_hallways(&mut figure.pen, cave.shape());
    draw_routes(&mut figure, cave, escape);
    draw_cut(&mut figure, escape);
    draw_escapees(&mut figure, cave, escape);
    for (count, at) in escape.stayers().dedup_with_count() {
        match cave.knights.count(at) {
            1 => stayer(&mut figure.pen, at.into()),
            _ => stayers(&mut figure.pen, at.into(), count),
        }
    }
    if escape.stayers().any(|at| cave.knights.count(at) == 1) {
        figure.define("a knight who stays", stayer);
    }
    if escape.stayers().any(|at| cave.knights.count(at) > 1) {
        figure.define("so many of a stack stay", |pen, at| stayers(pen, at - BADGE, 2));
    }
    if !shut_in.is_empty() {
        figure.define("shut in by the cut", shade);
    }
    Ok(figure)
}

/// The intersections that the knights inside the cut can reach without passing it.
fn shut_in(cave: &Cave, escape: &Escape) -> Result<Vec<Point>, Error> {
    let mut barrier = Barrier::new(cave.shape())?;
    escape.cut.cells.iter().try_for_each(|&at| barrier.intersections.insert(at).map(drop))?;
    escape.cut.hallways.iter().try_for_each(|&way| barrier.hallways.insert(way))?;
    let mut inside = cave.knights.iter().filter(|at| !escape.cut.sources.contains(at));
    inside.try_for_each(|at| barrier.roam(at).map(drop))?;
    Ok(barrier.reached.iter().collect())
}

fn draw_hallways(pen: &mut Pen, shape: Shape) {
    let far = Spot::new(shape.columns() as f64, shape.rows() as f64) - Spot::new(0.5, 0.5);
    for x in (0..shape.columns()).map(|x| x as f64).filter(|_| shape.rows() > 0) {
        pen.stroke(Spot::new(x, -0.5), Spot::new(x, far.y), 0.03, "#c4c4c4");
    }
    for y in (0..shape.rows()).map(|y| y as f64).filter(|_| shape.columns() > 0) {
        pen.stroke(Spot::new(-0.5, y), Spot::new(far.x, y), 0.03, "#c4c4c4");
    }
}

fn colours(shape: Shape, escape: &Escape) -> impl Iterator<Item = &'static str> {
    let styles = Visits::new(shape, escape).styles(shape, escape, ROUTE_COLOURS.len());
    styles.into_iter().map(|style| ROUTE_COLOURS[style])
}

fn draw_routes(figure: &mut Figure, cave: &Cave, escape: &Escape) {
    let shape = cave.shape();
    for (number, route, colour) in izip!(1.., &escape.routes, colours(shape, escape)) {
        let Some(exit) = hallways(shape, route).last() else { continue };
        let mut spots: Vec<Spot> = hallways(shape, route).map(|way| way.from.into()).collect();
        spots.push(along(exit, EXIT - 0.2));
        figure.pen.line(&spots, 0.4, 0.26, "white");
        figure.pen.line(&spots, 0.4, 0.11, colour);
        figure.pen.arrowhead(along(exit, EXIT), heading(exit) * 0.25, colour);
        figure.pen.disc(along(exit, EXIT + 0.25), 0.22, "white", colour);
        figure.pen.label(along(exit, EXIT + 0.25), 0.22, colour, number);
    }
    if !escape.routes.is_empty() {
        figure.define("a route", |pen, at| {
            pen.stroke(at - Spot::new(0.4, 0.0), at + Spot::new(0.2, 0.0), 0.11, ROUTE_COLOURS[0]);
            pen.arrowhead(at + Spot::new(0.4, 0.0), Spot::new(0.25, 0.0), ROUTE_COLOURS[0]);
        });
    }
}

fn draw_escapees(figure: &mut Figure, cave: &Cave, escape: &Escape) {
    for (number, route, colour) in izip!(1.., &escape.routes, colours(cave.shape(), escape)) {
        // Knights of one stack each step a little way along their routes.
        let lead = if cave.knights.count(route.start) > 1 { 0.3 } else { 0.0 };
        let first = Hallway { from: route.start, direction: route.moves[0] };
        escapee(&mut figure.pen, along(first, lead), 0.27 - lead / 4.0, colour, number);
    }
    if !escape.routes.is_empty() {
        figure
            .define("a knight who escapes", |pen, at| escapee(pen, at, 0.27, ROUTE_COLOURS[0], 1));
    }
}

fn draw_cut(figure: &mut Figure, Escape { cut, .. }: &Escape) {
    let frame = |pen: &mut Pen, at: Spot| pen.square(at, 0.72, "none", CUT_COLOUR);
    let bar = |pen: &mut Pen, at: Spot, heading: Spot| {
        let reach = heading.across() * 0.3;
        pen.stroke(at - reach, at + reach, 0.09, CUT_COLOUR);
    };
    cut.cells.iter().for_each(|&at| frame(&mut figure.pen, at.into()));
    cut.hallways.iter().for_each(|&way| bar(&mut figure.pen, along(way, 0.5), heading(way)));
    if !cut.cells.is_empty() {
        figure.define("an intersection of the cut", frame);
    }
    if !cut.hallways.is_empty() {
        figure.define("a hallway of the cut", |pen, at| bar(pen, at, Spot::new(1.0, 0.0)));
    }
}

fn heading(way: Hallway) -> Spot {
    Move::from(way.direction).into()
}

fn along(way: Hallway, distance: f64) -> Spot {
    Spot::from(way.from) + heading(way) * distance
}

fn shade(pen: &mut Pen, at: Spot) {
    pen.square(at, 0.97, SHUT_IN_COLOUR, SHUT_IN_COLOUR);
}

fn escapee(pen: &mut Pen, at: Spot, radius: f64, colour: &str, number: usize) {
    pen.disc(at, radius, colour, "white");
    pen.label(at, radius * if number < 100 { 1.05 } else { 0.8 }, "white", number);
}

fn stayer(pen: &mut Pen, at: Spot) {
    pen.disc(at, 0.22, "white", Pen::INK);
    pen.cross(at, 0.1, Pen::INK);
}

/// From an intersection to the count of its stack.
const BADGE: Spot = Spot::new(0.33, -0.33);

fn stayers(pen: &mut Pen, at: Spot, count: usize) {
    pen.disc(at + BADGE, 0.17, "white", Pen::INK);
    pen.label(at + BADGE, 0.2, Pen::INK, count);
}
