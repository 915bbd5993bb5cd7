//! What the tests share: they run a binary in a folder of its own, and look at what it says.

pub mod compile;

use std::fmt::Debug;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use itertools::Itertools;
use temp_dir::TempDir;
use xtask::diff::compare;
use xtask::test::PENDING_FOLDER;
use xtask::workspace::{root, Problem, Programs};

/// Only a hang takes this long. Grading a large class on a busy machine takes minutes.
pub const FOREVER: Duration = Duration::from_secs(900);

pub fn problems() -> Vec<Problem> {
    Problem::all().unwrap()
}

pub fn program(name: &str) -> &'static str {
    Programs::debug().unwrap().find(name).and_then(|path| path.to_str()).unwrap()
}

#[track_caller]
pub fn wait_until(is_done: impl Fn() -> bool) {
    let start = std::time::Instant::now();
    while !is_done() {
        assert!(start.elapsed() < FOREVER);
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(root().join("fixtures").join(name)).unwrap()
}

/// Compares a page or a figure of the docs with what it should be. `cargo xtask test` reports a
/// difference as it does for a snapshot.
pub fn assert_is_current(path: &str, contents: impl AsRef<[u8]>) {
    let old = fs::read(root().join(path)).unwrap_or_default();
    let Err(diff) = compare(&old, contents.as_ref()) else { return };
    let Some(pending) = std::env::var_os(PENDING_FOLDER) else { panic!("{path}: {diff}") };
    let stored = Path::new(&pending).join(path);
    fs::create_dir_all(stored.parent().unwrap()).unwrap();
    fs::write(stored, contents).unwrap();
}

/// Runs `check` on every item even if some fail, so that one run shows them all.
#[track_caller]
pub fn for_each<T: Debug>(items: impl IntoIterator<Item = T>, check: impl Fn(&T)) {
    let fails =
        |item: &T| std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(item))).is_err();
    let failed = items.into_iter().filter(fails).collect_vec();
    assert!(failed.is_empty(), "these failed: {failed:#?}");
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    /// Its standard output, if it succeeded in silence.
    #[track_caller]
    pub fn clean(self) -> String {
        assert!(self.status == 0 && self.stderr.is_empty(), "{self:?}");
        self.stdout
    }

    /// Checks the status, and that standard output has `text`.
    #[track_caller]
    pub fn says(&self, status: i32, text: &str) {
        assert!(self.status == status && self.stdout.contains(text), "wanted {text:?}: {self:#?}");
    }

    /// Checks for status 2 and one short, printable line that has `cause`.
    #[track_caller]
    pub fn refuses(&self, cause: &str) {
        let message = self.stderr.trim_end();
        let is_tidy = message.len() < 300 && !message.contains(char::is_control);
        assert!(
            self.status == 2 && is_tidy && message.contains(cause),
            "wanted {cause:?}: {self:#?}"
        );
    }
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        let contents = contents.as_ref();
        let expanded = str::from_utf8(contents).ok().map(expand);
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), expanded.as_ref().map_or(contents, String::as_bytes)).unwrap();
        self
    }

    #[cfg(unix)]
    pub fn with_script(self, name: &str, text: &str) -> Self {
        use std::os::unix::fs::PermissionsExt;
        // A shell writes it. A file that we had open could still be open in another test's child.
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", "printf %s \"$1\" > \"$0\""]).arg(self.path(name)).arg(expand(text));
        assert!(shell.status().unwrap().success());
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs the words of `call`, of which the first is a binary of ours, and then `more`.
    pub fn run(&self, call: &str, more: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let mut command = self.command(call);
        command.args(more.iter().map(|word| expand(word)));
        finish(command, input.as_ref())
    }

    pub fn command(&self, call: &str) -> Command {
        let mut words = call.split_whitespace();
        let mut command = Command::new(program(words.next().unwrap()));
        command.args(words).current_dir(self.0.path());
        command
    }

    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Ran {
        let mut command = Command::new("sh");
        command.args(["-c", &expand(script)]).current_dir(self.0.path());
        finish(command, b"")
    }
}

/// In any file, argument or script, `$knights` and so on stand for the paths of our binaries.
pub fn expand(text: &str) -> String {
    let names = ["knights", "guns", "knightmare", "textbook", "king_of_the_north"].into_iter();
    // A program is built when it is first asked for, so only those that are named are looked up.
    let named = names.filter(|name| text.contains(&format!("${name}")));
    named.fold(text.into(), |text, name| text.replace(&format!("${name}"), program(name)))
}

fn finish(command: Command, input: &[u8]) -> Ran {
    let output = assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .timeout(FOREVER)
        .output()
        .unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().expect("no signal and no hang"), stdout, stderr }
}

pub fn run(call: &str, input: impl AsRef<[u8]>) -> Ran {
    Folder::new().run(call, &[], input)
}

/// A running binary whose pipes stay open.
pub struct Dialogue {
    pub child: Child,
    lines: mpsc::Receiver<String>,
}

impl Dialogue {
    pub fn new(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    #[track_caller]
    pub fn exchange(&mut self, said: &str, answers: &[&str]) {
        self.child.stdin.as_mut().unwrap().write_all(said.as_bytes()).unwrap();
        for answer in answers {
            assert_eq!(self.lines.recv_timeout(FOREVER).as_deref(), Ok(*answer));
        }
    }

    pub fn line(&self) -> String {
        self.lines.recv_timeout(FOREVER).unwrap()
    }

    /// The status with which it exits by itself, without another word.
    #[track_caller]
    pub fn status(mut self) -> Option<i32> {
        assert_eq!(self.lines.recv_timeout(FOREVER), Err(mpsc::RecvTimeoutError::Disconnected));
        self.child.wait().unwrap().code()
    }
}
