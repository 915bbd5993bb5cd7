//! Formats text for people to read.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// How many items a brief list names.
const LISTED: usize = 8;

/// "1 knight" or "2 knights".
pub fn plural<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!("{count} {noun}{}", if count == N::from(1) { "" } else { "s" })
}

/// The first few of `items` with commas between, and how many more there are.
pub fn brief_list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter();
    let shown = Vec::from_iter(items.by_ref().take(LISTED));
    let count = shown.len() + items.count();
    brief_list_of(count, shown)
}

/// The same, if there are known to be `count` items.
pub fn brief_list_of(count: usize, items: impl IntoIterator<Item = impl Display>) -> String {
    let shown = Vec::from_iter(items.into_iter().take(LISTED).map(|item| item.to_string()));
    match count - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// The first few of `files` in quotation marks.
pub fn quoted<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> String {
    brief_list(files.into_iter().map(|file| format!("{file:?}")))
}

/// A paragraph in lines of at most 80 characters. A pair such as `(1, 2)` stays whole.
pub fn paragraph(text: &str) -> String {
    let mut glued = String::new();
    for word in text.split(' ') {
        let is_in_pair = word.rfind('(') > word.rfind(')');
        glued = glued + word + if is_in_pair { "\u{a0}" } else { " " };
    }
    let options = textwrap::Options::new(80).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(glued.trim_end(), options).replace('\u{a0}', " ") + "\n"
}

/// `text` with escapes for terminal control characters and for those that change the text
/// direction.
pub fn escaped(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| if steers(c) { c.escape_default().collect() } else { c.to_string() })
        .collect()
}

/// `name` as text. Bytes that are not UTF-8 are written as `\xNN`, so that distinct names stay distinct.
pub fn lossless(name: &std::ffi::OsStr) -> String {
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

/// `line` escaped, and cut short if it is long.
pub fn printable(line: &str) -> String {
    let start: String = line.chars().take(200).collect();
    escaped(&start) + if start.len() < line.len() { "..." } else { "" }
}

/// `path` as one word of a command that the user may paste.
pub fn shell_word(path: &Path) -> String {
    let text = escaped(&path.to_string_lossy());
    shlex::try_quote(&text).map_or(String::new(), String::from)
}

/// The first lines of `text`, indented.
pub fn indented(text: &str) -> String {
    const SHOWN: usize = 25;
    let lines = text.lines().take(SHOWN).map(|line| format!("  {}\n", printable(line)));
    match text.lines().count() {
        0 => "  (nothing)\n".into(),
        1..=SHOWN => lines.collect(),
        count => {
            lines.chain([format!("  ... and {} more\n", plural(count - SHOWN, "line"))]).collect()
        }
    }
}
