//! A child and all that it starts. Only this module knows of Unix; elsewhere the group is just
//! the child, and the console hands Ctrl-C to it.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// The exit status of a shell's command after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// The leaders of the groups that have not been ended.
fn running() -> MutexGuard<'static, Vec<u32>> {
    static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Group {
    pub leader: Child,
    is_ended: bool,
}

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            let _ = ctrlc::set_handler(|| {
                // Holding the lock keeps new groups from starting before we are gone.
                let running = running();
                running.iter().copied().for_each(kill_group);
                std::process::exit(INTERRUPTED);
            });
        });
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        let mut running = running();
        let leader = command.spawn()?;
        running.push(leader.id());
        Ok(Self { leader, is_ended: false })
    }

    /// How the leader ended, if it has. The rest of the group then ends too.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.leader.try_wait().ok().flatten().inspect(|_| self.end())
    }

    pub fn end(&mut self) {
        if !std::mem::replace(&mut self.is_ended, true) {
            let mut running = running();
            running.retain(|&leader| leader != self.leader.id());
            kill_group(self.leader.id());
            let _ = self.leader.kill();
            let _ = self.leader.wait();
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use nix::sys::signal::{killpg, Signal};
    let _ = killpg(nix::unistd::Pid::from_raw(leader as i32), Signal::SIGKILL);
}

#[cfg(not(unix))]
fn kill_group(_: u32) {}
