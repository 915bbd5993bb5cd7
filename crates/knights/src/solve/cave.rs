//! A cave, and how it is read.
//!
//! ```text
//! 3 4 2 1        columns, rows, knights, and the capacity C of an intersection
//! 0 2 1 1        column and row of each knight, from 0
//! ```

use gridflow::contest::{read_size, Format, Framing, Reader};
use gridflow::escape::Sources;
use gridflow::scan::InputError;
use gridflow::{Error, Point, Shape};

use super::run::take_run;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cave {
    pub knights: Sources,
    /// How many knights an intersection carries, those who start there included.
    pub capacity: u64,
}

impl Format for Cave {
    const FRAMING: Framing = Framing::Counted;

    fn read(scanner: &mut Reader) -> Result<Option<Self>, InputError> {
        let columns = read_size(scanner, "the number of columns")?;
        let rows = read_size(scanner, "the number of rows")?;
        let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
        let count = scanner.number("the number of knights")?;
        let capacity = scanner.number("the capacity C")?;
        let mut knights = Sources::new(shape);
        let mut left = count;
        while left > 0 {
            let run = take_run(scanner.text.arrived(), left - 1, &mut knights);
            scanner.text.advance(run.bytes);
            left -= run.knights + 1;
            let x = read_size(scanner, "a knight's column")?;
            let position = scanner.position();
            let start = Point::new(x, read_size(scanner, "a knight's row")?);
            if let Err(error) = knights.add(start) {
                return Err(InputError::new(position, refusal(&knights, error)));
            }
        }
        Ok(Some(Self { knights, capacity }))
    }

    fn shape(&self) -> Shape {
        self.knights.shape()
    }
}

/// Why a knight cannot join the `earlier` ones, and which slip would explain them all.
#[cold]
fn refusal(earlier: &Sources, error: Error) -> String {
    let Error::OffGrid { point, shape } = error else { return error.to_string() };
    let all_fit = |meant: fn(Point) -> Point| {
        [point].into_iter().chain(earlier.iter()).all(|start| shape.contains(meant(start)))
    };
    let mut cause = format!("expected a knight in the cave of {shape}, found {point}");
    if all_fit(|at| Point::new(at.x.wrapping_sub(1), at.y.wrapping_sub(1))) {
        cause += "; coordinates count from 0, not from 1";
    }
    if all_fit(|at| Point::new(at.y, at.x)) {
        cause += "; are x and y swapped? The column comes first";
    }
    cause
}
