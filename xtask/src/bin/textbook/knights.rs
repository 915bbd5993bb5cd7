//! Knights by ac-library-rs, with each intersection split into an entry and a way out.

use ac_library::MfGraph;
use itertools::iproduct;

use crate::Words;

pub fn solve(words: &mut Words, mistake: &str) {
    let mut starts: Vec<[usize; 2]> = Vec::new();
    for _ in 0..words.read::<usize>() {
        let [mut columns, mut rows, count, capacity] = [(); 4].map(|()| words.read::<usize>());
        if mistake == "sides-swapped" {
            std::mem::swap(&mut columns, &mut rows);
        }
        if mistake != "state-kept" {
            starts.clear();
        }
        starts.extend((0..count).map(|_| [words.read(), words.read()]));

        let entry = |x: usize, y: usize| (x < columns && y < rows).then(|| 2 * (y * columns + x));
        let (source, sink) = (2 * columns * rows, 2 * columns * rows + 1);
        let mut network = MfGraph::<i32>::new(sink + 1);
        for (y, x) in iproduct!(0..rows, 0..columns) {
            let out = 2 * (y * columns + x) + 1;
            network.add_edge(out - 1, out, capacity.min(4) as i32);
            let around = [[x.wrapping_sub(1), y], [x + 1, y], [x, y.wrapping_sub(1)], [x, y + 1]];
            let mut exits = 0;
            for [x, y] in around {
                match entry(x, y) {
                    Some(next) => drop(network.add_edge(out, next, 1)),
                    None if mistake == "unlimited-exits" => exits = 1000,
                    None if mistake == "one-exit-per-corner" => exits = 1,
                    None => exits += 1,
                }
            }
            if exits > 0 {
                network.add_edge(out, sink, exits);
            }
        }
        for start in starts.iter().filter_map(|&[x, y]| entry(x, y)) {
            network.add_edge(source, start + usize::from(mistake == "start-not-counted"), 1);
        }
        println!("{}", network.flow(source, sink));
    }
}
