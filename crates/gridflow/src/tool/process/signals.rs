//! A solution has a process group of its own, so the terminal's signals reach only us. We pass
//! them on: it ends when we do, stops on Ctrl-Z, and goes on with `fg`.

use std::io::IsTerminal;
use std::sync::Once;

use nix::sys::signal::{killpg, raise, Signal};
use nix::unistd::Pid;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::cleanup::{cleanup, OnInterrupt};

/// The exit status of a shell's command after Ctrl-C.
const INTERRUPTED: i32 = 130;

pub fn send(group: u32, signal: Signal) {
    let _ = killpg(Pid::from_raw(group as i32), signal);
}

pub fn watch() {
    static WATCHER: Once = Once::new();
    WATCHER.call_once(|| {
        let wanted = [SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGHUP];
        if let Ok(mut signals) =
            Signals::new(&wanted[..wanted.len() - usize::from(is_under_nohup())])
        {
            let _ = std::thread::Builder::new().spawn(move || signals.forever().for_each(pass_on));
        }
    });
}

fn pass_on(signal: i32) {
    // Holding the lock keeps new groups from starting in the meantime.
    let mut cleanup = cleanup();
    let send_all = |signal| cleanup.groups.iter().for_each(|&group| send(group, signal));
    if signal == SIGTSTP {
        send_all(Signal::SIGSTOP);
        let _ = raise(Signal::SIGSTOP);
        return send_all(Signal::SIGCONT);
    }
    send_all(Signal::SIGKILL);
    if signal != SIGINT || cleanup.on_interrupt != OnInterrupt::Survive {
        cleanup.folders.clear();
        std::process::exit(INTERRUPTED);
    }
    cleanup.on_interrupt = OnInterrupt::Survived;
}

/// Whether a hang-up is to be ignored. Linux tells. Elsewhere, `nohup` shows by leaving no terminal.
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.map_or(!std::io::stderr().is_terminal(), |mask| mask >> (SIGHUP - 1) & 1 == 1)
}
