//! Placing Knights as a whole program, with `gen`, `check`, `stress` and `grade`: how many chess
//! knights fit on a board with holes, none attacking another?
//!
//! ```text
//! cargo run --features tool --example fourth_problem -- stress -- ./solution
//! ```

use std::io::{self, Write};
use std::process::ExitCode;

use gridflow::contest::{read_size, Failure, Format, Framing, Reader};
use gridflow::matching::{max_matching, Graph};
use gridflow::scan::InputError;
use gridflow::tool::{self, About, GenOptions, Items, Kind, Optimum, Problem, Random, Test, Tests};
use gridflow::{CellSet, Error, Move, Point, Shape};

const MAX_SIDE: usize = 64;

/// The squares of a board that are no holes.
#[derive(Clone, PartialEq)]
struct Board(CellSet);

// Step 1: how a case is read.
impl Format for Board {
    const FRAMING: Framing = Framing::Counted;

    fn read(scanner: &mut Reader) -> Result<Option<Self>, InputError> {
        let side = read_size(scanner, "the side of the board")?;
        let empty = Shape::new(side, side).and_then(CellSet::new);
        let mut squares = empty.map_err(|error| scanner.error(error))?;
        for cell in squares.shape().points() {
            match scanner.number("0 or 1")? {
                0 => false,
                1 => squares.insert(cell).map_err(|error| scanner.error(error))?,
                other => return Err(scanner.error(format!("expected 0 or 1, found {other}"))),
            };
        }
        Ok(Some(Self(squares)))
    }

    fn shape(&self) -> Shape {
        self.0.shape()
    }
}

// Step 2: its answer.
fn most_knights(board: &Board) -> Result<Optimum, Error> {
    let attacks = Graph::new(board.0.clone(), &Move::KNIGHT)?;
    Ok(max_matching(attacks)?.independence_number().into())
}

// Step 3: cases to try solutions on.
gridflow::families! {
    /// Three squares in ten are holes: catches a count of one colour
    Random = "random",
    /// No holes: the largest matching
    Whole = "whole",
}

impl Family {
    fn board(self, random: &mut Random, side: usize) -> Result<Board, Error> {
        let is_square = |_| self == Self::Whole || random.chance(700);
        CellSet::from_fn(Shape::new(side, side)?, is_square).map(Board)
    }
}

/// `board` without its first or its last row and column.
fn cropped(board: &Board, offset: usize) -> Option<Board> {
    let side = board.shape().rows().checked_sub(1).filter(|&side| side > 0)?;
    let is_square = |at: Point| board.0.contains(Point::new(at.x + offset, at.y + offset));
    CellSet::from_fn(Shape::new(side, side).ok()?, is_square).ok().map(Board)
}

fn with_hole(board: &Board, square: Point) -> Board {
    let mut holed = board.clone();
    holed.0.remove(square);
    holed
}

// Step 4: the description that ties them together.
#[derive(Default)]
struct PlacingKnights;

impl Problem for PlacingKnights {
    type Case = Board;

    const ABOUT: About = About {
        name: "fourth_problem",
        summary: "How many knights fit on a board with holes? Prints one number per case.\n\n\
            The input is the number of cases, then for each its side n and n rows of n numbers:\n\
            1 for a square and 0 for a hole.",
        families: Family::HELP,
        seconds: 1,
    };
    const KIND: Kind<Self> = Kind::Answers(|_, board| most_knights(board));

    const PRINT: fn(&Board, &mut dyn Write) -> io::Result<()> = |board, output| {
        let side = board.shape().rows();
        writeln!(output, "{side}")?;
        board.shape().points().try_for_each(|at| {
            let gap = if at.x + 1 == side { '\n' } else { ' ' };
            write!(output, "{}{gap}", u8::from(board.0.contains(at)))
        })
    };

    fn generate(order: &GenOptions, random: &mut Random) -> Result<Board, Failure> {
        Ok(Family::ALL[order.family].board(random, order.size.unwrap_or(MAX_SIDE))?)
    }

    const SAMPLES: Tests<Board> = |_, random| {
        let mut boards = |side| {
            (0..20).map(|i| Family::ALL[i % 2].board(random, side)).collect::<Result<_, _>>()
        };
        let sides = [1, 2, 3, 4, 5, 8, 20, MAX_SIDE].into_iter();
        sides.map(|side| Ok(Test::new(side, boards(side)?))).collect()
    };

    const SMALLER: fn(&Board) -> Items<'_, Board> = |board| {
        let crops = [0, 1].into_iter().filter_map(|offset| cropped(board, offset));
        Box::new(crops.chain(board.0.iter().map(|square| with_hole(board, square))))
    };
}

fn main() -> ExitCode {
    tool::main::<PlacingKnights>()
}
