//! `draw`. Whole sketches and windows are in the snapshots, and figures in the docs.

use itertools::Itertools;

use crate::common::{fixture, program, run, Folder};

#[test]
fn draw_says_why_it_cannot() {
    let sample = fixture("knights/sample.in");
    run("knights draw --svg", &sample).refuses("choose one with --case N");
    run("knights draw --case 3", &sample).refuses("there is no case 3: the input has 2 cases");
    run("knights draw --svg --case 2", &sample).says(0, "<title>4 of 5 knights");
    for flag in ["--png", "--window"] {
        run("knights draw", "1 200 200 0 1").refuses(flag);
    }
    run("knights draw --png", &sample).refuses("choose one with --case N");
    run("knights explain", "1 200 200 0 1").says(0, "No picture");
    run("knightmare draw --svg", "1000 1000 1 1 2 2").refuses("too large to draw");
}

test_each!(the_largest_grid_that_a_picture_allows_is_drawn);
fn the_largest_grid_that_a_picture_allows_is_drawn(name: &str) {
    let family = match name {
        "knights" => "critical",
        "guns" => "armed-10%",
        _ => "corners",
    };
    let larger = run(&format!("{name} gen {family} --seed 1 --size 66"), "").clean();
    run(&format!("{name} draw"), larger).refuses("too large to draw");
    let input = run(&format!("{name} gen {family} --seed 1 --size 64"), "").clean();
    assert!(run(&format!("{name} draw --svg"), &input).clean().ends_with("</svg>\n"));
    assert!(!run(&format!("{name} draw"), &input).clean().contains('\x1b'));
}

#[test]
fn an_empty_cave_of_knights_is_drawn() {
    run("knights draw --svg", "1 0 0 0 1").says(0, "</svg>");
}

#[test]
fn an_overview_comes_with_its_legend() {
    let ran = run("knights draw --case 1 --output cave.png", fixture("knights/sample.in"));
    assert!(
        ran.status == 0 && ran.stderr.starts_with("In an overview, a route is blue"),
        "{ran:?}"
    );
}

#[test]
fn a_picture_can_be_written_to_a_file() {
    let folder = Folder::new().with("out.svg", "old");
    folder.run("guns draw --svg --output out.svg", &[], "1 1 X").refuses("line 1");
    assert_eq!(folder.read("out.svg"), "old");
    assert_eq!(folder.run("guns draw --svg --output out.svg", &[], "1 1 F").clean(), "");
    assert_eq!(folder.read("out.svg"), run("guns draw --svg", "1 1 F").clean());
    folder.run("guns draw --png --output no/out.png", &[], "1 1 F").refuses("cannot write");
}

#[test]
fn a_window_must_lie_on_the_grid() {
    let cave = "1 200 100 0 1";
    let board = "20 40 1 1 2 2";
    run("knights draw --window 190,90,10,10", cave).says(0, "\n99 ");
    run("knights draw --window 190,90,11,10", cave).refuses("columns 190 to 200 are not all on");
    run("knights draw --window 90,190,1,1", cave).refuses("which has 0 to 99");
    run("knights draw --window 0,0,100,100", cave).refuses("too large to draw");
    run("knights draw --window 0,0,1,1", "1 0 0 0 1").refuses("which has none");
    run("knightmare draw --window 20,40,1,1", board).says(0, "    40\n20  ·");
    run("knightmare draw --window 0,1,2,2", board).refuses("rows 0 to 1 are not all on");
    run("guns draw --window 1,0,1,1", "1 2 FF").refuses("rows 1 to 1");
    for window in ["1,1,0,1", "-1,1,1,1", "1,1,1", "1,1,1,99999999999999999999", "a"] {
        let ran = run(&format!("knights draw --window {window}"), cave);
        assert!(ran.status == 2 && ran.stderr.contains("expected A,B,M,N"), "{ran:?}");
    }
}

#[test]
fn a_knights_figure_of_a_window_has_true_coordinates_and_only_that_part() {
    let figure =
        run("knights draw --svg --window 9000,40,3,2", "1 10000 50 2 1 9001 41 5 5").clean();
    assert!(figure.contains(">9000</text>") && figure.contains(">41</text>"), "{figure}");
    // One knight, and one more in the legend.
    assert_eq!(figure.matches("<circle").count(), 2);
}

#[test]
fn figures_show_each_pair_of_guns_and_no_label_of_knights_that_is_too_small() {
    // Each quarter of a 4×4 block is paired with the opposite one. The legend has an arc too.
    let figure = run("guns draw --svg", "4 4 FFFF FFFF FFFF FFFF").clean();
    assert_eq!(figure.matches('Q').count(), 8 + 1);
    for (side, is_labelled) in [(10, true), (50, false)] {
        let figure = run("knights draw --svg", format!("1 {side} {side} 1 1 3 3")).clean();
        assert_eq!(figure.contains("fill=\"white\" text-anchor"), is_labelled);
    }
}

#[test]
fn a_large_knightmare_board_is_explained_round_its_targets() {
    run("knightmare explain", "1000 1000 1 1 2 3").says(0, "\n500  ·   ·   ·   ·   ·   ·  (·)");
}

#[test]
#[cfg(unix)]
#[ignore = "slow"]
fn stress_tells_how_to_draw_a_large_failure() {
    // It is right on maps of up to 400 cells, so the smallest failure is too large to show.
    let solution = "cat > map; awk 'NF == 2 && $1 * $2 > 400 { exit 1 }' map && exec $guns map";
    let folder = Folder::new().with("sol", solution);
    let ran = folder.shell("$guns stress --seed 1 --group small -- sh sol");
    ran.says(1, "\nTo draw it: guns draw ");
    let command = ran.stdout.lines().find_map(|line| line.strip_prefix("To draw it: ")).unwrap();
    folder.shell(&format!("${command} && test -s guns-failure-1.png")).says(0, "");
}

/// A decoded PNG.
struct Picture {
    width: usize,
    /// In reading order.
    pixels: Vec<[u8; 3]>,
}

impl Picture {
    fn of(call: &str, input: &str) -> Self {
        let (name, flags) = call.split_once(' ').unwrap_or((call, ""));
        let mut draw = assert_cmd::Command::new(program(name));
        draw.args(["draw", "--png"]).args(flags.split_whitespace()).write_stdin(input);
        let bytes = draw.unwrap().stdout;
        let picture = image::load_from_memory_with_format(&bytes, image::ImageFormat::Png);
        let picture = picture.unwrap().into_rgb8();
        Self { width: picture.width() as usize, pixels: picture.pixels().map(|it| it.0).collect() }
    }

    /// The colour in the middle of each cell of a square grid.
    fn cells(&self, side: usize) -> Vec<[u8; 3]> {
        let middles = (0..side).map(|line| (2 * line + 1) * self.width / (2 * side));
        let places = middles.clone().cartesian_product(middles);
        places.map(|(y, x)| self.pixels[y * self.width + x]).collect()
    }
}

const BLACK: [u8; 3] = [0x1a; 3];

#[test]
#[ignore = "slow"]
fn an_overview_of_any_grid_has_sides_from_500_to_4000() {
    for (call, input) in [
        ("knights", "1 0 0 0 1"),
        ("knights", "1 1 100000000 1 1 0 77"),
        ("knights --window 5000,5000,300,200", "1 10000 10000 1 1 5100 5100"),
        ("guns", "1 1 F"),
        ("guns --add-protectors", "1 3 FGP"),
        ("knightmare", "1000 6 1 1 1000 6"),
    ] {
        let Picture { width, pixels } = Picture::of(call, input);
        assert!(
            [width, pixels.len() / width].iter().all(|it| (500..=4000).contains(it)),
            "{input}"
        );
    }
}

#[test]
fn an_overview_shows_the_knights_who_stay_and_the_guns_that_stay_single() {
    // With C = 1, the four knights round the middle one shut him in.
    let cave = Picture::of("knights", "1 5 5 5 1  2 2  1 2 3 2 2 1 2 3").cells(5);
    assert_eq!(cave.iter().positions(|&colour| colour == BLACK).collect_vec(), [12]);
    // In a 3×3 map, only the corners have a partner.
    let map = Picture::of("guns", "3 3 FFF FFF FFF").cells(3);
    assert_eq!(map.iter().positions(|&colour| colour != BLACK).collect_vec(), [0, 2, 6, 8]);
    let block = Picture::of("guns", "4 4 FFFF FFFF FFFF FFFF").cells(4);
    assert!(block.iter().all_equal() && block[0] != BLACK);
}
