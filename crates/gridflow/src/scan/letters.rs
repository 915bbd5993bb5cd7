//! Rows of letters as sets of cells, up to 64 letters at a time.

use std::io::Read;

use super::{quote, InputError, Scanner};
use crate::grid::{CellSet, Point, Shape};

impl<R: Read> Scanner<R> {
    /// Reads the rows of a grid, and returns for each of `letters` the cells that hold it.
    ///
    /// A letter's other case stands for it too, unless that is one of `letters` itself. Each row
    /// has a line of its own, in which there may be spaces. Only if the grid starts on the line of
    /// the word before it, spaces part the rows instead.
    ///
    /// # Errors
    ///
    /// At any other letter, if a row is too short or too long, or if memory is short.
    ///
    /// # Example
    ///
    /// ```
    /// use gridflow::scan::Scanner;
    /// use gridflow::{Point, Shape};
    ///
    /// let [floor, walls] = Scanner::new(&b"..#\n#.."[..]).grid(Shape::new(3, 2)?, b".#")?;
    /// assert!(walls.iter().eq([Point::new(2, 0), Point::new(0, 1)]));
    /// assert_eq!(floor.len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn grid<const N: usize>(
        &mut self,
        shape: Shape,
        letters: &[u8; N],
    ) -> Result<[CellSet; N], InputError> {
        self.rows(shape, letters, true)
    }

    /// Reads one row, as [`Self::grid`] reads a grid of that height.
    pub fn row<const N: usize>(
        &mut self,
        columns: usize,
        letters: &[u8; N],
    ) -> Result<[CellSet; N], InputError> {
        self.rows(Shape::new(columns, 1).map_err(|error| self.error(error))?, letters, false)
    }

    fn rows<const N: usize>(
        &mut self,
        shape: Shape,
        letters: &[u8; N],
        is_whole: bool,
    ) -> Result<[CellSet; N], InputError> {
        let sets = letters.iter().map(|_| CellSet::new(shape)).collect::<Result<Vec<_>, _>>();
        let sets =
            sets.map_err(|error| self.error(error))?.try_into().expect("one for each letter");
        let folds = letters
            .map(|it| 0x20 * u8::from(it.is_ascii_alphabetic() && !letters.contains(&(it ^ 0x20))));
        let is_one_line = self.text.here().column > 1 && !self.is_at_line_end()?;
        let mut grid = Grid { shape, letters: *letters, folds, sets, is_one_line, is_whole };
        (0..shape.rows().min(shape.cells())).try_for_each(|y| grid.read_row(self, y))?;
        Ok(grid.sets)
    }
}

struct Grid<const N: usize> {
    shape: Shape,
    letters: [u8; N],
    /// By letter: the bit in which its two cases differ, if both count.
    folds: [u8; N],
    sets: [CellSet; N],
    is_one_line: bool,
    /// Whether rows have numbers that a message can name.
    is_whole: bool,
}

impl<const N: usize> Grid<N> {
    fn read_row(&mut self, scanner: &mut Scanner<impl Read>, y: usize) -> Result<(), InputError> {
        let (columns, mut x) = (self.shape.columns(), 0);
        if scanner.is_at_end()? {
            return Err(
                scanner.error(format!("expected {}, found the end of the input", self.name(y)))
            );
        }
        loop {
            let length = self.take_run(scanner.text.at_hand(1)?, Point::new(x, y));
            scanner.text.advance(length);
            x += length;
            if length > 0 {
                continue;
            }
            let place = scanner.text.here();
            let is_at_end = scanner.is_at_line_end()?;
            let is_at_gap = scanner.text.here() != place;
            let is_over = is_at_end || is_at_gap && self.is_one_line;
            if is_over && x == columns {
                return Ok(());
            } else if is_over || !is_at_gap {
                return Err(self.bad_row(scanner, Point::new(x, y), is_over)?);
            }
        }
    }

    /// Stores the letters at the start of `text` from the cell `first` on, and counts them.
    #[inline(always)]
    fn take_run(&mut self, text: &[u8], first: Point) -> usize {
        let most = text.len().min(64).min(self.shape.columns() - first.x);
        if most == 0 || !self.is_letter(text[0]) {
            return 0;
        }
        let mut padded = [0; 64];
        let chunk = text.get(..64).and_then(|chunk| chunk.try_into().ok()).unwrap_or_else(|| {
            padded[..most].copy_from_slice(&text[..most]);
            &padded
        });
        let mut places = [0; N];
        for (index, places) in places.iter_mut().enumerate() {
            *places = find(chunk, self.letters[index], self.folds[index]);
        }
        let length =
            most.min(places.iter().fold(0, |all, bits| all | bits).trailing_ones() as usize);
        let index = first.y * self.shape.columns() + first.x;
        for (set, bits) in self.sets.iter_mut().zip(places) {
            set.insert_word(index, bits & u64::MAX >> (64 - length));
        }
        length
    }

    fn is_letter(&self, byte: u8) -> bool {
        byte.is_ascii_graphic()
            && (0..N).any(|index| (byte ^ self.letters[index]) & !self.folds[index] == 0)
    }

    fn name(&self, y: usize) -> String {
        if self.is_whole {
            format!("row {} of {}", y + 1, self.shape.rows())
        } else {
            "a row".into()
        }
    }

    /// What is wrong with a row that is good up to the cell `next`.
    #[cold]
    fn bad_row(
        &self,
        scanner: &mut Scanner<impl Read>,
        next: Point,
        is_over: bool,
    ) -> Result<InputError, InputError> {
        let (place, row) = (scanner.text.here(), self.name(next.y));
        let (columns, rows) = (self.shape.columns(), self.shape.rows());
        if !is_over && !self.is_letter(scanner.text.at_hand(1)?[0]) {
            let found = quote(scanner.word("a letter")?.as_ref());
            let mut wanted = self.letters.map(|it| char::from(it).to_string()).join(", ") + " in";
            if let Some(last) = wanted.rfind(", ") {
                wanted.replace_range(last..=last, " or");
            }
            let wanted = if next.x < columns { &wanted } else { "the end of" };
            return Ok(scanner.error(format!("expected {wanted} {row}, found {found}")));
        }
        let (mut length, most) = (next.x, columns.max(rows) + 1000);
        while !is_over && length < most {
            match scanner.text.at_hand(1)?.first() {
                Some(&byte) if self.is_letter(byte) => length += 1,
                Some(b' ') => {}
                _ => break,
            }
            scanner.text.advance(1);
        }
        let least = if length == most { "at least " } else { "" };
        let is_swapped = self.is_whole && next.y == 0 && length == rows;
        let hint = if is_swapped { "; are rows and columns swapped?" } else { "" };
        let row = row.split(" of").next().unwrap_or_default();
        let cause = format!("expected {columns} letters in {row}, found {least}{length}{hint}");
        Ok(InputError::new(place, cause))
    }
}

/// One bit for each byte of `chunk` that is `letter`, whatever its bit `fold`.
#[inline(always)]
fn find(chunk: &[u8; 64], letter: u8, fold: u8) -> u64 {
    // The compiler makes vector instructions of this loop.
    let mut hits = [0; 64];
    for (hit, byte) in hits.iter_mut().zip(chunk) {
        *hit = u8::from(byte | fold == letter | fold);
    }
    // The product gathers the lowest bit of each byte in the highest byte.
    (0..8).fold(0, |all, index| {
        let eight = u64::from_le_bytes(hits[8 * index..][..8].try_into().expect("eight bytes"));
        all >> 8 | eight.wrapping_mul(0x0102_0408_1020_4080) & 0xff << 56
    })
}
