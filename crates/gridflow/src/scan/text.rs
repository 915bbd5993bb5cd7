//! The text under a scanner: the piece of it that is at hand, its lines, and its white space.
//!
//! Nothing here asks for more of the stream than it needs, so a dialogue over pipes works. And
//! nothing depends on where a piece ends, so the result is the same however the bytes arrive.

use std::io::{ErrorKind, Read};

use super::decode::{decoded, Decoded};
use super::error::{InputError, Position};

/// The most bytes that are read at once.
const PIECE: usize = 1 << 15;

/// Old editors end a file with it.
const CTRL_Z: char = '\x1a';

pub struct Text<R> {
    reader: Decoded<R>,
    is_exhausted: bool,
    /// `piece[used..filled]` has arrived and is not used up.
    piece: Vec<u8>,
    used: usize,
    filled: usize,
    /// Offsets from the start of the whole text.
    piece_start: u64,
    line_start: u64,
    line: u64,
}

impl<R: Read> Text<R> {
    pub fn new(reader: R) -> Self {
        Self {
            reader: decoded(reader),
            is_exhausted: false,
            piece: vec![0; PIECE],
            used: 0,
            filled: 0,
            piece_start: 0,
            line_start: 0,
            line: 1,
        }
    }

    /// The place of the next byte.
    #[inline]
    pub fn here(&self) -> Position {
        let column = self.piece_start + self.used as u64 - self.line_start + 1;
        Position { line: self.line, column }
    }

    /// What has arrived and is not used up. This never waits.
    #[inline(always)]
    pub fn arrived(&self) -> &[u8] {
        &self.piece[self.used..self.filled]
    }

    /// The same, but with at least `count` bytes unless the text ends sooner.
    #[inline]
    pub fn at_hand(&mut self, count: usize) -> Result<&[u8], InputError> {
        while self.arrived().len() < count && !self.is_exhausted {
            self.read_more()?;
        }
        Ok(self.arrived())
    }

    #[cold]
    fn read_more(&mut self) -> Result<(), InputError> {
        self.piece.copy_within(self.used..self.filled, 0);
        self.filled -= self.used;
        self.piece_start += std::mem::take(&mut self.used) as u64;
        let read = self.reader.read(&mut self.piece[self.filled..]);
        self.filled += read.as_ref().map_or(0, |&count| count);
        self.is_exhausted = matches!(read, Ok(0));
        match read {
            Err(error) if error.kind() != ErrorKind::Interrupted => {
                Err(InputError::new(self.here(), format_args!("cannot read: {error}")))
            }
            _ => Ok(()),
        }
    }

    /// Uses up `count` bytes that have arrived, none of them a line end.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.used += count;
    }

    /// Uses up one byte of white space.
    #[inline(always)]
    pub fn pass(&mut self, blank: u8) {
        self.used += 1;
        if blank == b'\n' {
            self.line += 1;
            self.line_start = self.piece_start + self.used as u64;
        }
    }

    /// The next character. A byte that starts none counts as `?`.
    fn peek(&mut self) -> Result<Option<char>, InputError> {
        let Some(&first) = self.at_hand(1)?.first() else { return Ok(None) };
        if first.is_ascii() {
            return Ok(Some(first.into()));
        }
        let length = first.leading_ones().min(4) as usize;
        let bytes = self.at_hand(length)?.get(..length).unwrap_or_default();
        Ok(std::str::from_utf8(bytes).unwrap_or("?").chars().next().or(Some('?')))
    }

    /// Uses up the next byte, if it belongs to a word.
    pub fn next_of_word(&mut self) -> Result<Option<u8>, InputError> {
        let is_in_word = self.peek()?.is_some_and(|next| !is_space(next) && !ends_line(next));
        self.used += usize::from(is_in_word);
        Ok(is_in_word.then(|| self.piece[self.used - 1]))
    }

    /// Skips spaces, and tells whether the line or the text ends there.
    pub fn is_at_line_end(&mut self) -> Result<bool, InputError> {
        loop {
            let Some(next) = self.peek()? else { return Ok(true) };
            if !is_space(next) {
                return Ok(ends_line(next));
            }
            self.used += next.len_utf8();
            // A column is a character, however many bytes it has.
            self.line_start += next.len_utf8() as u64 - 1;
        }
    }

    /// Skips all white space, and tells whether the text ends there.
    pub fn is_at_end(&mut self) -> Result<bool, InputError> {
        let mut ctrl_z = None;
        while self.is_at_line_end()? {
            match self.peek()? {
                None => return Ok(true),
                Some(CTRL_Z) => {
                    ctrl_z.get_or_insert(self.here());
                    self.used += 1;
                }
                Some(end) => {
                    self.pass(b'\n');
                    if end == '\r' && self.peek()? == Some('\n') {
                        self.used += 1;
                        self.line_start += 1;
                    }
                }
            }
        }
        ctrl_z.map_or(Ok(false), |at| Err(InputError::new(at, "found a Ctrl-Z before the end")))
    }
}

fn ends_line(character: char) -> bool {
    matches!(character, '\n' | '\r' | CTRL_Z)
}

/// Text from a web page brings no-break spaces, and spaces of no width.
fn is_space(character: char) -> bool {
    !ends_line(character) && (character.is_whitespace() || character == '\u{200b}')
}
