//! Reads a map.
//!
//! ```text
//! 2 4        rows and columns; `0 0` follows the last map
//! FPFP       free cells, guns and protectors
//! GFGF
//! ```

use gridflow::contest::{Format, Framing, Reader};
use gridflow::scan::InputError;
use gridflow::Shape;

use super::hints;
use super::map::Map;

impl Format for Map {
    const FRAMING: Framing = Framing::EndedBy("0 0");

    fn read(scanner: &mut Reader) -> Result<Option<Self>, InputError> {
        let first = scanner.text.fill(1)?.first().copied();
        let rows =
            scanner.size("the number of rows").map_err(|error| hints::extra_row(error, first))?;
        let columns = scanner.size("the number of columns")?;
        if rows == 0 && columns == 0 {
            return Ok(None);
        } else if rows == 0 || columns == 0 {
            return Err(scanner.error("expected two sides from 1 on, or the final `0 0`"));
        }
        let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
        let [free, guns, protectors] = scanner.grid(shape, b"FGP").map_err(hints::swapped_sides)?;
        Ok(Some(Self { free, guns, protectors }))
    }

    fn shape(&self) -> Shape {
        self.shape()
    }

    fn warning(&self) -> Option<String> {
        hints::conflict(self)
    }
}
