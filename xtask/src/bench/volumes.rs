//! The benchmark's volumes: a noisy picture of a few large regions, in layers from top to bottom.

use gridflow::tool::Random;
use gridflow::weighted::UNLIMITED;
use itertools::{iproduct, Itertools};

#[derive(Clone, Copy)]
pub enum Neighbours {
    Six,
    TwentySix,
}

/// A cube of about `side`² voxels, in the format that the binary `weighted` reads.
pub fn encode(neighbours: Neighbours, side: usize, random: &mut Random) -> Vec<u8> {
    let edge = ((side * side) as f64).cbrt().round() as i32;
    let most_axes = match neighbours {
        Neighbours::Six => 1,
        Neighbours::TwentySix => 3,
    };
    let steps = iproduct!(-1..=1_i32, -1..=1_i32, -1..=1_i32);
    let steps = steps
        .filter(|(dz, dy, dx)| (1..=most_axes).contains(&(dx.abs() + dy.abs() + dz.abs())))
        .collect_vec();
    let voxels = || iproduct!(0..edge, 0..edge, 0..edge);
    let pull = |(z, y, x)| {
        let wave: f64 =
            [x, y, z].iter().map(|&at| (9.0 * f64::from(at) / f64::from(edge)).sin()).sum();
        let noise: usize = (0..4).map(|_| random.below(121)).sum();
        50 * wave.signum() as i32 + noise as i32 - 240
    };
    let pulls = voxels().map(pull).collect_vec();

    let mut numbers = vec![edge as u32, (edge * edge) as u32, steps.len() as u32];
    numbers.extend(steps.iter().flat_map(|(dz, dy, dx)| [*dx as u32, (dy + dz * edge) as u32]));
    numbers.extend(iproduct!([1, -1], &pulls).map(|(sign, pull)| (sign * pull).max(0) as u32));
    numbers.extend(voxels().map(|_| UNLIMITED));
    for (_, dy, _) in &steps {
        let stays_in_layer = |(_, y, _)| (0..edge).contains(&(y + dy));
        numbers.extend(
            voxels().map(|voxel| 160 / steps.len() as u32 * u32::from(stays_in_layer(voxel))),
        );
    }
    numbers.into_iter().flat_map(u32::to_le_bytes).collect()
}
