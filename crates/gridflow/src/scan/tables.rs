//! Signed numbers, grids of numbers, and maps whose size is not given.

use std::io::Read;
use std::str::FromStr;

use super::{InputError, Scanner, MAX_WORD_BYTES};
use crate::grid::{CellSet, Error, Shape};
use crate::memory;

impl<R: Read> Scanner<R> {
    /// Reads a whole number from `i64::MIN` to `i64::MAX`. The errors are as for [`Self::number`].
    pub fn signed(&mut self, what: &str) -> Result<i64, InputError> {
        self.parsed(what)
    }

    /// Reads one number for each cell, in reading order. Line ends count as any other white space.
    ///
    /// # Errors
    ///
    /// If a word is missing or is no `T`, or if memory is short. The error says that it expected `what`.
    ///
    /// # Example
    ///
    /// ```
    /// use gridflow::{scan::Scanner, Shape};
    ///
    /// let heights: Vec<i32> = Scanner::new(&b"3 -1\n0 7"[..]).numbers(Shape::new(2, 2)?, "a height")?;
    /// assert_eq!(heights, [3, -1, 0, 7]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn numbers<T: FromStr>(&mut self, shape: Shape, what: &str) -> Result<Vec<T>, InputError> {
        let mut numbers = Vec::new();
        for _ in 0..shape.cells() {
            memory::push(&mut numbers, self.parsed(what)?)
                .map_err(|_| self.error(Error::OutOfMemory))?;
        }
        Ok(numbers)
    }

    fn parsed<T: FromStr>(&mut self, what: &str) -> Result<T, InputError> {
        // The common case is a short word that is whole in the buffer, and needs no copy.
        self.pass_one_blank();
        let text = self.text.buffered();
        let length =
            text.iter().take(MAX_WORD_BYTES).take_while(|it| it.is_ascii_graphic()).count();
        let is_whole = length > 0 && text.get(length).is_some_and(u8::is_ascii_whitespace);
        let word = std::str::from_utf8(&text[..length]).ok().filter(|_| is_whole);
        let Some(value) = word.and_then(|word| word.parse().ok()) else {
            return self.any_parsed(what);
        };
        self.word = self.text.here();
        self.text.advance(length);
        Ok(value)
    }

    #[cold]
    fn any_parsed<T: FromStr>(&mut self, what: &str) -> Result<T, InputError> {
        let word = self.word(what)?;
        let text = std::str::from_utf8(word.as_ref()).unwrap_or_default();
        text.parse().map_err(|_| {
            let error = self.unexpected(what, word.as_ref(), false);
            if text.parse::<i128>().is_ok() {
                error.with_hint("it is out of range")
            } else {
                error
            }
        })
    }

    /// Reads a map of unknown size, and returns for each of `letters` the cells that hold it.
    ///
    /// The first row gives the width. The map ends at a blank line or at the end of the input. Letters
    /// and spaces are read as in [`Self::grid`].
    ///
    /// # Errors
    ///
    /// As for [`Self::grid`], and if there is no row or the map is too large.
    ///
    /// # Example
    ///
    /// ```
    /// use gridflow::{scan::Scanner, Shape};
    ///
    /// let mut scanner = Scanner::new(&b"..#\n#..\n\n##"[..]);
    /// let [_, walls] = scanner.map(b".#")?;
    /// assert_eq!((walls.shape(), walls.len()), (Shape::new(3, 2)?, 2));
    /// assert_eq!(scanner.map(b".#")?[1].shape(), Shape::new(2, 1)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map<const N: usize>(&mut self, letters: &[u8; N]) -> Result<[CellSet; N], InputError> {
        self.skip_to_row(letters)?;
        // For each cell, the index of its letter.
        let mut cells = Vec::new();
        let mut shape = None::<Shape>;
        loop {
            let first = cells.len();
            let line = self.text.here().line;
            self.word = self.text.here();
            while let Some(index) = self.next_letter(letters)? {
                if cells.len() == Shape::MAX_CELLS {
                    return Err(self
                        .error(format_args!("the map has more than {} cells", Shape::MAX_CELLS)));
                }
                memory::push(&mut cells, index).map_err(|_| self.error(Error::OutOfMemory))?;
            }
            let found = cells.len() - first;
            let expected = shape.map_or(found, Shape::columns);
            if found == 0 {
                break;
            } else if found != expected {
                return Err(self.error(format_args!(
                    "expected a row of {expected} cells, as the first one has, found {found}"
                )));
            }
            shape = Shape::new(found, cells.len() / found).ok();
            self.text.skip_line_ends()?;
            if self.text.here().line != line + 1 {
                break;
            }
        }
        let shape =
            shape.ok_or_else(|| self.error("expected a map, found the end of the input"))?;
        let set = |index| {
            CellSet::from_fn(shape, |cell| {
                usize::from(cells[cell.y * shape.columns() + cell.x]) == index
            })
        };
        let sets =
            (0..N).map(set).collect::<Result<Vec<_>, _>>().map_err(|error| self.error(error))?;
        Ok(sets.try_into().expect("one set for each letter"))
    }

    /// Consumes the next letter of the line, and returns its index in `letters`.
    fn next_letter(&mut self, letters: &[u8]) -> Result<Option<u8>, InputError> {
        let is_space_cell = letters.contains(&b' ') && self.text.fill(1)?.starts_with(b" ");
        if !is_space_cell && self.is_at_line_end()? {
            return Ok(None);
        }
        let byte = self.text.fill(1)?[0];
        let exact = letters.iter().position(|&letter| letter == byte);
        let Some(index) =
            exact.or_else(|| letters.iter().position(|it| it.eq_ignore_ascii_case(&byte)))
        else {
            let word = self.word("a cell")?;
            return Err(self.unexpected(
                &format!("one of {}", super::quote(letters)),
                word.as_ref(),
                false,
            ));
        };
        self.text.advance(1);
        Ok(Some(index as u8))
    }
}
