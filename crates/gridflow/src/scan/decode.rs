//! From a file as people save it to text in which only a space and `\n` are white.
//!
//! Byte-order marks go, UTF-16 becomes UTF-8, every kind of line end becomes `\n`, other white
//! space becomes a space, and a Ctrl-Z after the last word goes. A chunk of plain ASCII needs
//! none of this, and passes after one quick look.

use std::io::{self, ErrorKind, Read};

/// The most bytes that are read at once.
const CHUNK: usize = 1 << 15;

const CTRL_Z: char = '\x1a';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

pub struct Decoder<R> {
    reader: R,
    /// Unknown until two bytes have come.
    encoding: Option<Encoding>,
    /// Bytes of a character that is not complete yet.
    undecoded: Vec<u8>,
    after_cr: bool,
    /// The line ends since a Ctrl-Z that may turn out to be the last word.
    lines_after_ctrl_z: Option<usize>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(reader: R) -> Self {
        let undecoded = Vec::new();
        Self {
            reader,
            encoding: None,
            undecoded,
            after_cr: false,
            lines_after_ctrl_z: None,
            ended: false,
        }
    }

    /// Replaces `text` with the next piece, which is empty only at the end.
    ///
    /// It waits for no more input than it needs for that, so it can serve a dialogue.
    pub fn next_piece(&mut self, text: &mut Vec<u8>) -> io::Result<()> {
        while !self.ended {
            text.resize(CHUNK, 0);
            let read = self.reader.read(text);
            text.truncate(*read.as_ref().unwrap_or(&0));
            match read {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => self.ended = read? == 0,
            }
            if !self.passes_unchanged(text) {
                self.undecoded.append(text);
                self.decode(text);
            }
            if !text.is_empty() {
                return Ok(());
            }
        }
        text.clear();
        Ok(())
    }

    fn passes_unchanged(&mut self, bytes: &[u8]) -> bool {
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte) | (byte == b'\n');
        let in_step =
            self.undecoded.is_empty() && !self.after_cr && self.lines_after_ctrl_z.is_none();
        let passes = in_step
            && self.encoding.map_or(bytes.len() >= 2, |encoding| encoding == Encoding::Utf8)
            && bytes.iter().fold(true, |all, &byte| all & is_plain(byte));
        if passes {
            self.encoding = Some(Encoding::Utf8);
        }
        passes
    }

    fn decode(&mut self, text: &mut Vec<u8>) {
        let mut bytes = std::mem::take(&mut self.undecoded);
        self.encoding = self.encoding.or(match bytes[..] {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(Encoding::Utf16Le),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(Encoding::Utf16Be),
            [_] if !self.ended => None,
            _ => Some(Encoding::Utf8),
        });
        let left_over = match self.encoding {
            None => bytes.len(),
            Some(Encoding::Utf8) => self.decode_utf8(&bytes, text),
            Some(Encoding::Utf16Le) => self.decode_utf16(&bytes, u16::from_le_bytes, text),
            Some(Encoding::Utf16Be) => self.decode_utf16(&bytes, u16::from_be_bytes, text),
        };
        bytes.drain(..bytes.len() - left_over);
        self.undecoded = bytes;
    }

    /// Returns how many bytes at the end may be the start of a character.
    fn decode_utf8(&mut self, bytes: &[u8], text: &mut Vec<u8>) -> usize {
        let mut chunks = bytes.utf8_chunks().peekable();
        while let Some(chunk) = chunks.next() {
            chunk.valid().chars().for_each(|character| self.put(character, text));
            match chunk.invalid() {
                [] => {}
                // A no-break space in the Windows code pages.
                [0xa0] => self.put(' ', text),
                start if chunks.peek().is_none() && !self.ended => return start.len(),
                _ => self.put(char::REPLACEMENT_CHARACTER, text),
            }
        }
        0
    }

    /// Returns how many bytes at the end are half a unit. No input has surrogate pairs.
    fn decode_utf16(
        &mut self,
        bytes: &[u8],
        unit: fn([u8; 2]) -> u16,
        text: &mut Vec<u8>,
    ) -> usize {
        for pair in bytes.chunks(2) {
            let character = match *pair {
                [first, second] => char::from_u32(unit([first, second]).into()),
                _ if !self.ended => return 1,
                // A lone byte is what an editor or `echo` leaves after the last line.
                _ => pair.first().map(|&byte| char::from(byte)).filter(char::is_ascii_control),
            };
            self.put(character.unwrap_or(char::REPLACEMENT_CHARACTER), text);
        }
        0
    }

    #[inline]
    fn put(&mut self, character: char, text: &mut Vec<u8>) {
        let after_cr = std::mem::replace(&mut self.after_cr, character == '\r');
        let clean = match character {
            '!'..='~' => character,
            '\n' if after_cr => return,
            '\u{feff}' => return,
            '\r' | '\n' => '\n',
            other if other.is_whitespace() || other == '\u{200b}' => ' ',
            other => other,
        };
        match (&mut self.lines_after_ctrl_z, clean) {
            (None, '\0'..='\x19' | ' '..='~') => text.push(clean as u8),
            (None, CTRL_Z) => self.lines_after_ctrl_z = Some(0),
            (None, _) => text.extend(clean.encode_utf8(&mut [0; 4]).bytes()),
            (Some(lines), '\n') => *lines += 1,
            (Some(_), ' ' | CTRL_Z) => {}
            // It was not the end, so the reader must see it, and will refuse it.
            (Some(lines), _) => {
                text.push(CTRL_Z as u8);
                text.extend(std::iter::repeat_n(b'\n', CHUNK.min(*lines)));
                self.lines_after_ctrl_z = None;
                self.put(clean, text);
            }
        }
    }
}
