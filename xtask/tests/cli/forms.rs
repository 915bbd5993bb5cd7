//! Files as people save them give the clean answer.

use crate::common::{fixture, run, Dialogue, Folder};

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect()
}

test_each!(every_form_gives_the_clean_answer_and_the_clean_proof);
fn every_form_gives_the_clean_answer_and_the_clean_proof(name: &str) {
    let sample = format!("{name}/sample{}", if name == "knightmare" { "-2" } else { "" });
    let clean = fixture(&format!("{sample}.in"));
    let explain = format!("{name} explain --json");
    let forms: [(&str, Vec<u8>); 14] = [
        ("CRLF", clean.replace('\n', "\r\n").into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("a byte-order mark", format!("\u{feff}{clean}").into()),
        ("UTF-16", utf16(&clean, u16::to_le_bytes)),
        ("big-endian UTF-16", utf16(&clean, u16::to_be_bytes)),
        ("tabs", clean.replace(' ', "\t").into()),
        ("indents", format!("  {}", clean.replace('\n', "\n\t ")).into()),
        ("trailing spaces", clean.replace('\n', "  \n").into()),
        ("no-break spaces", clean.replace(' ', "\u{a0}").into()),
        ("blank lines", format!("\n{}", clean.replace('\n', "\n\n \n")).into()),
        ("no final newline", clean.trim_end().into()),
        ("a final Ctrl-Z", format!("{clean}\x1a").into()),
        ("a Ctrl-Z for a final newline", format!("{}\x1a", clean.trim_end()).into()),
        ("one line", clean.replace('\n', " ").into()),
    ];
    for (form, bytes) in forms {
        let answer = fixture(&format!("{sample}.out"));
        assert_eq!(run(name, &bytes).clean(), answer, "{name}: {form}");
        let folder = Folder::new().with("input.txt", &bytes);
        assert_eq!(folder.run(name, &["input.txt"], "").clean(), answer, "{name}: {form}");
        assert_eq!(run(&explain, &bytes), run(&explain, &clean), "{name}: {form}");
    }
}

#[test]
fn guns_maps_may_be_lower_case_or_spaced_and_lack_their_end() {
    let clean = fixture("guns/long-augmenting-paths.in");
    let spaced = clean.replace('F', "F ").replace('P', "P\t");
    for text in [clean.to_lowercase(), spaced, clean.replace("\n0 0\n", "")] {
        assert_eq!(run("guns", text).clean(), fixture("guns/long-augmenting-paths.out"));
    }
}

#[test]
fn an_answer_of_knights_or_guns_comes_as_soon_as_its_case_is_complete() {
    let folder = Folder::new();
    let mut knights = Dialogue::new(folder.command("knights"));
    knights.exchange("3\n1 1 1 1\n0 0\n", &["1"]);
    // The start of the next case must not hold an answer back.
    knights.exchange("2 2 0 1\n1 1", &["0"]);
    knights.exchange(" 1 1\n0 0\n", &["1"]);
    let mut guns = Dialogue::new(folder.command("guns"));
    guns.exchange("1 2\nFF\n1", &["2"]);
    guns.exchange(" 1\nP\n0 0\n", &["0"]);
    for mut dialogue in [knights, guns] {
        dialogue.child.stdin = None;
        assert_eq!(dialogue.status(), Some(0));
    }
}

#[test]
fn the_knightmare_player_talks_over_open_pipes_and_exits_by_itself() {
    let folder = Folder::new();
    for (reply, answers) in [("6 3\n", &["4 3"][..]), ("-1 -1\n", &[])] {
        let mut player = Dialogue::new(folder.command("knightmare"));
        player.exchange("6 6\n4 4 2 2\n", &["BLACK"]);
        player.exchange(reply, answers);
        assert_eq!(player.status(), Some(0));
    }
}

/// `script`, from util-linux, lends the command a terminal.
#[test]
#[cfg(target_os = "linux")]
fn a_terminal_gets_a_prompt_colour_and_the_board() {
    let folder =
        Folder::new().with("cave", fixture("knights/sample.in")).with("game", "8 8 2 3 1 8");

    let at_terminal = |typed: &str, command: &str| {
        folder.shell(&format!(
            "printf '{typed}' | TERM=xterm NO_COLOR= script -qec \"{command}\" /dev/null"
        ))
    };
    at_terminal("1 1\\nF\\n0 0\\n", "$guns").says(0, "Waiting for input");
    at_terminal("", "$knights draw cave").says(0, "\x1b[");
    at_terminal("", "$knights draw cave --case 1 --png").says(2, "a PNG is not for a terminal");
    assert!(!at_terminal("", "NO_COLOR=1 $knights draw cave").stdout.contains('\x1b'));
    let game = at_terminal("white\\n9 9\\n4 4\\n", "$knightmare judge game");
    for text in ["Black's target", "leaves the board. Try again", "won: White wins in 1 move"] {
        game.says(0, text);
    }
}

#[test]
fn guns_that_attack_each_other_get_an_answer_and_a_warning() {
    let ran = run("guns", "3 4\nFFFG\nFFFF\nFGFF\n0 0\n");
    assert_eq!((ran.status, &*ran.stdout), (0, "7\n"));
    assert!(ran.stderr.contains("case 1: the given guns at (0, 3) and (2, 1) attack"), "{ran:?}");
}

#[test]
#[cfg(unix)]
fn the_output_is_the_same_however_the_bytes_arrive() {
    let whole = run("guns", "1 2\nFF\nFF\n0 0\n");
    let paused = r"{ printf '1 2\nFF\n'; sleep 0.2; printf 'FF\n0 0\n'; } | $guns";
    assert_eq!(Folder::new().shell(paused), whole);
    for spaces in 32_755..32_770 {
        assert_eq!(run("guns", format!("1{}2\nFF\nFF\n0 0\n", " ".repeat(spaces))), whole);
    }
}

#[test]
fn knightmare_positions_are_told_apart_in_any_layout_and_may_end_as_transcripts() {
    let clean = run("knightmare explain --json", "8 8\n2 3 1 8\n6 6\n4 4 2 2\n").clean();
    assert_eq!(clean.lines().count(), 2);
    for text in [
        "8 8\n2 3\n1 8\n6 6\n4 4\n2 2\n",
        "8 8 2 3 1 8 6 6 4 4 2 2",
        "8 8 2 3 1 8\n6 6 4 4 2 2\n",
        "8 8\n2 3 1 8\n-1 -1\n6 6\n4 4 2 2\n6 3\n-1 -1\n",
    ] {
        assert_eq!(run("knightmare explain --json", text).clean(), clean, "{text:?}");
    }
}
