//! An output to judge, as one claim per case.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::json::OUT_OF_MEMORY;
use super::Flaw;
use crate::contest::{Failure, Input};
use crate::scan::quote;
use crate::tool::printable;
use crate::Error;

/// No plain answer is longer, and no quotation needs more.
const LONGEST_ANSWER: usize = 100;

pub enum Claim<Certificate> {
    Plain(String),
    Certificate(Certificate),
}

pub struct Claims {
    text: Vec<u8>,
    used: usize,
}

impl Claims {
    pub fn load(path: &Path) -> Result<Self, Failure> {
        let mut scanner = Input::open(Some(path))?.scanner();
        let too_large =
            |_| Failure::refusal(format_args!("there is not enough memory for {path:?}"));
        let mut text = Vec::new();
        text.try_reserve_exact(path.metadata().map_or(0, |file| file.len() as usize))
            .map_err(too_large)?;
        loop {
            let piece = scanner.at_hand()?;
            if piece.is_empty() {
                return Ok(Self { text, used: 0 });
            }
            text.try_reserve(piece.len()).map_err(too_large)?;
            text.extend_from_slice(piece);
            let length = piece.len();
            scanner.advance(length);
        }
    }

    pub fn next_claim<C: DeserializeOwned>(&mut self) -> Result<Claim<C>, Flaw> {
        let word = self.next_word();
        if !word.starts_with(b"{") {
            crate::require!(!word.is_empty(), "the output ends before this case");
            let (length, answer) = (word.len(), String::from_utf8_lossy(word).into());
            self.used += length;
            return Ok(Claim::Plain(answer));
        }
        let mut values = serde_json::Deserializer::from_slice(&self.text[self.used..]).into_iter();
        match values.next() {
            Some(Ok(certificate)) => {
                self.used += values.byte_offset();
                Ok(Claim::Certificate(certificate))
            }
            Some(Err(error)) if !error.is_eof() => Err(self.malformed(&error)),
            _ => Err(Flaw::Wrong("the certificate is cut off".into())),
        }
    }

    /// What is left, quoted.
    pub fn surplus(&mut self) -> Option<String> {
        Some(self.next_word()).filter(|word| !word.is_empty()).map(quote)
    }

    fn next_word(&mut self) -> &[u8] {
        let rest = self.text[self.used..].trim_ascii_start();
        self.used = self.text.len() - rest.len();
        let length =
            rest.iter().take(LONGEST_ANSWER).take_while(|byte| !byte.is_ascii_whitespace());
        &rest[..length.count()]
    }

    fn malformed(&self, error: &serde_json::Error) -> Flaw {
        let message = error.to_string();
        if message.starts_with(OUT_OF_MEMORY) {
            return Error::OutOfMemory.into();
        }
        // The message may quote any amount of the file, and counts lines from the certificate.
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        let brief = printable(cause);
        let line =
            self.text[..self.used].iter().filter(|&&byte| byte == b'\n').count() + error.line();
        let column = error.column();
        Flaw::Wrong(format!(
            "the certificate is malformed at line {line}, column {column}: {brief}"
        ))
    }
}
