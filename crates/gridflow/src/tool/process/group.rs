//! A child and all that it starts. Outside Unix the group is just the child, and the console
//! hands Ctrl-C to it.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use super::cleanup::cleanup;
use super::usage::Usage;

pub struct Pipes {
    pub input: ChildStdin,
    pub output: ChildStdout,
    pub errors: ChildStderr,
}

#[derive(Clone, Copy)]
pub struct End {
    pub status: ExitStatus,
    pub usage: Usage,
}

pub struct Group {
    id: u32,
    /// Waits for the leader. It is taken when the group is ended.
    waiter: Option<JoinHandle<()>>,
    end: Arc<OnceLock<End>>,
}

impl Group {
    /// Starts `command` with a stack that may grow to `stack` bytes.
    pub fn spawn(command: &mut Command, stack: u64) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        // The lock keeps a signal from arriving between the start and its registration.
        let mut cleanup = cleanup();
        let mut leader = system::spawn(command, stack)?;
        let id = leader.id();
        cleanup.groups.push(id);
        drop(cleanup);

        let pipes = (leader.stdin.take(), leader.stdout.take(), leader.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all are piped")
        };
        let mut group = Self { id, waiter: None, end: Arc::default() };
        let end = Arc::clone(&group.end);
        let wait = move || _ = system::wait(leader).map(|ended| end.set(ended));
        group.waiter = Some(thread::Builder::new().stack_size(128 << 10).spawn(wait)?);
        Ok((group, Pipes { input, output, errors }))
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// How the leader ended, if it has. The rest of the group then ends too.
    pub fn ended(&mut self) -> Option<End> {
        self.end.get().copied().and_then(|_| self.end())
    }

    pub fn end(&mut self) -> Option<End> {
        if let Some(waiter) = self.waiter.take() {
            system::kill(self.id);
            cleanup().groups.retain(|&id| id != self.id);
            let _ = waiter.join();
        }
        self.end.get().copied()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

pub use system::stack_can_reach;

#[cfg(unix)]
mod system {
    use nix::sys::resource::{getrlimit, setrlimit, Resource::RLIMIT_STACK};
    use nix::sys::signal::Signal;
    use wait4::{ResUse, Wait4};

    use super::super::signals;
    use super::{io, Child, Command, End, Usage};

    pub fn spawn(command: &mut Command, stack: u64) -> io::Result<Child> {
        signals::watch();
        std::os::unix::process::CommandExt::process_group(command, 0);
        // A child inherits our own limit, so that is raised for a moment.
        let (ours, most) = getrlimit(RLIMIT_STACK)?;
        let _ = setrlimit(RLIMIT_STACK, most.min(stack as _), most);
        let leader = command.spawn();
        let _ = setrlimit(RLIMIT_STACK, ours, most);
        leader
    }

    pub fn stack_can_reach(bytes: u64) -> bool {
        getrlimit(RLIMIT_STACK).is_ok_and(|(_, most)| most >= bytes as _)
    }

    pub fn wait(mut leader: Child) -> io::Result<End> {
        let ResUse { status, rusage } = loop {
            match leader.wait4() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                ended => break ended?,
            }
        };
        Ok(End { status, usage: Usage { cpu: rusage.utime + rusage.stime, bytes: rusage.maxrss } })
    }

    pub fn kill(group: u32) {
        signals::send(group, Signal::SIGKILL);
    }
}

#[cfg(not(unix))]
mod system {
    use super::{cleanup, io, Child, Command, End, Usage};

    pub fn spawn(command: &mut Command, _: u64) -> io::Result<Child> {
        command.spawn()
    }

    pub fn stack_can_reach(_: u64) -> bool {
        false
    }

    /// Only this thread has the child, so it is also the one that ends it.
    pub fn wait(mut leader: Child) -> io::Result<End> {
        while leader.try_wait()?.is_none() && cleanup().groups.contains(&leader.id()) {
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        let _ = leader.kill();
        Ok(End { status: leader.wait()?, usage: Usage::default() })
    }

    pub fn kill(_: u32) {}
}
