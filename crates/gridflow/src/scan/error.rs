//! What is wrong with an input, and where.

use std::fmt;

/// A place in a text. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The line. CR, LF and CRLF each end one.
    pub line: u64,
    /// The character on that line.
    pub column: u64,
}

/// A fault in an input, or a failure to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    position: Position,
    case: Option<u64>,
    cause: String,
}

impl InputError {
    /// A fault at `position`.
    #[cold]
    pub fn new(position: Position, cause: impl fmt::Display) -> Self {
        Self(Box::new(Details { position, case: None, cause: cause.to_string() }))
    }

    /// The same fault, as one in case number `case`.
    #[must_use]
    pub fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    /// Where the fault is.
    pub fn position(&self) -> Position {
        self.0.position
    }

    /// What the fault is, without its place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { position, case, cause } = &*self.0;
        write!(f, "line {}, column {}", position.line, position.column)?;
        if let Some(case) = case {
            write!(f, ", case {case}")?;
        }
        write!(f, ": {cause}")
    }
}

impl std::error::Error for InputError {}

/// How many characters of a text an error shows.
const QUOTED: usize = 24;

/// The start of `text` in quotation marks, with control characters escaped.
///
/// ```
/// assert_eq!(gridflow::scan::quote(b"\x1b[2J"), r#""\u{1b}[2J""#);
/// ```
pub fn quote(text: &[u8]) -> String {
    let start = String::from_utf8_lossy(&text[..text.len().min(4 * QUOTED + 1)]);
    let shown: String = start.chars().take(QUOTED).collect();
    format!("{shown:?}{}", if shown.len() < start.len() { "..." } else { "" })
}

/// Says that `word` is not `what` was expected, and what `remark` makes of it.
pub fn unexpected(what: &str, word: &[u8], remark: fn(&str) -> &str) -> String {
    let text = String::from_utf8_lossy(word);
    let remark = match () {
        _ if text.contains('\0') => "has a zero byte; UTF-16 needs its byte-order mark",
        _ if text.contains('\u{feff}') => "has a byte-order mark, and is not at the start",
        _ if text.contains('\u{fffd}') => "is not UTF-8; save the file as UTF-8",
        _ => remark(&text),
    };
    let joint = if remark.is_empty() { "" } else { ", which " };
    format!("expected {what}, found {}{joint}{remark}", quote(word))
}

/// What is wrong with a word that looks like a number, but is none that we read.
pub fn why_no_number(word: &str) -> &str {
    let is_made_of = |signs: &str| {
        word.contains(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || signs.contains(c))
    };
    match () {
        _ if is_made_of("") => "does not fit in 64 bits",
        _ if word.starts_with(['-', '\u{2212}']) && is_made_of("-\u{2212}.") => "is negative",
        _ if is_made_of(".eE+-") => "is not a whole number in plain digits",
        _ if is_made_of(",;") => "is not a whole number; only spaces separate numbers",
        _ => "",
    }
}
