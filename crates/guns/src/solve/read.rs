//! Reads a map.
//!
//! ```text
//! 2 4        rows and columns; `0 0` follows the last map
//! FPFP       free cells, guns and protectors
//! GFGF
//! ```

use gridflow::contest::{read_size, Format, Framing, Reader};
use gridflow::scan::InputError;
use gridflow::Shape;

use super::fire::quarrel;
use super::map::Map;

impl Format for Map {
    const FRAMING: Framing = Framing::EndedBy("0 0");

    fn read(scanner: &mut Reader) -> Result<Option<Self>, InputError> {
        let is_row = scanner.text.at_hand(1)?.first().is_some_and(|byte| b"FGPfgp".contains(byte));
        let what = if is_row {
            "the number of rows (has the map before too many?)"
        } else {
            "the number of rows"
        };
        let rows = read_size(scanner, what)?;
        let columns = read_size(scanner, "the number of columns")?;
        if rows == 0 && columns == 0 {
            return Ok(None);
        } else if rows == 0 || columns == 0 {
            return Err(scanner.error("expected two sides from 1 on, or the final `0 0`"));
        }
        let shape = Shape::new(columns, rows).map_err(|error| scanner.error(error))?;
        let [free, guns, protectors] = scanner.grid(shape, b"FGP").map_err(|error| {
            let is_swapped = error.cause().ends_with("swapped?");
            let hint = if is_swapped { " The number of rows comes first" } else { "" };
            InputError::new(error.position(), error.cause().to_owned() + hint)
        })?;
        Ok(Some(Self { free, guns, protectors }))
    }

    fn shape(&self) -> Shape {
        self.shape()
    }

    fn warning(&self) -> Option<String> {
        quarrel(self)
    }
}
