//! A reader of contest inputs, whose errors say where and why.
//!
//! It streams, so memory stays constant and a dialogue over pipes works. It takes files as
//! people save them: CRLF or CR line ends, byte-order marks, UTF-16, tabs, no-break spaces, blank
//! lines and a final Ctrl-Z. It never skips or guesses at anything else.
//!
//! ```
//! use gridflow::scan::Scanner;
//!
//! let mut scanner = Scanner::new("3 4\r\n5 x".as_bytes());
//! assert_eq!(scanner.number("a width")?, 3);
//! assert_eq!(scanner.number("a height")?, 4);
//! assert_eq!(scanner.number("a count")?, 5);
//! let error = scanner.number("a capacity").unwrap_err();
//! assert_eq!(error.to_string(), r#"line 2, column 3: expected a capacity, found "x""#);
//! # Ok::<(), gridflow::scan::InputError>(())
//! ```

mod decode;
mod error;

use std::fmt::Display;
use std::io::Read;

use decode::Decoder;
pub use error::{quote, InputError, Position};

/// Reading a word stops here. No number that fits 64 bits needs to be longer.
const LONGEST_WORD: usize = 4 * error::QUOTED + 1;

/// Reads words and numbers from a stream, in time linear in its length.
///
/// Any call may fail with an [`InputError`] because the stream does.
pub struct Scanner<R> {
    decoder: Decoder<R>,
    /// The piece of the text that is at hand, and how much of it is used up.
    text: Vec<u8>,
    used: usize,
    /// Offsets from the start of the whole text.
    piece_start: u64,
    line_start: u64,
    line: u64,
    /// Where the last word began.
    word: Position,
}

impl<R: Read> Scanner<R> {
    /// A scanner at the start of `reader`, which needs no buffer of its own.
    pub fn new(reader: R) -> Self {
        let (decoder, word) = (Decoder::new(reader), Position { line: 1, column: 1 });
        Self { decoder, text: Vec::new(), used: 0, piece_start: 0, line_start: 0, line: 1, word }
    }

    /// Where the word that was read last began.
    #[inline]
    pub fn position(&self) -> Position {
        self.word
    }

    /// A fault in the word that was read last.
    pub fn error(&self, cause: impl Display) -> InputError {
        InputError::new(self.word, cause)
    }

    /// Reads a whole number from 0 to `u64::MAX`.
    ///
    /// # Errors
    ///
    /// If the next word is anything else, or there is none. The error says that it expected
    /// `what`.
    #[inline(always)]
    pub fn number(&mut self, what: &str) -> Result<u64, InputError> {
        // Nearly always: one blank, up to six digits and another blank, which fit in a word.
        if let Some(&bytes) = self.text[self.used..].first_chunk::<8>() {
            let digits = (u64::from_le_bytes(bytes) >> 8) ^ 0x3030_3030_3030_3030;
            let others =
                (digits.wrapping_add(0x7676_7676_7676_7676) | digits) & 0x8080_8080_8080_8080;
            let length = others.trailing_zeros() as usize / 8;
            if is_blank(bytes[0]) && (1..7).contains(&length) && is_blank(bytes[length + 1]) {
                self.pass(bytes[0]);
                self.word = self.here();
                self.used += length;
                return Ok(decimal(digits << (64 - 8 * length)));
            }
        }
        self.any_number(what)
    }

    fn any_number(&mut self, what: &str) -> Result<u64, InputError> {
        let word = self.word(what)?;
        let text = String::from_utf8_lossy(word.as_ref());
        let is_made_of = |signs: &str| {
            text.contains(|c: char| c.is_ascii_digit())
                && text.chars().all(|c| c.is_ascii_digit() || signs.contains(c))
        };
        let remark = match text.parse() {
            Ok(number) if word.len < LONGEST_WORD => return Ok(number),
            _ if word.len == LONGEST_WORD && is_made_of("") => ", which is too long for 64 bits",
            _ if is_made_of("") => ", which does not fit in 64 bits",
            _ if text.starts_with(['-', '\u{2212}']) && is_made_of("-\u{2212}.") => {
                ", which is negative"
            }
            _ if is_made_of(".eE+-") => ", which is not a whole number in plain digits",
            _ if is_made_of(",;") => ", which is not a whole number; only spaces separate numbers",
            _ => "",
        };
        Err(self.error(format_args!("expected {what}, found {}{remark}", quote(word.as_ref()))))
    }

    /// Reads up to the next white space, but no more than about 100 bytes.
    ///
    /// # Errors
    ///
    /// At the end of the input. The error says that it expected `what`.
    pub fn word(&mut self, what: &str) -> Result<Word, InputError> {
        if self.is_at_end()? {
            return Err(self.ended_before(what));
        }
        self.word = self.here();
        let mut word = Word { bytes: [0; LONGEST_WORD], len: 0 };
        while word.len < LONGEST_WORD {
            let Some(byte) = self.peek()?.filter(|&byte| !is_blank(byte)) else { break };
            word.bytes[word.len] = byte;
            word.len += 1;
            self.used += 1;
        }
        Ok(word)
    }

    /// Skips white space, and tells whether nothing else is left.
    pub fn is_at_end(&mut self) -> Result<bool, InputError> {
        while self.peek()?.is_some() {
            if self.next_at_hand().is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Skips spaces, and tells whether the line or the input ends there.
    pub fn is_at_line_end(&mut self) -> Result<bool, InputError> {
        while self.peek()? == Some(b' ') {
            self.used += 1;
        }
        Ok(matches!(self.peek()?, None | Some(b'\n')))
    }

    /// Checks that only white space is left.
    ///
    /// # Errors
    ///
    /// Otherwise. The error says that it expected `what`.
    pub fn end(&mut self, what: &str) -> Result<(), InputError> {
        if self.is_at_end()? {
            return Ok(());
        }
        let word = self.word(what)?;
        Err(self.error(format_args!("expected {what}, found {}", quote(word.as_ref()))))
    }

    /// Skips the white space that has arrived, and returns the byte after it if that has too.
    #[doc(hidden)]
    pub fn next_at_hand(&mut self) -> Option<u8> {
        loop {
            match *self.text.get(self.used)? {
                byte if is_blank(byte) => self.pass(byte),
                byte => return Some(byte),
            }
        }
    }

    /// The text that has arrived and is not used up, without waiting for more.
    #[doc(hidden)]
    pub fn arrived(&self) -> &[u8] {
        &self.text[self.used..]
    }

    /// The same, but it is empty only at the end.
    #[doc(hidden)]
    #[inline]
    pub fn at_hand(&mut self) -> Result<&[u8], InputError> {
        if self.used == self.text.len() {
            self.piece_start += std::mem::take(&mut self.used) as u64;
            if let Err(error) = self.decoder.next_piece(&mut self.text) {
                return Err(InputError::new(self.here(), format_args!("cannot read: {error}")));
            }
        }
        Ok(&self.text[self.used..])
    }

    /// Uses up `count` bytes of what is [at hand](Self::at_hand), none of them a line end.
    #[doc(hidden)]
    #[inline]
    pub fn advance(&mut self, count: usize) {
        self.word = self.here();
        self.used = self.text.len().min(self.used + count);
    }

    /// The place of the next byte.
    #[doc(hidden)]
    #[inline]
    pub fn here(&self) -> Position {
        let column = self.piece_start + self.used as u64 - self.line_start + 1;
        Position { line: self.line, column }
    }

    /// Blank lines at the end are no help in finding the place, so this names the last word's.
    fn ended_before(&self, what: &str) -> InputError {
        self.error(format_args!("expected {what} next, found the end of the input"))
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<u8>, InputError> {
        Ok(self.at_hand()?.first().copied())
    }

    #[inline(always)]
    fn pass(&mut self, blank: u8) {
        self.used += 1;
        if blank == b'\n' {
            self.line += 1;
            self.line_start = self.piece_start + self.used as u64;
        }
    }
}

/// The bytes of a word, from [`Scanner::word`].
#[derive(Clone, Copy, Debug)]
pub struct Word {
    bytes: [u8; LONGEST_WORD],
    len: usize,
}

impl AsRef<[u8]> for Word {
    fn as_ref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

#[inline(always)]
fn is_blank(byte: u8) -> bool {
    byte == b' ' || byte == b'\n'
}

/// The value of eight digits, one per byte, with the first in the lowest byte.
#[inline(always)]
fn decimal(digits: u64) -> u64 {
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}
