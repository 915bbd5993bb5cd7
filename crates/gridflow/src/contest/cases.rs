//! The cases of an input, one by one.

use std::fmt::Display;
use std::io::Read;
use std::marker::PhantomData;

use super::input::Input;
use crate::grid::Shape;
use crate::scan::{InputError, Position, Scanner};

/// A case of a problem whose input holds several.
pub trait Format: Sized + Sync {
    /// Whether the input starts with the number of cases. Otherwise a marker ends it.
    const IS_COUNTED: bool;

    /// Reads a case, or the marker after the last one.
    fn read(scanner: &mut Scanner<impl Read>) -> Result<Option<Self>, InputError>;

    fn shape(&self) -> Shape;

    /// What the user should know about a case that we answer all the same.
    fn warning(&self) -> Option<String> {
        None
    }
}

/// Reads a side or a coordinate. One too large for this machine is too large for any grid.
#[inline(always)]
pub fn read_size(scanner: &mut Scanner<impl Read>, what: &str) -> Result<usize, InputError> {
    Ok(scanner.number(what)?.try_into().unwrap_or(usize::MAX))
}

/// A case and its place in the input.
pub struct Numbered<Case> {
    pub number: u64,
    pub start: Position,
    pub case: Case,
}

impl<Case> Numbered<Case> {
    /// A fault in this case as a whole.
    pub fn error(&self, cause: impl Display) -> InputError {
        InputError::new(self.start, cause).in_case(self.number)
    }
}

/// Yields each case as soon as it is complete, and stops after an error.
pub struct Cases<Case> {
    scanner: Scanner<Box<dyn Read>>,
    is_typed: bool,
    count: Option<u64>,
    read: u64,
    /// Whether the count or the marker says that no case follows.
    is_complete: bool,
    is_done: bool,
    /// The first case that spans lines, yet shares one with its neighbour. That is legal, but
    /// also what a wrong count in the input looks like.
    pub(super) first_misaligned: Option<u64>,
    case: PhantomData<Case>,
}

impl<Case: Format> Cases<Case> {
    pub fn new(input: Input) -> Self {
        Self {
            is_typed: input.is_typed,
            scanner: input.scanner(),
            count: None,
            read: 0,
            is_complete: false,
            is_done: false,
            first_misaligned: None,
            case: PhantomData,
        }
    }

    /// Whether asking for the next case may have to wait for the writer. So it may if all that
    /// has arrived could be the marker after the last one.
    pub(super) fn may_block(&self) -> bool {
        self.is_typed || self.scanner.arrived().trim_ascii().len() <= "0 0".len()
    }

    fn read_next(&mut self) -> Result<Option<Numbered<Case>>, InputError> {
        if Case::IS_COUNTED && self.count.is_none() {
            self.count = Some(self.scanner.number("the number of cases")?);
            self.is_complete = self.count == Some(0);
        }
        let number = self.read + 1;
        if !self.is_complete {
            if let Some(case) = self.read_case(number).map_err(|error| error.in_case(number))? {
                return Ok(Some(case));
            }
        }
        if !self.is_typed {
            self.scanner
                .end(&match self.count {
                    Some(count) => format!("no more cases, as the count is {count}"),
                    None => "nothing after the final `0 0`".into(),
                })
                .map_err(|error| error.in_case(number))?;
        }
        Ok(None)
    }

    fn read_case(&mut self, number: u64) -> Result<Option<Numbered<Case>>, InputError> {
        let previous_line = self.scanner.position().line;
        if self.scanner.is_at_end()? {
            if let Some(count) = self.count {
                let cause =
                    format!("expected {count} cases, but the input ends after {}", self.read);
                return Err(self.scanner.error(cause));
            } else if self.read > 0 {
                return Ok(None);
            }
        }
        let start = self.scanner.here();
        let Some(case) = Case::read(&mut self.scanner)? else { return Ok(None) };
        self.read = number;
        self.is_complete = self.count == Some(number);

        let ends_its_line = self.scanner.is_at_line_end()?;
        if self.is_complete && !ends_its_line {
            self.scanner.end("nothing after the last case (is a count too small?)")?;
        }
        let is_aligned = ends_its_line && (start.line > previous_line || !Case::IS_COUNTED);
        if !is_aligned && self.scanner.position().line > start.line && !self.is_typed {
            self.first_misaligned.get_or_insert(number);
        }
        Ok(Some(Numbered { number, start, case }))
    }
}

impl<Case: Format> Iterator for Cases<Case> {
    type Item = Result<Numbered<Case>, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = if self.is_done { None } else { self.read_next().transpose() };
        self.is_done = !matches!(next, Some(Ok(_)));
        next
    }
}
