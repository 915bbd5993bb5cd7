//! The paths as a maximum matching, on a grid twice as wide.
//!
//! ```text
//! source    a       b      sink      Each cell is split into an entry and an exit. A path matches
//!    out==in out==in out==in         each exit with the next cell's entry. A cell on no path matches
//!                                    its own two nodes. So each path adds one pair to the matching.
//! ```

use crate::grid::{CellSet, Error, Move, Point};
use crate::matching::{max_matching, Graph, Matching};
use crate::memory;

#[derive(Clone, Debug)]
pub struct Terminals {
    pub sources: CellSet,
    pub sinks: CellSet,
}

#[derive(Clone, Debug)]
pub struct PathSet {
    matching: Matching,
    open: CellSet,
    terminals: Terminals,
}

impl PathSet {
    pub fn new(open: CellSet, steps: &[Move], terminals: Terminals) -> Result<Self, Error> {
        Ok(Self { matching: max_matching(split(&open, steps, &terminals)?)?, open, terminals })
    }

    pub fn count(&self) -> usize {
        // A cell that is both a source and a sink is a path, and has no part in the matching.
        let Terminals { sources, sinks } = &self.terminals;
        self.matching.size() + sources.len() + sinks.len() - self.open.len()
    }

    pub fn paths(&self) -> Result<Vec<Vec<Point>>, Error> {
        let next =
            |&cell: &Point| self.matching.mate(exit(cell)).map(|to| Point::new(to.x / 2, to.y));
        let mut paths = Vec::new();
        for source in &self.terminals.sources {
            let path = memory::collect(std::iter::successors(Some(source), next))?;
            if self.terminals.sinks.contains(path[path.len() - 1]) {
                memory::push(&mut paths, path)?;
            }
        }
        Ok(paths)
    }

    pub fn min_cut(&self) -> Result<CellSet, Error> {
        let spared = self.matching.independent_set()?;
        let is_cut = |cell| !spared.contains(entry(cell)) && !spared.contains(exit(cell));
        CellSet::from_fn(self.open.shape(), |cell| self.open.contains(cell) && is_cut(cell))
    }
}

fn entry(cell: Point) -> Point {
    Point::new(2 * cell.x, cell.y)
}

fn exit(cell: Point) -> Point {
    Point::new(2 * cell.x + 1, cell.y)
}

/// The graph of entries and exits. A source has no entry, and a sink has no exit.
fn split(open: &CellSet, steps: &[Move], terminals: &Terminals) -> Result<Graph, Error> {
    let mut ins = CellSet::new(open.shape().doubled())?;
    let mut outs = CellSet::new(open.shape().doubled())?;
    for cell in open {
        ins.insert_run(entry(cell), u64::from(!terminals.sources.contains(cell)))?;
        outs.insert_run(exit(cell), u64::from(!terminals.sinks.contains(cell)))?;
    }
    let steps = steps.iter().copied().chain([Move::new(0, 0)]);
    let moves: Vec<Move> = steps.map(|by| Move::new(2 * by.dx - 1, by.dy)).collect();
    let mut graph = Graph::new(ins.union(&outs)?, &moves)?;
    // A graph also has the opposite of each move, which is not an edge from an exit.
    for &by in moves.iter().filter(|&&by| !moves.contains(&-by)) {
        graph.remove_edges(&outs, -by)?;
    }
    Ok(graph)
}
