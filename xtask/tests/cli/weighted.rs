//! The examples of weighted cuts, and the benchmark's binaries, against statements and brute force.

use gridflow::tool::Random;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::RgbaImage;
use itertools::{iproduct, Itertools};

use crate::common::{assert_is_current, run, Folder};

#[test]
fn king_of_the_north() {
    // On 3×3, the choice is between the castle and its four neighbours.
    run("king_of_the_north", "3 3\n1 2 1\n2 9 2\n1 0 1\n1 1\n").says(0, "6\n");
    run("king_of_the_north", "3 3\n1 2 1\n2 5 2\n1 0 1\n1 1\n").says(0, "5\n");
    // The cheapest ring takes the gate at (row 1, column 3), and not the castle's dearer neighbour.
    run("king_of_the_north", "3 5\n0 0 0 0 0\n0 50 40 7 9\n0 0 0 0 0\n1 1\n").says(0, "7\n");
    run("king_of_the_north", "1 2\n1 -1\n0 0\n").refuses("line 2, column 3");
    run("king_of_the_north", "1 2\n1 1\n1 0\n").refuses("off the grid");
}

#[test]
fn pool_construction_agrees_with_brute_force() {
    let random = &mut Random::new(1);
    let mut input = "60\n".to_owned();
    let mut answers = String::new();
    for _ in 0..60 {
        let [width, height] = [5, 4].map(|most| random.between(2..=most));
        let [dig, fill, boundary] = [30, 30, 8].map(|most| random.between(1..=most));
        let holes = (0..width * height).map(|_| random.chance(600)).collect_vec();
        let rows = holes
            .chunks(width)
            .map(|row| row.iter().map(|&hole| if hole { '.' } else { '#' }).join(""));
        input += &format!("{width} {height}\n{dig} {fill} {boundary}\n{}\n", rows.format("\n"));
        let inner = iproduct!(1..height - 1, 1..width - 1).map(|(y, x)| y * width + x);
        let cost = |pool: Vec<usize>| {
            let change = |(cell, &hole)| match (hole, pool.contains(&cell)) {
                (true, false) => fill,
                (false, true) => dig,
                _ => 0,
            };
            let sides =
                pool.iter().flat_map(|&cell| [cell - 1, cell + 1, cell - width, cell + width]);
            holes.iter().enumerate().map(change).sum::<usize>()
                + boundary * sides.filter(|it| !pool.contains(it)).count()
        };
        answers += &format!("{}\n", inner.powerset().map(cost).min().unwrap());
    }
    assert_eq!(run("pool_construction", input).clean(), answers);
}

#[test]
fn the_benchmark_binary_reads_its_format() {
    let encode = |numbers: &[u32]| numbers.iter().flat_map(|it| it.to_le_bytes()).collect_vec();
    // Two cells and one move east. Only 5 of the 9 can cross.
    let input = encode(&[2, 1, 1, 1, 0, 9, 0, 0, 9, u32::MAX, u32::MAX, 5, 7]);
    run("weighted", &input).says(0, "5\n");
    run("weighted", &input[..input.len() - 1]).refuses("in the plane Move(0): the input ends");
    run("weighted", [&input[..], &[0]].concat()).refuses("after the last plane");
    run("weighted", encode(&[1, 1, 0, u32::MAX, u32::MAX, u32::MAX])).refuses("no cut is finite");
}

#[test]
fn the_benchmark_binary_for_matchings_reads_its_format() {
    // Five cells have room for two dominoes.
    run("boards", "3 2 2\n1 0\n0 1\n..#\n...\n").says(0, "2\n");
    run("boards", "3 2 2\n1 0\n0 1\n..#\n").refuses("row 2 of 2");
}

const SIDE: usize = 160;
type Pixel = [u8; 4];

fn png(width: usize, pixels: &[Pixel]) -> Vec<u8> {
    let height = pixels.len() / width;
    let picture = RgbaImage::from_raw(width as u32, height as u32, pixels.concat()).unwrap();
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Adaptive);
    picture.write_with_encoder(encoder).unwrap();
    bytes
}

/// A fish: a round body and a triangular tail.
fn is_object(x: i32, y: i32) -> bool {
    (x - 65).pow(2) + 2 * (y - 80).pow(2) < 2400
        || (105..145).contains(&x) && (y - 80).abs() < x - 102
}

#[test]
fn cut_out_finds_the_object_of_the_figure() {
    let cells = || iproduct!(0..SIDE as i32, 0..SIDE as i32).map(|(y, x)| (x, y));
    let mut random = Random::new(1);
    let colour = |(x, y): (i32, i32)| {
        let [red, green, blue] = match is_object(x, y) {
            true => [225, 120 + (x / 9 % 2) * 22, 50],
            false => [40 + x / 4, 150 - y / 3 + ((x + 2 * y) / 14 % 2) * 14, 170],
        };
        let grain = 6 * random.below(4) as i32;
        [red + grain, green + grain, blue + grain, 255].map(|it| it as u8)
    };
    let picture = cells().map(colour).collect_vec();
    let mark = |((x, y), &pixel): ((i32, i32), &Pixel)| match () {
        () if (y - 80).abs() < 2 && (40..100).contains(&x) => [255, 0, 0, 255],
        () if (y - 15).abs() < 2 && (20..140).contains(&x) => [0, 0, 255, 255],
        () => pixel,
    };
    let marks = cells().zip(&picture).map(mark).collect_vec();
    let folder =
        Folder::new().with("picture.png", png(SIDE, &picture)).with("marks.png", png(SIDE, &marks));
    folder.run("cut_out picture.png marks.png object.png", &[], "").clean();

    let object = image::open(folder.path("object.png")).unwrap().into_rgba8();
    let object = object.pixels().map(|it| it.0).collect_vec();
    let expected =
        cells().zip(&picture).map(|((x, y), &pixel)| if is_object(x, y) { pixel } else { [0; 4] });
    assert!(expected.eq(object.iter().copied()));
    let rows =
        (0..SIDE).flat_map(|y| [&picture, &marks, &object].map(|it| &it[y * SIDE..][..SIDE]));
    assert_is_current("docs/figures/cut-out.png", png(3 * SIDE, &rows.collect_vec().concat()));

    let folder = folder.with("small.png", png(1, &[[0; 4]])).with("text.png", "text");
    for (marks, cause) in [
        ("small", "the picture has 160×160 pixels, but the marks 1×1"),
        ("picture", "no red stroke"),
        ("text", "cannot read \"text.png\""),
    ] {
        folder.run(&format!("cut_out picture.png {marks}.png object.png"), &[], "").refuses(cause);
    }
    folder.run("cut_out picture.png marks.png ./marks.png", &[], "").refuses("would replace");

    // JPEG blurs colours, so a few pixels of the outline may change sides.
    let photo = image::open(folder.path("picture.png")).unwrap().into_rgb8();
    photo.save(folder.path("photo.jpg")).unwrap();
    folder.run("cut_out photo.jpg marks.png mask.png --mask", &[], "").clean();
    let half = std::fs::read(folder.path("photo.jpg")).unwrap()[..2000].to_vec();
    let folder = folder.with("half.jpg", half);
    folder.run("cut_out half.jpg marks.png mask.png", &[], "").refuses("unexpected end of file");
    let mask = image::open(folder.path("mask.png")).unwrap().into_luma8();
    let expected = cells().map(|(x, y)| if is_object(x, y) { 255 } else { 0 });
    assert!(
        expected.zip_eq(mask.as_raw()).filter(|(expected, found)| expected != *found).count() < 100
    );
}
