//! The process runner, against programs that hang, flood, crash or leave children behind.

use std::process::Command;

use crate::common::{fixture, program, wait_until, Dialogue, Folder};

/// A child that would outlive its parent, and leaves its number in a file.
const LINGERER: &str = "sleep 1000 & echo $! >> children; wait";

/// Whether it is in `state`, as `ps` names that. One that is gone counts as a zombie.
fn is_in(state: char, process: &str) -> bool {
    match std::fs::read_to_string(format!("/proc/{process}/stat")) {
        Ok(stat) => stat.contains(&format!(") {state} ")),
        Err(_) => {
            let ps = Command::new("ps").args(["-o", "stat=", "-p", process]).output();
            let shown = ps.map_or(String::new(), |ps| String::from_utf8_lossy(&ps.stdout).into());
            shown.trim().chars().next().unwrap_or('Z') == state
        }
    }
}

/// A zombie has ended too; it only waits for whoever adopted it.
fn has_ended(process: &str) -> bool {
    is_in('Z', process)
}

fn signal(name: &str, process: &str) -> bool {
    let kill = Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).output();
    kill.unwrap().status.success()
}

#[test]
fn a_time_out_leaves_nothing_running() {
    for call in ["knights grade --group c1", "knightmare judge"] {
        let folder = Folder::new();
        let ran =
            folder.run(call, &["--timeout", "0.03", "--", "sh", "-c", LINGERER], "8 8 2 3 1 8");
        ran.says(1, "time-out");
        wait_until(|| folder.read("children").lines().all(has_ended));
    }
}

/// Starts `call` on a script, and waits for the first line that the script writes to `children`.
fn start(folder: &Folder, call: &str, script: &str) -> (Dialogue, String) {
    let mut command = folder.command(call);
    command.args(["--timeout", "1000", "--", "sh", "-c", script]).env("TMPDIR", folder.path(""));
    let running = Dialogue::new(command);
    wait_until(|| folder.read("children").ends_with('\n'));
    let id = running.child.id().to_string();
    (running, id)
}

#[test]
fn the_solution_stops_goes_on_and_ends_with_us() {
    for (call, last) in
        itertools::iproduct!(["guns stress", "knightmare judge game"], ["INT", "QUIT"])
    {
        let folder = Folder::new().with("children", "").with("game", "8 8 2 3 1 8");
        let (running, id) = start(&folder, call, LINGERER);
        let child = folder.read("children");
        for (name, state) in [("TSTP", 'T'), ("CONT", 'S')] {
            assert!(signal(name, &id));
            wait_until(|| is_in(state, child.trim()) && is_in('T', &id) == (state == 'T'));
        }
        assert!(signal(last, &id));
        assert_eq!(running.status(), Some(130));
        wait_until(|| has_ended(child.trim()));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_descendant_in_another_session_is_measured_and_killed() {
    let folder = Folder::new();
    let script = "(setsid sh -c 'echo $$ >> children; while :; do :; done' &); sleep 1000";
    let ran = folder.run("guns grade --group small --timeout 0.3 --", &["sh", "-c", script], "");
    ran.says(1, "more than 300ms of CPU time");
    assert!(folder.read("children").lines().all(has_ended));
}

#[test]
fn the_solution_ends_even_if_we_are_killed() {
    let folder = Folder::new().with("children", "");
    let (running, id) =
        start(&folder, "guns grade", "sleep 0.1; echo $$ >> children; while :; do :; done");
    assert!(signal("KILL", &id) && running.status().is_none());
    wait_until(|| has_ended(folder.read("children").trim()));
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let script = r#"nohup "$knights" stress --seed 1 -- sh -c 'kill -HUP $PPID; exit 3'"#;
    Folder::new().shell(script).says(1, "crash: it ended with exit status: 3");
}

#[test]
fn a_failure_is_on_disk_at_once_and_ctrl_c_ends_the_shrinking() {
    // It is wrong twice, and then hangs on the first step of shrinking.
    let script =
        "echo >> runs; [ $(wc -l < runs) -gt 2 ] && echo $$ >> children && while :; do :; done";
    let folder = Folder::new().with("children", "");
    let (mut running, id) = start(&folder, "guns stress --seed 1", &format!("{script}; exit 0"));
    let first = folder.read("guns-failure-1.in");
    assert_eq!(
        [&first, &folder.read("guns-failure-1.out")],
        [&fixture("guns/sample.in"), &fixture("guns/sample.out")]
    );
    assert!(signal("INT", &id));
    let verdict = running.line();
    assert!(verdict.starts_with("wrong answer: case 1"), "{verdict}");
    running.exchange("", &["Shrinking was cut short, so a smaller input may fail too."]);
    assert_eq!(running.child.wait().unwrap().code(), Some(1));
    assert_eq!(folder.read("guns-failure-1.in"), first);
}

#[test]
fn floods_and_crashes_get_a_verdict() {
    let noisy =
        "printf 'the\\tcause\\n' >&2; yes | head -c 100000 >&2; echo last words >&2; exit 1";
    for [script, verdict] in [
        ["yes", "wrong answer: it wrote more than 1 MiB"],
        ["yes | tr -d '\\n' | head -c 2000000", "wrong answer: it wrote more than 1 MiB"],
        ["$guns > output.txt", "with freopen?"],
        ["kill -KILL $$", "crash: it ended with signal: 9"],
        [noisy, "  last words\n"],
        [noisy, "  the    cause\n"],
    ] {
        Folder::new()
            .run("guns grade --group small --", &["sh", "-c", script], "")
            .says(1, verdict);
    }
}

#[test]
fn a_hang_is_shrunk_to_its_cause() {
    let folder = Folder::new();
    let script = "cat > in; grep -q GG in && sleep 1000; exec $guns in";
    let ran = folder.run("guns stress --seed 1 --timeout 0.1 --", &["sh", "-c", script], "");
    ran.says(1, "time-out: it waited for 300ms");
    assert_eq!(folder.read("guns-failure-1.in"), "1 2\nGG\n0 0\n");
}

#[test]
fn a_child_that_holds_the_pipe_does_not_fail_a_right_solution() {
    let script = ["sh", "-c", "sleep 1000 & exec \"$0\"", program("guns")];
    Folder::new().run("guns grade --group small --", &script, "").says(0, "Score: 40 of 40");
}

#[test]
fn the_hint_for_a_program_that_does_not_run_names_the_cause() {
    let folder = Folder::new()
        .with_script("crlf", "#!/usr/bin/env sh\r\nexit 0\r\n")
        .with_script("my solution", "#!/no/such/shell\n")
        .with_script("test", "#!/bin/sh\nexec $guns\n")
        .with("plain", "#!/bin/sh\n");
    let grade = |words: &[&str]| folder.run("guns grade --group small", words, "");
    grade(&["crlf"]).refuses("its first line ends in CRLF");
    grade(&["--", "./my solution"]).refuses("not its interpreter \"/no/such/shell\"");
    grade(&["plain"]).refuses("chmod +x");
    grade(&["--", "test"]).says(1, "put `./` before it");
    grade(&["test"]).says(0, "Score: 40 of 40");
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
