//! A program at the other end of two streams. We cannot see how it ends.

use std::io::{BufRead, Write};

use gridflow::contest::{Fault, Verdict};

use super::player::Player;

/// No word of the protocol comes near this.
const MAX_WORD_BYTES: usize = 100;

/// The time was up before a word was complete.
pub struct Silence {
    pub is_mid_word: bool,
}

impl Silence {
    pub fn hint(&self) -> &'static str {
        match self.is_mid_word {
            true => "Does the player end each line with a newline, and then flush?",
            false => "Does the player flush each line, and read only one line at a time?",
        }
    }

    pub fn fault(&self, what: &str) -> Fault {
        Fault::new(
            Verdict::TimeOut,
            format!("expected {what}, but it fell silent. {}", self.hint()),
        )
    }
}

/// The next word, or `None` at the end. A stream that fails is one whose time is up.
pub fn next_word(reader: &mut dyn BufRead) -> Result<Option<String>, Silence> {
    let mut word = Vec::new();
    for byte in std::io::Read::bytes(reader) {
        match byte {
            Err(_) => return Err(Silence { is_mid_word: !word.is_empty() }),
            Ok(byte) if !byte.is_ascii_whitespace() => word.push(byte),
            Ok(_) if word.is_empty() => {}
            Ok(_) => break,
        }
        if word.len() == MAX_WORD_BYTES {
            break;
        }
    }
    Ok((!word.is_empty()).then(|| String::from_utf8_lossy(&word).into()))
}

pub fn early_end(what: &str) -> Fault {
    Fault::new(Verdict::MalformedOutput, format!("expected {what}, found the end of the output"))
}

pub struct Piped<R, W> {
    pub input: R,
    pub output: W,
}

impl<R: BufRead, W: Write> Player for Piped<R, W> {
    /// A player who has stopped reading is judged by what it wrote.
    fn tell(&mut self, lines: &str) {
        let _ = self.output.write_all(lines.as_bytes()).and_then(|()| self.output.flush());
    }

    fn listen(&mut self, what: &str) -> Result<String, Fault> {
        next_word(&mut self.input)
            .map_err(|silence| silence.fault(what))?
            .ok_or_else(|| early_end(what))
    }
}
