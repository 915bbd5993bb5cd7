//! What the three command lines share. Each subcommand is a set of arguments with a `run`,
//! generic over a trait that says what it needs of a problem.

pub mod check;
pub mod explain;
pub mod generate;
pub mod picture;
pub mod process;
pub mod stress;
pub mod validate;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::contest::Failure;

/// Standard output with a buffer. Flush it, or a full disk goes unnoticed.
pub fn output() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints a verdict and gives its exit status, which stands even if no one reads the text.
pub fn verdict(passed: bool, text: impl Display) -> Result<ExitCode, Failure> {
    let mut output = output();
    match writeln!(output, "{text}").and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!passed))),
    }
}

/// "1 knight" or "2 knights".
pub fn plural<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// The first few of `items` with commas between, and how many more there are.
pub fn brief_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(8).map(|item| item.to_string()).collect();
    match items.count() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// A paragraph in lines of at most 80 characters. Brackets such as `(1, 2)` stay whole.
pub fn paragraph(text: &str) -> String {
    let (mut lines, mut line, mut word) = (String::new(), String::new(), String::new());
    for piece in text.split(' ') {
        word += piece;
        word += " ";
        if word.matches('(').count() > word.matches(')').count() && word.len() < 30 {
            continue;
        }
        if line.chars().count() + word.chars().count() > 81 && !line.is_empty() {
            lines = lines + line.trim_end() + "\n";
            line.clear();
        }
        line += &std::mem::take(&mut word);
    }
    lines + (line + &word).trim_end() + "\n"
}

/// `line` with its control characters escaped, and cut short if it is long.
pub fn printable(line: &str) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_debug().collect() } else { c.to_string() };
    let shown: String = line.chars().take(160).map(escaped).collect();
    shown + if line.chars().nth(160).is_some() { "..." } else { "" }
}
