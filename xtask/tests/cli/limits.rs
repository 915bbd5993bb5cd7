//! Limits of size and memory, and outputs that cannot be written.

use crate::common::{run, Folder};

/// Other systems do not enforce this limit.
#[cfg(target_os = "linux")]
mod under_a_cap {
    use crate::common::{Folder, Ran};

    fn capped(megabytes: usize, folder: &Folder, script: &str) -> Ran {
        folder.shell(&format!("ulimit -v {}; {script}", megabytes << 10))
    }

    #[test]
    fn absurd_inputs_of_knights_guns_and_knightmare_are_refused() {
        for [name, input, cause] in [
            ["knights", "18446744073709551615\n1 1 0 1\n", "the input ends after 1"],
            ["knights", "1\n5 5 18446744073709551615 1\n0 0\n", "found the end of the input"],
            ["knights", "1\n4294967296 4294967296 0 1\n", "too large"],
            ["knights", &"7".repeat(20 << 20), "longer than 128 bytes"],
            ["guns", "10000 10001\n", "too large"],
            ["guns", "10000 10000\nF\n", "expected 10000 letters in row 1, found 1"],
            ["guns", &format!("1 2\n{}", "F".repeat(20 << 20)), "found at least 1002"],
            ["knightmare", &"x".repeat(20 << 20), "found \"xxxxxxxxxxxxxxxxxxxxxxxx\"..."],
        ] {
            let folder = Folder::new().with("in", input);
            for command in ["", "explain"] {
                capped(512, &folder, &format!("${name} {command} in")).refuses(cause);
            }
            assert_eq!(capped(512, &folder, &format!("${name} validate in")).status, 2);
        }
    }

    #[test]
    #[ignore = "slow"]
    fn absurd_knights_certificates_are_rejected() {
        let huge = "N".repeat(30 << 20);
        for [output, reason] in [
            [huge.clone(), "longer than 128 bytes".into()],
            [format!("{{\"answer\":\"{huge}\"}}"), "longer than the limit".into()],
            [format!("{{\"x\":{}", "[".repeat(30 << 20)), "deeper than the limit".into()],
            [format!("{{\"answer\":1,\"routes\":[{{\"start\":[0,0],\"moves\":\"{huge}\"}}],\"cut\":{{\"knights\":[],\"intersections\":[],\"hallways\":[]}}}}"), "longer than the limit".into()],
            ["{\"answer\":99999999999999999999}".into(), "malformed".into()],
        ] {
            let folder = Folder::new().with("in", "1 1 1 1 1 0 0").with("out", output);
            let ran = capped(100, &folder, "$knights check in out");
            ran.says(1, &reason);
            assert!(ran.stdout.len() < 400);
        }
    }

    #[test]
    #[ignore = "slow"]
    fn the_largest_grids_of_knights_and_guns_are_solved_or_get_a_message() {
        // On a diagonal, every knight has a row of his own.
        let diagonal: String = (0..10_000).map(|at| format!("{at} {at}\n")).collect();
        let folder = Folder::new().with("cave", format!("1\n10000 10000 10000 1\n{diagonal}"));
        capped(512, &folder, "$knights cave").says(0, "10000\n");
        capped(64, &folder, "$knights cave")
            .refuses("line 2, column 1, case 1: there is not enough memory");

        // Two rows of guns and two without are best, as every 4×4 block splits into pairs.
        let empty = "{ echo 10000 10000; yes $(printf %10000s | tr ' ' F) | head -10000; } 2> /dev/null | $guns";
        capped(512, &folder, empty).says(0, "50000000\n");
        capped(64, &folder, empty).refuses("case 1: there is not enough memory");
    }

    #[test]
    fn a_weighted_cut_is_found_or_gets_a_message() {
        // Every cell costs 1, so it is cheapest to guard the castle itself.
        let kingdom = format!("400 400\n{}200 200\n", "1 ".repeat(400 * 400));
        let folder = Folder::new().with("in", kingdom);
        let solve = |megabytes| capped(megabytes, &folder, "$king_of_the_north < in");
        let runs = Vec::from_iter((10..60).map(solve).take_while(|ran| ran.status != 0));
        assert!((5..50).contains(&runs.len()));
        runs.iter().for_each(|ran| ran.refuses("there is not enough memory"));
        solve(60).says(0, "1\n");
    }

    #[test]
    fn an_overview_is_drawn_or_gets_a_message() {
        let folder = Folder::new().with("cave", "1 1400 1400 1 1 700 700");
        let draw = |megabytes| capped(megabytes, &folder, "$knights draw --png cave > png");
        let runs = Vec::from_iter((14..60).step_by(2).map(draw).take_while(|ran| ran.status != 0));
        assert!((1..20).contains(&runs.len()));
        runs.iter().for_each(|ran| ran.refuses("there is not enough memory"));
    }

    #[test]
    #[ignore = "slow"]
    fn what_fits_on_one_core_fits_on_eight() {
        let eight = "#include <string.h>\n\
            int sched_getaffinity(int id, size_t size, char *set) { memset(set, 0, size); *set = -1; return 0; }";
        let folder = Folder::new().with("eight.c", eight);
        let prepare = "cc -shared -fPIC eight.c -o eight.so && $guns gen protectors-20% --size 10000 --seed 1 > map";
        folder.shell(prepare).clean();
        let uncapped = folder.shell("$guns map").clean();
        assert_eq!(capped(512, &folder, "LD_PRELOAD=./eight.so $guns map").clean(), uncapped);
    }
}

#[test]
fn two_hundred_thousand_tiny_cases_of_knights_and_guns_are_answered_in_order() {
    let caves = "2 1 2 1\n0 0 1 0\n1 1 1 0\n0 0\n".repeat(100_000);
    assert!(run("knights", format!("200000\n{caves}")).clean() == "2\n0\n".repeat(100_000));
    let maps = "3 3\nFFF\nFFF\nFFF\n1 1\nP\n".repeat(100_000);
    assert!(run("guns", maps).clean() == "7\n0\n".repeat(100_000));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for writer in [
        "$guns gen --seed 1 --size 2000",
        "$knights gen full --seed 1 --size 2000",
        "$guns gen --seed 1 --size 500 empty | $guns explain --json",
        "yes '1 1 F' 2> /dev/null | $guns",
    ] {
        let ran = Folder::new().shell(&format!("{{ {writer}; echo status $? >&2; }} | head -c 1"));
        assert_eq!(ran.stderr, "status 0\n", "{writer}");
    }
}

#[cfg(target_os = "linux")]
test_each!(a_full_disk_is_an_error);
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error(name: &str) {
    let folder =
        Folder::new().with("in", run(&format!("{name} gen --seed 1 --size 6"), "").clean());
    for arguments in [
        "in",
        "explain in",
        "explain --json in",
        "draw --svg in",
        "draw --png in",
        "validate in",
        "gen --seed 1",
        "--help",
        "--version",
    ] {
        folder
            .shell(&format!("${name} {arguments} > /dev/full"))
            .refuses("cannot write the output");
    }
}
