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

/// An error in an input, or a failure to read it.
///
/// Its `Debug` form is its message, because that is what `main` and `unwrap` print.
#[derive(Clone, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    Malformed,
    /// The stream failed, so the text itself may be valid.
    Unreadable,
    /// The first row of a grid is as long as the grid should be high.
    SwappedSides,
}

#[derive(Clone, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    position: Position,
    case: Option<u64>,
    cause: String,
    /// A guess at the mistake behind the error.
    hint: Option<String>,
}

impl InputError {
    /// An error at `position`.
    #[cold]
    pub fn new(position: Position, cause: impl fmt::Display) -> Self {
        let kind = ErrorKind::Malformed;
        let cause = cause.to_string();
        Self(Box::new(Details { kind, position, case: None, cause, hint: None }))
    }

    #[doc(hidden)]
    pub fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// Replaces any earlier hint.
    #[doc(hidden)]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    #[doc(hidden)]
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The same error, as one in case number `case`.
    #[must_use]
    pub fn in_case(mut self, case: u64) -> Self {
        self.0.case = Some(case);
        self
    }

    /// Where the error is.
    pub fn position(&self) -> Position {
        self.0.position
    }

    /// What is wrong, without the position.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { position, case, cause, hint, .. } = &*self.0;
        write!(f, "line {}, column {}", position.line, position.column)?;
        if let Some(case) = case {
            write!(f, ", case {case}")?;
        }
        write!(f, ": {cause}")?;
        hint.iter().try_for_each(|hint| write!(f, "; {hint}"))
    }
}

impl fmt::Debug for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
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
