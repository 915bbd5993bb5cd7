//! Words for people.

use std::fmt::Display;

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

/// `line` with its control characters escaped, and cut short if it is long.
pub fn printable(line: &str) -> String {
    let escaped = |c: char| if c.is_control() { c.escape_debug().collect() } else { c.to_string() };
    let shown: String = line.chars().take(160).map(escaped).collect();
    shown + if line.chars().nth(160).is_some() { "..." } else { "" }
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
