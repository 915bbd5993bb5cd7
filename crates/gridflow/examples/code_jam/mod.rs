//! Code Jam's format, which three examples share: the number of cases, and `Case #1: 42` for each.

use std::error::Error;
use std::io::{self, Stdin, Write};
use std::process::ExitCode;

use gridflow::scan::Scanner;

type Solver = fn(&mut Scanner<Stdin>) -> Result<usize, Box<dyn Error>>;

fn answer_all(answer: Solver) -> Result<(), Box<dyn Error>> {
    let mut scanner = Scanner::new(io::stdin());
    for case in 1..=scanner.number("the number of cases")? {
        let answer = answer(&mut scanner).map_err(|error| format!("case {case}: {error}"))?;
        writeln!(io::stdout(), "Case #{case}: {answer}")?;
    }
    Ok(scanner.end("no more cases")?)
}

pub fn run(name: &str, answer: Solver) -> ExitCode {
    let Err(error) = answer_all(answer) else { return ExitCode::SUCCESS };
    eprintln!("{name}: {error}");
    ExitCode::from(2)
}
