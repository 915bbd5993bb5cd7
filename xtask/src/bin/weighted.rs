//! Prints the value of a weighted cut, for the benchmark. It uses only the library's public API.
//!
//! The input is little-endian 32-bit numbers: columns, rows, the number of moves, and `dx dy` for each.
//! Then comes one plane of capacities in reading order for each of [`Network::edges`].

use std::io::{self, Read};
use std::process::ExitCode;

use anyhow::{ensure, Context, Result};
use gridflow::weighted::Network;
use gridflow::{Move, Shape};

/// Reads `count` numbers into `numbers`, which grows only as they arrive.
fn read(input: &mut impl Read, count: usize, numbers: &mut Vec<u32>) -> Result<()> {
    let mut buffer = [0; 1 << 16];
    numbers.clear();
    while numbers.len() < count {
        let bytes = &mut buffer[..(4 * (count - numbers.len())).min(1 << 16)];
        input.read_exact(bytes).context("the input ends too soon")?;
        numbers.try_reserve(bytes.len() / 4)?;
        numbers.extend(bytes.as_chunks().0.iter().map(|&four| u32::from_le_bytes(four)));
    }
    Ok(())
}

fn read_network(input: &mut impl Read) -> Result<Network> {
    let mut numbers = Vec::new();
    read(input, 3, &mut numbers).context("in the header")?;
    let shape = Shape::new(numbers[0] as usize, numbers[1] as usize)?;
    read(input, 2 * numbers[2] as usize, &mut numbers).context("in the moves")?;
    let moves = numbers.chunks(2).map(|pair| Move::new(pair[0] as i32, pair[1] as i32));
    let mut network = Network::new(shape, &Vec::from_iter(moves))?;
    for edge in network.edges() {
        read(input, shape.cells(), &mut numbers)
            .with_context(|| format!("in the plane {edge:?}"))?;
        network.set_all(edge, &numbers)?;
    }
    ensure!(input.read(&mut [0])? == 0, "the input goes on after the last plane");
    Ok(network)
}

fn main() -> ExitCode {
    match read_network(&mut io::stdin().lock()).and_then(|network| Ok(network.min_cut()?)) {
        Ok(cut) => println!("{}", cut.value()),
        Err(error) => {
            eprintln!("weighted: {error:#}");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
