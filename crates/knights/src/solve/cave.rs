//! A cave, and how it is read.
//!
//! ```text
//! 3 4 2 1        columns, rows, knights, and the capacity C of an intersection
//! 0 2 1 1        column and row of each knight, from 0
//! ```

use gridflow::contest::{Format, Framing, Reader};
use gridflow::escape::Sources;
use gridflow::scan::InputError;
use gridflow::{Point, Shape};

use super::batch::read_batch;
use super::hints;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cave {
    pub knights: Sources,
    /// How many knights an intersection carries, those who start there included.
    pub capacity: u64,
}

impl Format for Cave {
    const FRAMING: Framing = Framing::Counted;

    fn read(scanner: &mut Reader) -> Result<Option<Self>, InputError> {
        let columns = scanner.size("the number of columns")?;
        let rows = scanner.size("the number of rows")?;
        let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
        let count = scanner.number("the number of knights")?;
        let capacity = scanner.number("the capacity C")?;
        let mut knights = Sources::new(shape);
        let mut left = count;
        while left > 0 {
            let batch = read_batch(scanner.text.buffered(), left - 1, &mut knights);
            scanner.text.advance(batch.bytes);
            left -= batch.knights + 1;
            let x = scanner.size("a knight's column")?;
            let position = scanner.position();
            let start = Point::new(x, scanner.size("a knight's row")?);
            if let Err(cause) = knights.add(start) {
                let error = InputError::new(position, &cause);
                return Err(hints::bad_knight(error, cause, &knights));
            }
        }
        Ok(Some(Self { knights, capacity }))
    }

    fn shape(&self) -> Shape {
        self.knights.shape()
    }
}
