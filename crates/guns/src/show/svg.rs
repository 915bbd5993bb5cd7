//! The map as a figure: guns are round, protectors square, and cells under fire are marked.

use gridflow::tool::picture::{Figure, Pen, Spot};

use super::scene::{Look, Scene};

const ADDED: &str = "#0072b2";
const FIRE: &str = "#c2361b";

impl Scene<'_> {
    pub fn figure(&self, title: String) -> Figure {
        let shape = self.map.shape();
        let mut figure = Figure::new(shape, 0, 0.55, title);
        shape.points().for_each(|cell| draw(&mut figure.pen, cell.into(), self.look(cell)));
        for look in Look::ALL {
            if shape.points().any(|cell| self.look(cell) == look) {
                figure.define(look.meaning(), |pen, at| draw(pen, at, look));
            }
        }
        figure
    }
}

fn draw(pen: &mut Pen, at: Spot, look: Look) {
    let is_under_fire = matches!(look, Look::UnderGivenFire | Look::UnderAddedFire);
    pen.square(at, 0.95, if is_under_fire { "#fde6dc" } else { "white" }, "#d4d4d4");
    match look {
        Look::GivenGun => {
            pen.disc(at, 0.38, Pen::INK, Pen::INK);
            pen.label(at, 0.48, "white", "G");
        }
        Look::AddedGun => {
            pen.disc(at, 0.33, ADDED, ADDED);
            for arm in [Spot::new(0.19, 0.0), Spot::new(0.0, 0.19)] {
                pen.stroke(at - arm, at + arm, 0.09, "white");
            }
        }
        Look::GivenProtector => {
            pen.square(at, 0.78, "#77808a", "#77808a");
            pen.label(at, 0.48, "white", "P");
        }
        Look::AddedProtector => pen.square(at, 0.56, "#ffd45e", "#8a6400"),
        Look::UnderGivenFire => pen.cross(at, 0.2, FIRE),
        Look::UnderAddedFire => pen.disc(at, 0.05, FIRE, FIRE),
        Look::Quiet => {}
    }
}
