//! Draws the figure of docs/library.md from what the library finds.

use anyhow::Result;
use gridflow::escape::{Maze, Sinks, Sources};
use gridflow::scan::Scanner;
use gridflow::tool::picture::{Figure, Numbering, Pen, Vec2, Window};
use gridflow::{CellSet, Shape};
use itertools::Itertools;

use crate::common::assert_is_current;

const MAP: &str = "
    S....###.......T
    S....###..##...T
    S.##......##...T
    S.##......##...T
    S.....##.......T
    S.....##..####.T
    S.##......####.T
    S.##..###......T";

fn figure() -> Result<String> {
    let shape = Shape::new(16, 8)?;
    let [_, blocked, starts, ends] = Scanner::new(MAP.as_bytes()).grid(shape, b".#ST")?;
    let maze = Maze::new(CellSet::full(shape)?.difference(&blocked)?)?;
    let flow = maze.max_flow(&Sources::on_each(&starts, 1)?, Sinks::Cells(&ends), 1)?;

    let title = format!("{} routes get past the walls, and as many cells stop them", flow.value());
    let window = Window::whole(shape, Numbering { first: 0, is_row_first: false });
    let mut figure = Figure::new(&window, 0.55, title);
    shape.points().for_each(|at| figure.pen.square(at.into(), 1.0, "white", "#e0e0e0"));
    for route in flow.routes()? {
        figure.pen.line(&route.cells().map(Vec2::from).collect_vec(), 0.4, 0.12, "#0072b2");
    }
    let mut mark = |cells: Vec<_>, meaning, icon: fn(&mut Pen, Vec2)| {
        cells.into_iter().map(Vec2::from).for_each(|at| icon(&mut figure.pen, at));
        figure.define(meaning, icon);
    };
    mark(blocked.iter().collect(), "blocked", |pen, at| pen.square(at, 1.0, "#77808a", "#77808a"));
    mark(starts.iter().collect(), "a source", |pen, at| pen.disc(at, 0.24, "#0072b2", "#0072b2"));
    mark(ends.iter().collect(), "a sink", |pen, at| pen.disc(at, 0.24, "white", "#0072b2"));
    mark(flow.min_cut()?.cells, "the minimum cut", |pen, at| {
        pen.square(at, 0.72, "none", "#d54a00")
    });
    Ok(figure.render())
}

#[test]
fn the_figure_is_what_the_library_finds() {
    assert_is_current("docs/figures/maze.svg", figure().unwrap());
}
