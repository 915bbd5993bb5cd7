//! The map as a figure: guns are round, protectors square, and cells under fire are marked.
//!
//! An arc joins the two cells of a pair. It bends round the cell midway, which is no part of it.

use gridflow::tool::picture::{Figure, Pen, Vec2, Window};
use gridflow::Move;

use super::scene::{Look, Scene};

const ADDED: &str = "#0072b2";
const FIRE: &str = "#c2361b";
const PAIR: &str = "#5b2a9d";

impl Scene<'_> {
    pub fn figure(&self, window: &Window, title: String) -> Figure {
        let mut figure = Figure::new(window, 0.55, title);
        window.cells().for_each(|cell| ground(&mut figure.pen, cell.into(), self.look(cell)));
        let mut has_pairs = false;
        for cell in window.cells() {
            let Some(step) = self.step_to_mate(cell) else { continue };
            let mate = window.grid.step(cell, Move::new(2 * step.dx, 2 * step.dy));
            // A pair is drawn from its upper cell, unless the window shows only the lower.
            if step.dy > 0 || !mate.is_some_and(|mate| window.contains(mate)) {
                arc(&mut figure.pen, Vec2::from(cell) + step.into(), step.into());
                has_pairs = true;
            }
        }
        window.cells().for_each(|cell| piece(&mut figure.pen, cell.into(), self.look(cell)));
        for look in Look::LEGEND.map(|(look, _)| look) {
            if window.cells().any(|cell| self.look(cell) == look) {
                figure.define(look.meaning(), |pen, at| {
                    ground(pen, at, look);
                    piece(pen, at, look);
                });
            }
        }
        if has_pairs {
            figure.define("a pair, with room for one gun", |pen, at| {
                arc(pen, at, Vec2::new(0.35, 0.35))
            });
        }
        figure
    }
}

/// Joins the two spots that lie `reach` before and behind `middle`.
fn arc(pen: &mut Pen, middle: Vec2, reach: Vec2) {
    let reach = reach * reach.y.signum();
    let spots = [middle - reach, middle + reach.across() * 0.55, middle + reach];
    pen.line(&spots, 1.7 * reach.y, 0.06, PAIR);
}

fn ground(pen: &mut Pen, at: Vec2, look: Look) {
    let is_under_fire = matches!(look, Look::UnderGivenFire | Look::UnderAddedFire);
    pen.square(at, 0.95, if is_under_fire { "#fde6dc" } else { "white" }, "#d4d4d4");
}

fn piece(pen: &mut Pen, at: Vec2, look: Look) {
    match look {
        Look::GivenGun => {
            pen.disc(at, 0.3, Pen::INK, Pen::INK);
            pen.label(at, 0.4, "white", "G");
        }
        Look::AddedGun => {
            pen.disc(at, 0.26, ADDED, ADDED);
            for arm in [Vec2::new(0.15, 0.0), Vec2::new(0.0, 0.15)] {
                pen.stroke(at - arm, at + arm, 0.07, "white");
            }
        }
        Look::GivenProtector => {
            pen.square(at, 0.56, "#77808a", "#77808a");
            pen.label(at, 0.4, "white", "P");
        }
        Look::AddedProtector => pen.square(at, 0.56, "#ffd45e", "#8a6400"),
        Look::UnderGivenFire => pen.cross(at, 0.2, FIRE),
        Look::UnderAddedFire => pen.disc(at, 0.09, FIRE, FIRE),
        Look::Quiet => {}
    }
}
