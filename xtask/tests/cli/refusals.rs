//! Anything ambiguous is refused with its line and cause, and never answered.

use crate::run::{run, Folder};

/// Each row is an input, the answers to its earlier cases, and a part of the message.
#[track_caller]
fn assert_refused(name: &str, rows: &[[&str; 3]]) {
    for [input, answers, cause] in rows {
        let ran = run(name, input);
        ran.refuses(cause);
        assert!(ran.stderr.starts_with(&format!("{name}: line ")), "{ran:?}");
        assert_eq!(ran.stdout, *answers, "{input:?}");
    }
}

#[test]
fn knights() {
    assert_refused("knights", &[
        ["", "", "line 1, column 1: expected the number of cases next, found the end"],
        ["Sample input\n1\n1 1 0 1\n", "", "line 1, column 1: expected the number of cases, found \"Sample\""],
        ["2\n1 1 1 1\n0 0\n", "1\n", "case 2: expected 2 cases, but the input ends after 1"],
        ["1\n1 1 1 1\n0 0\n1 1 0 1\n", "1\n", "line 4, column 1, case 2: expected no more cases"],
        ["1\n3 3 1 1\n0 0 1 1\n", "", "line 3, column 5, case 1: expected nothing after the last case"],
        ["1\n3 3 2 1\n0 0\n", "", "line 3, column 3, case 1: expected a knight's column next"],
        ["2\n1 1 0 1\n3 3 1 1\n-1 0\n", "0\n", "line 4, column 1, case 2: expected a knight's column, found \"-1\", which is negative"],
        ["1\n3 3 1 1.5\n0 0\n", "", "found \"1.5\", which is not a whole number"],
        ["1\n3 3 1 18446744073709551616\n0 0\n", "", "does not fit in 64 bits"],
        ["1\n3 3 2 1\n1 1 3 3\n", "", "line 3, column 5, case 1: expected a knight in the cave of 3 columns and 3 rows, found (3, 3); coordinates count from 0"],
        ["1\n2 5 1 1\n4 0\n", "", "found (4, 0); are x and y swapped?"],
        ["3 3 5 1\n0 1 1 0 1 1 1 2 2 1\n", "", "the number of cases is missing"],
        ["3 4 5 2\n0 2 1 1 1 2 2 2 1 3\n", "", "the number of cases is missing"],
        ["1\n0 0 1 1\n0 0\n", "", "expected a knight in the cave of 0 columns"],
        ["1\n3 3 1 1\n\x1b[2J 0\n", "", r#"found "\u{1b}[2J""#],
        ["1\n10001 10000 0 1\n", "", "line 2, column 7, case 1: a grid of 10001 columns and 10000 rows is too large"],
    ]);
}

#[test]
fn a_hint_is_given_only_if_it_fits_every_knight() {
    let ran = run("knights", "1\n3 3 2 1\n0 1 3 3\n");
    assert!(ran.stderr.ends_with("found (3, 3)\n"), "{ran:?}");
}

#[test]
fn guns() {
    assert_refused(
        "guns",
        &[
            ["", "", "expected the number of rows next, found the end"],
            [
                "Map 1\n1 1\nF\n0 0\n",
                "",
                "line 1, column 1, case 1: expected the number of rows, found \"Map\"",
            ],
            [
                "1 1\nF\n2 3\nFFF\nFF\n0 0\n",
                "1\n",
                "line 5, column 3, case 2: expected 3 letters in row 2, found 2",
            ],
            [
                "2 2\nFF\nFFFFF\n0 0\n",
                "",
                "line 3, column 3, case 1: expected 2 letters in row 2, found 5",
            ],
            [
                "2 3\nFF\nFFFF\n0 0\n",
                "",
                "line 2, column 3, case 1: expected 3 letters in row 1, found 2",
            ],
            ["2 3\nFF\nFF\nFF\n0 0\n", "", "found 2; are rows and columns swapped?"],
            ["3 2\nFFF\nFFF\n0 0\n", "", "found 3; are rows and columns swapped?"],
            ["2 1\nF F\n0 0\n", "", "found 2; are rows and columns swapped?"],
            [
                "1 2\nFF\nFF\n0 0\n",
                "2\n",
                "line 3, column 1, case 2: expected the number of rows, found \"FF\"; does the previous map have too many rows?",
            ],
            [
                "2 2\nFF\n0 0\n",
                "",
                "line 3, column 1, case 1: expected F, G or P in row 2 of 2, found \"0\"",
            ],
            ["2 2\nFF\n", "", "expected row 2 of 2, found the end of the input"],
            [
                "1 3\nF.F\n0 0\n",
                "",
                "line 2, column 2, case 1: expected F, G or P in row 1 of 1, found \".F\"",
            ],
            ["1 2\nFF;\n0 0\n", "", "expected the end of row 1 of 1, found \";\""],
            ["0 3\n0 0\n", "", "expected two sides from 1 on"],
            ["-1 3\n", "", "which is negative"],
            [
                "1 1\nF\n0 0\n1 1\nF\n",
                "1\n",
                "line 4, column 1, case 2: expected nothing after the final `0 0`",
            ],
            ["100000 100000\n", "", "too large"],
        ],
    );
}

#[test]
fn knightmare() {
    assert_refused("knightmare", &[
        ["", "", "expected the numbers of rows and columns next"],
        ["7 8\n1 1 2 2\n", "", "line 1, column 1, case 1: expected two even sides from 6 to 1000, found 7 8"],
        ["1002 8\n1 1 2 2\n", "", "expected two even sides"],
        ["8 8\n0 1 2 2\n", "", "line 2, column 1, case 1: expected a square within 8 rows and 8 columns, found 0 1; coordinates count from 1"],
        ["6 10\n1 1 9 2\n", "", "are x and y swapped?"],
        ["8 8\n2 2 2 2\n", "", "expected two different starts"],
        ["8 8\n1 1 5 4\n", "", "expected Black to start off its own target"],
        ["6 6\n4 4 2 2\n", "BLACK\n", "expected the opponent's move or `-1 -1` next, found the end"],
        ["6 6\n4 4 2 2\n4 5\n", "BLACK\n", "line 3, column 1, case 1: expected a legal move of White's knight from (4, 4), found 4 5"],
        ["6 6\n4 4 2 2\n-1 3\n", "BLACK\n", "found \"3\""],
    ]);
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for name in ["knights", "guns", "knightmare"] {
        Folder::new().run(name, &["missing.txt"], "").refuses("cannot read \"missing.txt\"");
        Folder::new().run(name, &["."], "").refuses("it is a folder");
    }
}

#[test]
fn validate_forgives_nothing() {
    let too_many_cells =
        format!("700 700\n{}1 1\nF\n0 0\n", format!("{}\n", "F".repeat(700)).repeat(700));
    for [name, input, cause] in [
        ["knights", "31\n", "line 1, column 1: expected the number of cases from 1 to 30"],
        [
            "knights",
            "1\n51 1 0 1\n\n",
            "line 2, column 1, case 1: expected the number of columns from 0 to 50",
        ],
        ["knights", "1\n1 1 1 5\n0 0\n", "expected the capacity C from 0 to 4"],
        [
            "knights",
            "1\n2 2 2 1\n0 1 0 1\n",
            "line 3, column 7, case 1: two knights start at (0, 1)",
        ],
        ["knights", "1\n2 2 2 1\n0 1\n1 1\n", "expected all 2 knights on one line, found only 1"],
        ["knights", "1\n2 2 1 1\n0  1\n", "found an extra space"],
        ["knights", "1\n2 2 1 1\n00 1\n", "found \"00\""],
        ["knights", "1\r\n1 1 0 1\r\n", "line 1, column 2: found a carriage return"],
        ["knights", "1\n2 2 1 1\n0 1", "no newline at the end"],
        ["guns", "1 1\nF\n", "line 3, column 1, case 2: expected a line `M N`, or the final `0 0`"],
        ["guns", "1 1\nf\n0 0\n", "line 2, column 1, case 1: expected letter 1 of 1"],
        ["guns", "1 701\n", "expected the number of columns from 1 to 700"],
        [
            "guns",
            "3 3\nFFG\nFFF\nGFF\n0 0\n",
            "line 4, column 1, case 1: the guns at (0, 2) and (2, 0) attack",
        ],
        ["guns", &too_many_cells, "line 702, column 3, case 2: the maps so far have 490001 cells"],
        ["knightmare", "6 7\n1 1 2 2\n", "line 1, column 1, case 1: expected two even sides"],
        [
            "knightmare",
            "6 6\n3 3 2 2\n",
            "line 2, column 1, case 1: expected White to start off its own target",
        ],
        ["knightmare", "6 6 1 1 2 2\n", "expected the end of the line"],
    ] {
        run(&format!("{name} validate"), input).refuses(cause);
    }
}
