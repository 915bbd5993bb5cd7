//! The scanner on files as people save them, cut into pieces of any size.

mod common;

use std::io::{self, Read};

use common::for_seeds;
use gridflow::scan::Scanner;
use itertools::Itertools;
use rand::Rng;

/// Gives at most `piece` bytes at a time, as a pipe may.
struct Trickle<'a> {
    bytes: &'a [u8],
    piece: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.piece.min(buffer.len());
        self.bytes.read(&mut buffer[..piece])
    }
}

/// Each number with its line, then the error if there is one.
fn read_all(bytes: &[u8], piece: usize) -> Vec<String> {
    let (mut scanner, mut found) = (Scanner::new(Trickle { bytes, piece }), Vec::new());
    while !scanner.is_at_end().unwrap() {
        match scanner.number("a number") {
            Ok(number) => found.push(format!("{number}@{}", scanner.position().line)),
            Err(error) => return [found, vec![error.to_string()]].concat(),
        }
    }
    found
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_form_reads_as_the_clean_file() {
    let forms: [Vec<u8>; 12] = [
        "1 22\n333\n".into(),
        "1 22\n333".into(),
        "1 22\r\n333\r\n".into(),
        "1 22\r333\r".into(),
        "\u{feff}1 22\n333\n".into(),
        "\t1\t22 \n  333\n\n\n".into(),
        "1\u{a0}22\u{202f}\n333\n".into(),
        b"1\xa022\n333\n".into(),
        "1 22\r\n333\x1a\r\n".into(),
        utf16("\u{feff}1 22\r\n333\r\n", u16::to_le_bytes),
        utf16("\u{feff}1\u{a0}22\r\n333", u16::to_be_bytes),
        utf16("1 22\n333\n", u16::to_le_bytes),
    ];
    for (form, piece) in forms.iter().cartesian_product([1, 2, 3, 5, 1000]) {
        assert_eq!(
            read_all(form, piece),
            ["1@1", "22@1", "333@2"],
            "{form:?} in pieces of {piece}"
        );
    }
}

#[test]
fn errors_name_place_and_cause() {
    for (word, found) in [
        ("-3", r#""-3", which is negative"#),
        ("2.5", r#""2.5", which is not a whole number in plain digits"#),
        ("18446744073709551616", r#""18446744073709551616", which does not fit in 64 bits"#),
        ("12x", r#""12x""#),
        ("\x1a 5", r#""\u{1a}5""#),
        ("\x1b[2J", r#""\u{1b}[2J""#),
        (&"9".repeat(500), r#""999999999999999999999999"..., which is too long for 64 bits"#),
    ] {
        let message = format!("line 2, column 3: expected a number, found {found}");
        assert_eq!(read_all(format!("7\n  {word}\n").as_bytes(), 1000), ["7@1", &message]);
    }
}

#[test]
fn numbers_of_every_length_come_back() {
    for_seeds(50, |rng| {
        let numbers =
            (0..200).map(|_| rng.random::<u64>() >> rng.random_range(0..64)).collect_vec();
        let text = numbers.iter().map(|n| format!("{n}{}", [" ", "\n"][*n as usize % 2])).join("");
        let mut scanner = Scanner::new(Trickle { bytes: text.as_bytes(), piece: 100 });
        for &number in &numbers {
            assert_eq!(scanner.number("a number"), Ok(number));
        }
        assert_eq!(scanner.end("the end"), Ok(()));
    });
}

#[test]
fn any_bytes_read_the_same_in_pieces_of_any_size() {
    let alphabet = b"0123456789  \n\r\t\x1a\x00\xff\xfe\xef\xbb\xbf\xc2\xa0-x";
    for_seeds(5000, |rng| {
        let length = rng.random_range(0..30);
        let bytes =
            (0..length).map(|_| alphabet[rng.random_range(0..alphabet.len())]).collect_vec();
        assert_eq!(read_all(&bytes, rng.random_range(1..4)), read_all(&bytes, 1000), "{bytes:?}");
    });
}
