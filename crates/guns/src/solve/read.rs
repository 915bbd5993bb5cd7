//! Reads a map, up to 64 letters at a time.
//!
//! ```text
//! 2 4        rows and columns; `0 0` follows the last map
//! FPFP       free cells, guns and protectors
//! GFGF
//! ```
//!
//! Letters may be lower-case or spaced. Each row has a line to itself, which is how a wrong size
//! shows, unless the whole map is on the line of its size.

use gridflow::contest::{read_size, Format, Framing, Reader};
use gridflow::scan::{quote, InputError};
use gridflow::{CellSet, Error, Point, Shape};

use super::fire::quarrel;
use super::map::Map;

impl Format for Map {
    const FRAMING: Framing = Framing::EndedBy("0 0");

    fn read(scanner: &mut Reader) -> Result<Option<Self>, InputError> {
        let is_row = scanner.text.at_hand(1)?.first().is_some_and(|&byte| is_letter(byte));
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
        let mut map = unread(columns, rows).map_err(|error| scanner.error(error))?;
        let is_one_line = !scanner.is_at_line_end()?;
        for y in 0..rows {
            read_row(scanner, &mut map, y, is_one_line)?;
        }
        Ok(Some(map))
    }

    fn shape(&self) -> Shape {
        self.shape()
    }

    fn warning(&self) -> Option<String> {
        quarrel(self)
    }
}

fn unread(columns: usize, rows: usize) -> Result<Map, Error> {
    let shape = Shape::new(columns, rows)?;
    let none = || CellSet::new(shape);
    Ok(Map { free: none()?, guns: none()?, protectors: none()? })
}

fn read_row(
    scanner: &mut Reader,
    map: &mut Map,
    y: usize,
    is_one_line: bool,
) -> Result<(), InputError> {
    let (columns, mut x) = (map.shape().columns(), 0);
    if scanner.is_at_end()? {
        let (row, rows) = (y + 1, map.shape().rows());
        return Err(
            scanner.error(format!("expected row {row} of {rows}, found the end of the input"))
        );
    }
    loop {
        let text = scanner.text.at_hand(1)?;
        let run = Run::leading(text, (columns - x).min(64));
        if run.length > 0 {
            run.store(map, Point::new(x, y)).map_err(|error| scanner.error(error))?;
            scanner.text.advance(run.length);
            x += run.length;
            continue;
        }
        let place = scanner.text.here();
        let is_at_end = scanner.is_at_line_end()?;
        let is_at_gap = scanner.text.here() != place;
        let is_over = is_at_end || is_at_gap && is_one_line;
        if is_over && x == columns {
            return Ok(());
        } else if is_over || !is_at_gap {
            return Err(bad_row(scanner, map.shape(), Point::new(x, y), is_over)?);
        }
    }
}

/// What is wrong with a row that is good up to the cell `next`.
#[cold]
fn bad_row(
    scanner: &mut Reader,
    shape: Shape,
    next: Point,
    is_over: bool,
) -> Result<InputError, InputError> {
    let (place, row, columns, rows) =
        (scanner.text.here(), next.y + 1, shape.columns(), shape.rows());
    let (mut length, most) = (next.x, columns.max(rows) + 1000);
    match scanner.text.at_hand(1)?.first() {
        _ if is_over => {}
        Some(&byte) if is_letter(byte) => {
            let is_in_row = |byte: &&u8| is_letter(**byte) || **byte == b' ';
            while let Some(&byte) = scanner.text.at_hand(1)?.first().filter(is_in_row) {
                length += usize::from(byte != b' ');
                scanner.text.advance(1);
                if length == most {
                    break;
                }
            }
        }
        _ => {
            let found = quote(scanner.word("")?.as_ref());
            let wanted = if next.x < columns { "F, G or P in" } else { "the end of" };
            return Ok(
                scanner.error(format!("expected {wanted} row {row} of {rows}, found {found}"))
            );
        }
    }
    let least = if length == most { "at least " } else { "" };
    let mut cause = format!("expected {columns} letters in row {row}, found {least}{length}");
    if row == 1 && length == rows {
        cause += "; are rows and columns swapped? The number of rows comes first";
    }
    Ok(InputError::new(place, cause))
}

fn is_letter(byte: u8) -> bool {
    b"FGPfgp".contains(&byte)
}

/// Up to 64 letters, as one bit each. Bits past the length mean nothing.
struct Run {
    length: usize,
    guns: u64,
    protectors: u64,
}

impl Run {
    /// The letters at the start of `text`, but no more than `most`, taken eight at a time.
    #[inline(always)]
    fn leading(text: &[u8], most: usize) -> Self {
        const ONES: u64 = 0x0101_0101_0101_0101;
        // The product gathers the lowest bit of each byte in the highest byte.
        let gather = |bits: u64| bits.wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let (mut length, mut guns, mut protectors) = (0, 0, 0);
        while length < most {
            let eight = match text[length..].first_chunk() {
                Some(&bytes) => u64::from_le_bytes(bytes),
                None => {
                    text[length..].iter().rev().fold(0, |all, &byte| all << 8 | u64::from(byte))
                }
            };
            // Only P has bit 4, and only G bit 0. What they predict must be what is there.
            let is_protector = eight >> 4 & ONES;
            let is_gun = eight & ONES & !is_protector;
            let predicted = ONES * u64::from(b'f') + is_gun + is_protector * u64::from(b'p' - b'f');
            let letters = ((eight | (ONES * 0x20)) ^ predicted).trailing_zeros() as usize / 8;
            guns |= gather(is_gun) << length;
            protectors |= gather(is_protector) << length;
            length += letters;
            if letters < 8 {
                break;
            }
        }
        Self { length: length.min(most), guns, protectors }
    }

    #[inline(always)]
    fn store(&self, map: &mut Map, first: Point) -> Result<(), Error> {
        let all = u64::MAX >> (64 - self.length);
        for (cells, bits) in [
            (&mut map.free, !(self.guns | self.protectors)),
            (&mut map.guns, self.guns),
            (&mut map.protectors, self.protectors),
        ] {
            if bits & all != 0 {
                cells.insert_run(first, bits & all)?;
            }
        }
        Ok(())
    }
}
