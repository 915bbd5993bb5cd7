//! Problem packages, built and run as a judge would, but without problemtools.

use std::fs;

use xtask::export::{programs, write, Entry};
use xtask::folder::files;
use xtask::workspace::Problem;

use crate::common::{fixture, Folder};

/// The validators of `problem` under `package`, built by their own scripts.
fn built(problem: &Problem) -> Folder {
    let folder = Folder::new();
    write(&programs::validators(problem).unwrap(), &folder.path("package")).unwrap();
    let build = "export TMPDIR=/no/such/folder; for it in package/*/*; do (cd $it && test -x build && sh build) || exit; done";
    folder.shell(build).clean();
    folder
}

fn assert_validates(folder: &Folder, good: &str, bad: &str, cause: &str) {
    let validate = |input: &str| {
        fs::write(folder.path("in"), input).unwrap();
        folder.shell("package/input_validators/rules/run < in")
    };
    assert_eq!(validate(&fixture(good)).status, 42);
    let refused = validate(bad);
    assert!(refused.status == 43 && refused.stderr.contains(cause), "{refused:?}");
}

#[test]
#[ignore = "slow"]
fn the_validator_of_knights_tells_good_from_bad() {
    assert_validates(
        &built(&Problem::named("knights").unwrap()),
        "knights/sample.in",
        "1\n2 2 2 1\n0 0\n1 1\n",
        "one line",
    );
}

#[test]
#[ignore = "slow"]
fn the_validator_of_guns_tells_good_from_bad() {
    let bad = "3 3\nGFF\nFFF\nFFG\n0 0\n";
    assert_validates(
        &built(&Problem::named("guns").unwrap()),
        "guns/sample.in",
        bad,
        "attack each other",
    );
}

#[test]
#[ignore = "slow"]
fn the_validators_of_knightmare_tell_good_from_bad() {
    let folder = built(&Problem::named("knightmare").unwrap())
        .with("game", "8 8\n2 3 1 8\n")
        .with("trap", "8 8\n1 2 3 5\n");
    assert_validates(&folder, "knightmare/sample-2.in", &folder.read("game").repeat(2), "one game");
    let folder = folder.with("reacting", "6 8\n4 3 4 5\ndefence sacrifice\n");
    folder.shell("mkfifo pipe").clean();
    for (game, player, status, message) in [
        ("trap", "$knightmare", 42, "won: "),
        ("trap", "$textbook knightmare never-blocks", 43, "threw the win away"),
        ("game", "{ echo WHITE 4 4; cat > heard; }", 42, "won: "),
        ("game", "echo WHITE 4 4 junk", 42, "won: "),
        ("game", "echo WHITE 9 9", 43, "illegal move"),
        ("reacting", "$textbook knightmare captures-by-accident", 43, "lost: White wins in 4"),
        ("game", "true", 43, "the end of the output"),
    ] {
        let referee = format!("package/output_validators/referee/run {game} answer ./");
        let ran = folder.shell(&format!("{player} < pipe | {referee} > pipe"));
        let said = folder.read("judgemessage.txt");
        assert!(ran.status == status && said.contains(message), "{player}: {ran:?} {said}");
    }
}

#[test]
fn a_package_is_written_whole_or_not_at_all() {
    let entry = |path: &str| Entry { path: path.into(), text: "text".into() };
    let folder = Folder::new().with("mine", "kept");
    for taken in ["", "mine"] {
        let refusal = write(&[entry("mine")], &folder.path(taken)).unwrap_err();
        assert!(refusal.to_string().contains("is not an empty folder"));
    }
    // The second file cannot be written, as the first is in the place of its folder.
    assert!(write(&[entry("a/b"), entry("a/b/c")], &folder.path("new/package")).is_err());
    assert_eq!(files(&folder.path("")).unwrap(), [folder.path("mine")]);
    assert_eq!(folder.read("mine"), "kept");
}
