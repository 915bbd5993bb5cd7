//! Starting, waiting for and killing processes on Unix.

use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

use nix::sys::resource::{
    getrlimit, getrusage, rlim_t, setrlimit, Resource, UsageWho, RLIM_INFINITY,
};
use nix::sys::signal::{kill, killpg, raise, Signal};
use nix::sys::time::TimeValLike;
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use wait4::{ResUse, Wait4};

use super::descendants::{self, Descendant, HAS_INHERITED_CHILDREN};
use super::usage::{Exit, Limits, Usage};

pub const PYTHON: &str = "python3";
pub const CAN_MEASURE: bool = true;

/// A shell that kills the solution if we are killed without a chance to do so. Each line of its
/// input lists the processes to kill, and it acts on the last line when the input ends.
static WATCHDOG: LazyLock<Option<Child>> = LazyLock::new(|| {
    let script = r#"while read -r line; do ids=$line; done; [ -z "$ids" ] || kill -s KILL -- $ids"#;
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).process_group(0).current_dir("/");
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()
});

/// The processes of the solution that `leader` started as.
pub fn descendants(leader: u32) -> Vec<Descendant> {
    descendants::descendants(leader, WATCHDOG.as_ref().map(Child::id))
}

/// Sets what the watchdog kills: a process group, and some processes.
pub fn guard(group: Option<u32>, others: &[u32]) {
    let ids =
        group.iter().map(|id| format!("-{id} ")).chain(others.iter().map(|id| format!("{id} ")));
    if let Some(mut input) = WATCHDOG.as_ref().and_then(|shell| shell.stdin.as_ref()) {
        let _ = input.write_all((String::from_iter(ids) + "\n").as_bytes());
    }
}

/// Starts `command` in a process group of its own, with limits on its stack and on each file.
pub fn spawn(command: &mut Command, limits: Limits) -> io::Result<Child> {
    LazyLock::force(&HAS_INHERITED_CHILDREN);
    LazyLock::force(&WATCHDOG);
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    // Every thread reserves as much as a finite stack limit, which `ulimit -v` would soon refuse.
    let is_capped = |resource| getrlimit(resource).is_ok_and(|(limit, _)| limit != RLIM_INFINITY);
    let stack = if !limits.has_large_stack {
        getrlimit(Resource::RLIMIT_STACK)?.0
    } else if is_capped(Resource::RLIMIT_AS) || is_capped(Resource::RLIMIT_DATA) {
        RLIM_INFINITY
    } else {
        limits.bytes() as _
    };
    // One byte more than the limit can be written, which shows that it was passed.
    let file_size = getrlimit(Resource::RLIMIT_FSIZE)?.0.min((limits.file_bytes() + 1) as _);
    let spawn = || command.process_group(0).spawn();
    with_limit(Resource::RLIMIT_STACK, stack, || {
        with_limit(Resource::RLIMIT_FSIZE, file_size, spawn)
    })
}

/// A child inherits our own limits, so one is changed for as long as `spawn` takes.
fn with_limit(
    resource: Resource,
    limit: rlim_t,
    spawn: impl FnOnce() -> io::Result<Child>,
) -> io::Result<Child> {
    let (ours, hard) = getrlimit(resource)?;
    let _ = setrlimit(resource, hard.min(limit), hard);
    let child = spawn();
    let _ = setrlimit(resource, ours, hard);
    child
}

/// Whether the system ended a process, or the last command of a shell, for the size of a file.
pub fn wrote_too_much(status: ExitStatus) -> bool {
    let signal = Signal::SIGXFSZ as i32;
    status.signal() == Some(signal) || status.code() == Some(128 + signal)
}

pub fn stack_can_reach(bytes: u64) -> bool {
    getrlimit(Resource::RLIMIT_STACK).is_ok_and(|(_, hard)| hard >= bytes as _)
}

/// The stack is sized when a program starts, so the linker needs no flag for it.
pub fn stack_linker_flag(_: u64) -> Option<String> {
    None
}

pub fn rust_stack_flag(_: u64) -> Option<String> {
    None
}

pub fn wait(mut leader: Child) -> io::Result<Exit> {
    let ResUse { status, rusage } = loop {
        match leader.wait4() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            ended => break ended?,
        }
    };
    Ok(Exit { status, usage: Usage { cpu: rusage.utime + rusage.stime, bytes: rusage.maxrss } })
}

/// The CPU time of all the children that we have ever waited for.
pub fn reaped_cpu() -> Duration {
    let total = getrusage(UsageWho::RUSAGE_CHILDREN).map(|it| it.user_time() + it.system_time());
    Duration::from_micros(total.map_or(0, |time| time.num_microseconds() as u64))
}

fn send(group: u32, signal: Signal) {
    let _ = killpg(Pid::from_raw(group as i32), signal);
    descendants(group).iter().for_each(|it| _ = kill(Pid::from_raw(it.id as i32), signal));
}

pub fn kill_group(group: u32) {
    let _ = killpg(Pid::from_raw(group as i32), Signal::SIGKILL);
    // The leader may have moved to another group.
    if Descendant::read(group).is_some_and(|leader| leader.parent == std::process::id()) {
        let _ = kill(Pid::from_raw(group as i32), Signal::SIGKILL);
    }
}

/// Kills and waits for every descendant. It repeats, because one may be starting another.
pub fn kill_descendants(leader: u32) {
    let can_kill = |id: &Pid| kill(*id, Signal::SIGKILL).is_ok();
    loop {
        let ids = descendants(leader).into_iter().map(|it| Pid::from_raw(it.id as i32));
        let killed = Vec::from_iter(ids.filter(can_kill));
        if killed.is_empty() {
            return;
        }
        // Parents come first, so each process has become our child when we wait for it.
        killed.into_iter().for_each(|id| _ = waitpid(id, None));
    }
}

/// Stops the solution and then us, as Ctrl-Z asks. It returns after `fg`.
pub fn suspend(group: u32) {
    send(group, Signal::SIGSTOP);
    let _ = raise(Signal::SIGSTOP);
    send(group, Signal::SIGCONT);
}

/// Whether `path`, which starts with the bytes `start`, is a script or a binary.
pub fn is_program(_: &Path, start: &[u8]) -> bool {
    let formats: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    formats.iter().any(|magic| start.starts_with(magic))
}
