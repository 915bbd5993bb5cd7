//! Guns by ac-library-rs: the usable cells less a maximum matching, found as a flow.

use ac_library::MfGraph;
use itertools::{iproduct, Itertools};

use crate::Words;

pub fn solve(words: &mut Words, mistake: &str) {
    let mut under_fire: Vec<bool> = Vec::new();
    while let [mut rows @ (1..), mut columns] = [(); 2].map(|()| words.read::<usize>()) {
        let letters = (0..rows).flat_map(|_| words.read::<String>().into_bytes()).collect_vec();
        if mistake == "sides-swapped" {
            std::mem::swap(&mut columns, &mut rows);
        }
        let targets = |cell: usize| {
            let letters = &letters;
            iproduct!([-2, 2], [-2, 2]).filter_map(move |(dx, dy)| {
                let x = (cell % columns).checked_add_signed(dx).filter(|&x| x < columns)?;
                let target =
                    (cell / columns).checked_add_signed(dy).filter(|&y| y < rows)? * columns + x;
                let is_shielded = letters[cell.midpoint(target)] == b'P';
                (!is_shielded || mistake == "protector-ignored").then_some(target)
            })
        };
        if mistake != "state-kept" {
            under_fire.clear();
        }
        under_fire.resize(under_fire.len().max(letters.len()), false);
        for gun in letters.iter().positions(|&letter| letter == b'G') {
            targets(gun).for_each(|cell| under_fire[cell] = mistake != "given-guns-ignored");
        }

        let is_usable = |cell: &usize| letters[*cell] == b'F' && !under_fire[*cell];
        let (source, sink) = (letters.len(), letters.len() + 1);
        let mut network = MfGraph::<i32>::new(sink + 1);
        for cell in (0..letters.len()).filter(is_usable) {
            if cell % columns % 4 >= 2 {
                network.add_edge(cell, sink, 1);
                continue;
            }
            network.add_edge(source, cell, 1);
            for target in targets(cell).filter(is_usable) {
                network.add_edge(cell, target, 1);
            }
        }
        let matching = network.flow(source, sink) as usize;
        let usable = (0..letters.len()).filter(is_usable).count();
        println!("{}", if mistake == "matching-as-answer" { matching } else { usable - matching });
    }
}
