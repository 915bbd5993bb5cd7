//! Guns: the usable cells less a maximum matching.

use crate::input::Words;
use crate::matching::{max_matching, Graph};

pub fn solve(words: &mut Words, mistake: &str) {
    solve_by(max_matching, words, mistake);
}

pub fn solve_by(max_matching: fn(&Graph, usize, &str) -> usize, words: &mut Words, mistake: &str) {
    let mut under_fire: Vec<bool> = Vec::new();
    while let [mut rows @ (1..), mut columns] = [(); 2].map(|()| words.read::<usize>()) {
        let letters: Vec<u8> =
            (0..rows).flat_map(|_| words.read::<String>().into_bytes()).collect();
        if mistake == "sides-swapped" {
            std::mem::swap(&mut columns, &mut rows);
        }
        let targets = |cell: usize| {
            let letters = &letters;
            [[-2, -2], [-2, 2], [2, -2], [2, 2]].into_iter().filter_map(move |[dx, dy]| {
                let x = (cell % columns).checked_add_signed(dx).filter(|&x| x < columns)?;
                let y = (cell / columns).checked_add_signed(dy).filter(|&y| y < rows)?;
                let is_shielded = letters[(cell + y * columns + x) / 2] == b'P';
                (!is_shielded || mistake == "protector-ignored").then_some(y * columns + x)
            })
        };
        if mistake != "state-kept" {
            under_fire.clear();
        }
        if mistake == "clears-full-arrays" {
            std::hint::black_box(vec![-1_i32; 2 * 700 * 700]);
        }
        let size = if mistake == "small-array" { 699 * 700 } else { letters.len() };
        under_fire.resize(under_fire.len().max(size), false);
        for gun in (0..letters.len()).filter(|&cell| letters[cell] == b'G') {
            targets(gun).for_each(|cell| under_fire[cell] = mistake != "given-guns-ignored");
        }

        let is_usable = |cell: &usize| letters[*cell] == b'F' && !under_fire[*cell];
        let usable: Vec<usize> = (0..letters.len()).filter(is_usable).collect();
        if mistake == "deep-recursion" {
            let mut seen = vec![false; letters.len()];
            let around = |cell| targets(cell).filter(is_usable).collect();
            usable.iter().for_each(|&cell| visit(cell, &around, &mut seen));
        }
        let left = usable.iter().filter(|&cell| cell % columns % 4 < 2);
        let graph: Vec<_> = left.map(|&cell| targets(cell).filter(is_usable).collect()).collect();
        let matching = max_matching(&graph, letters.len(), mistake);
        let answer = match mistake {
            "matching-as-answer" => matching,
            "16-bit-count" => usable.len() - usize::from(matching as u16),
            _ => usable.len() - matching,
        };
        println!("{answer}");
    }
}

/// Searches a part of the conflict graph, with a large local array in every call.
fn visit(cell: usize, around: &dyn Fn(usize) -> Vec<usize>, seen: &mut [bool]) {
    if !std::mem::replace(&mut seen[cell], true) {
        let local = [0_u8; 6000];
        around(cell).into_iter().for_each(|next| visit(next, around, seen));
        std::hint::black_box(&local);
    }
}
