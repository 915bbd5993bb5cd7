//! The process runner, against programs that hang, flood, crash or leave children behind.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::run::{program, Dialogue, Folder, FOREVER};

/// A child that would outlive its parent, and leaves its number in a file.
const LINGERER: &str = "sleep 1000 & echo $! >> children; wait";

#[track_caller]
fn wait_until(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < FOREVER);
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// A zombie has ended too; it only waits for whoever adopted it.
fn has_ended(process: &str) -> bool {
    match std::fs::read_to_string(format!("/proc/{process}/stat")) {
        Ok(state) => state.contains(") Z "),
        Err(_) => !signal("0", process),
    }
}

fn signal(name: &str, process: &str) -> bool {
    let kill = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).output();
    kill.unwrap().status.success()
}

#[test]
fn a_time_out_leaves_nothing_running() {
    for call in ["knights stress --seed 1", "knightmare judge"] {
        let folder = Folder::new();
        let ran =
            folder.run(call, &["--timeout", "0.3", "--", "sh", "-c", LINGERER], "8 8 2 3 1 8");
        ran.says(1, "time-out");
        wait_until(|| folder.read("children").lines().all(has_ended));
    }
}

#[test]
fn ctrl_c_leaves_nothing_running() {
    let folder = Folder::new().with("children", "");
    let mut command = folder.command("guns stress --timeout 1000 --");
    command.args(["sh", "-c", LINGERER]);
    let stress = Dialogue::new(command);
    wait_until(|| folder.read("children").ends_with('\n'));
    assert!(signal("INT", &stress.child.id().to_string()));
    assert_eq!(stress.status(), Some(130));
    wait_until(|| folder.read("children").lines().all(has_ended));
}

#[test]
fn floods_and_crashes_get_a_verdict() {
    for [script, verdict] in [
        ["yes", "wrong answer: the output does not end"],
        ["yes | tr -d '\\n'", "wrong answer: the output does not end"],
        ["true", "wrong answer: case 1: the output ends before this case"],
        ["kill -KILL $$", "crash: it ended with signal: 9"],
        ["yes | head -c 3000000 >&2; echo last words >&2; exit 1", "  last words\n"],
    ] {
        Folder::new()
            .run("guns stress --seed 1 --timeout 60 --", &["sh", "-c", script], "")
            .says(1, verdict);
    }
}

#[test]
fn a_hang_is_shrunk_to_its_cause() {
    let folder = Folder::new();
    let script =
        ["sh", "-c", "cat > in; grep -q GG in && sleep 1000; exec \"$0\" in", program("guns")];
    folder.run("guns stress --seed 1 --", &script, "").says(1, "time-out: no end after 3s");
    assert_eq!(folder.read("guns-failure-1.in"), "1 2\nGG\n0 0\n");
}

#[test]
fn a_child_that_holds_the_pipe_does_not_fail_a_right_solution() {
    let script = ["sh", "-c", "sleep 1000 & exec \"$0\"", program("guns")];
    Folder::new().run("guns stress --seed 1 --timeout 60 --", &script, "").says(0, "ok: ");
}

#[test]
fn a_command_that_cannot_start_is_a_usage_error() {
    let folder = Folder::new();
    for call in [
        "knights stress --seed 1",
        "guns stress --seed 1",
        "knightmare stress --seed 1",
        "knightmare judge",
    ] {
        folder.run(call, &["--", "./missing"], "8 8 2 3 1 8").refuses("cannot start \"./missing\"");
        folder.run(call, &["--", "echo 1; echo 2"], "8 8 2 3 1 8").refuses("give each word");
    }
}
