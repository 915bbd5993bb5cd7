//! The benchmark's weighted networks, in the format that the binary `weighted` reads.

use gridflow::tool::Random;
use gridflow::weighted::UNLIMITED;
use gridflow::Move;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Family {
    /// Strong evidence in every pixel, so paths are short.
    Denoise,
    /// Weak evidence, and cuts that follow the edges of a picture, with four or eight neighbours.
    Segment,
    #[value(name = "segment-8")]
    SegmentEight,
    /// No evidence but a user's marks.
    Scribbles,
    /// Stitching two pictures: every path crosses the grid.
    Seam,
    /// Random wishes and a price for each boundary, as in contest problems.
    Pool,
    Directed,
    /// The cheapest ring of cells round a town.
    Fort,
    /// A long strip whose only bottleneck is beside the source.
    Strip,
    /// From corner to corner of a uniform grid.
    Corners,
    /// Evidence that is tiny beside the arcs, so one side takes everything.
    Stiff,
}

/// A number for each cell of a square grid, in reading order.
type Field = Vec<f64>;

pub fn encode(family: Family, side: usize, random: &mut Random) -> Vec<u8> {
    let moves: &[Move] = if family == Family::SegmentEight { &Move::KING } else { &Move::SIDES };
    let [inside, texture, light] = [side / 20, 3, 10].map(|radius| clouds(random, side, radius));
    let [grain, static_noise] = [(); 2].map(|()| clouds(random, side, 0));
    let rows = if family == Family::Strip { side.div_ceil(10) } else { side };
    let columns = side * side / rows;
    let cells = 0..columns * rows;
    let photo = |i: usize| 25.0 * inside[i].signum() + 12.0 * texture[i] + 8.0 * grain[i];
    let gap = |i: usize| (20.0 * texture[i] + 8.0 * grain[i]).abs();
    let is_town =
        |i: usize| [i % side, i / side].iter().all(|at| (3 * side / 8..=5 * side / 8).contains(at));
    let is_border = |at: usize| at == 0 || at == side - 1;

    // Positive towards the source, and negative towards the sink.
    let pull = cells.clone().map(|i| match family {
        Family::Denoise => 50.0 * inside[i].signum() + 70.0 * static_noise[i],
        Family::Segment | Family::SegmentEight => (photo(i) + 30.0 * light[i]) / 4.0,
        Family::Scribbles if (inside[i].abs() - 1.2).abs() < 0.03 => f64::INFINITY * inside[i],
        Family::Seam | Family::Strip if i % columns == 0 => f64::INFINITY,
        Family::Seam | Family::Strip if i % columns == columns - 1 => f64::NEG_INFINITY,
        Family::Corners if i == 0 => f64::INFINITY,
        Family::Corners if i == cells.end - 1 => f64::NEG_INFINITY,
        Family::Stiff => random.below(21) as f64 - 10.0,
        Family::Pool => 100.0 * static_noise[i].signum(),
        Family::Directed => random.below(201) as f64 - 100.0,
        Family::Fort if is_border(i % side) || is_border(i / side) => f64::NEG_INFINITY,
        Family::Fort if is_town(i) => f64::INFINITY,
        _ => 0.0,
    });
    let pull = pull.collect_vec();

    let mut numbers = vec![columns as u32, rows as u32, moves.len() as u32];
    numbers.extend(moves.iter().flat_map(|by| [by.dx as u32, by.dy as u32]));
    // A cast saturates, so a negative number becomes 0 and an infinite one `UNLIMITED`.
    numbers
        .extend([1.0, -1.0].iter().flat_map(|sign| pull.iter().map(move |it| (sign * it) as u32)));
    let through = |i| {
        if family == Family::Fort && !is_town(i) {
            1 + random.below(100) as u32
        } else {
            UNLIMITED
        }
    };
    numbers.extend(cells.clone().map(through));
    for by in moves {
        let next = |i: usize| {
            i.saturating_add_signed(by.dy as isize * columns as isize + by.dx as isize) % cells.end
        };
        numbers.extend(cells.clone().map(|i| match family {
            Family::Denoise => 50,
            Family::Seam => (1.0 + gap(i) + gap(next(i))) as u32,
            Family::Pool => 90,
            Family::Directed => random.below(100) as u32,
            Family::Fort => UNLIMITED,
            Family::Strip if i % columns == 0 => 1,
            Family::Strip | Family::Corners => 5,
            Family::Stiff => 1000,
            _ => (1.0 + 200.0 * (-(photo(i) - photo(next(i))).powi(2) / 400.0).exp()) as u32,
        }));
    }
    numbers.into_iter().flat_map(u32::to_le_bytes).collect()
}

/// Noise with a mean of 0 and a deviation of 1, blurred three times over `radius` cells each way.
fn clouds(random: &mut Random, side: usize, radius: usize) -> Field {
    let mut field =
        (0..side * side).map(|_| (0..4).map(|_| random.below(1000) as f64).sum()).collect_vec();
    // Each pass blurs the rows, and transposes.
    for _ in 0..6 {
        let mut blurred = vec![0.0; field.len()];
        for (y, row) in field.chunks(side).enumerate() {
            let mut sum: f64 = row.iter().cycle().take(2 * radius + 1).sum();
            for x in 0..side {
                blurred[x * side + y] = sum / (2 * radius + 1) as f64;
                sum += row[(x + 2 * radius + 1) % side] - row[x];
            }
        }
        field = blurred;
    }
    let mean = field.iter().sum::<f64>() / field.len() as f64;
    let deviation =
        (field.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / field.len() as f64).sqrt();
    field.iter().map(|it| (it - mean) / deviation).collect()
}
