//! What every solution starts with.

use std::io::{self, BufRead};
use std::str::FromStr;

/// The words of standard input, read a line at a time.
#[derive(Default)]
pub struct Words {
    line: String,
    used: usize,
}

impl Words {
    /// As in a contest, the input is trusted.
    pub fn read<T: FromStr>(&mut self) -> T {
        loop {
            let rest = self.line[self.used..].trim_start();
            if let Some(word) = rest.split_ascii_whitespace().next() {
                self.used = self.line.len() - rest.len() + word.len();
                return word.parse().ok().expect("a well-formed input");
            }
            *self = Self::default();
            assert!(
                matches!(io::stdin().lock().read_line(&mut self.line), Ok(1..)),
                "the input ended"
            );
        }
    }
}

/// Runs `solve` with room for a recursive search.
pub fn run(solve: fn(&mut Words, &str), mistake: String) {
    let solve = move || solve(&mut Words::default(), &mistake);
    let thread = std::thread::Builder::new().stack_size(1 << 28).spawn(solve).expect("a thread");
    std::process::exit(i32::from(thread.join().is_err()));
}

/// The limit that a mistake such as `phases=60` puts on `name`, or else no limit.
pub fn cutoff(mistake: &str, name: &str) -> usize {
    let limit = mistake.strip_prefix(name).and_then(|rest| rest.strip_prefix('=')?.parse().ok());
    limit.unwrap_or(usize::MAX)
}
