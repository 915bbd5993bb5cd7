//! A program at the other end of two streams. We cannot see how it ends.

use std::io::{BufRead, Write};

use gridflow::contest::{Fault, Verdict};

use super::player::Player;

/// No word of the protocol comes near this.
const LONGEST_WORD: usize = 100;

/// The next word, or `None` at the end. A stream that fails is one whose time is up.
pub fn next_word(reader: &mut dyn BufRead, what: &str) -> Result<Option<String>, Fault> {
    let mut word = Vec::new();
    for byte in std::io::Read::bytes(reader) {
        match byte {
            Err(waited) => {
                let hint = match word.is_empty() {
                    true => "Does the player flush its output after each line?",
                    false => "Does the player end each line with a newline, and then flush?",
                };
                return Err(Fault::new(
                    Verdict::TimeOut,
                    format!("expected {what}, but {waited}. {hint}"),
                ));
            }
            Ok(byte) if !byte.is_ascii_whitespace() => word.push(byte),
            Ok(_) if word.is_empty() => {}
            Ok(_) => break,
        }
        if word.len() == LONGEST_WORD {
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
        next_word(&mut self.input, what)?.ok_or_else(|| early_end(what))
    }
}
