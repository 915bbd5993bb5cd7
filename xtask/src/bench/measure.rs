//! What one process costs.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{ensure, Result};
use wait4::Wait4;

pub struct Run {
    pub cpu: Duration,
    pub wall: Duration,
    /// The peak resident memory. It cannot read lower than that of this process.
    pub bytes: u64,
    pub output: String,
    /// The wall time of all repeats.
    pub spent: Duration,
}

impl Run {
    pub fn improve(&mut self, repeat: &Self) {
        self.cpu = self.cpu.min(repeat.cpu);
        self.wall = self.wall.min(repeat.wall);
        self.spent += repeat.spent;
    }
}

/// One run, or `None` if it takes longer than `limit`.
pub fn measure(
    program: &Path,
    arguments: &[&str],
    input: &Path,
    limit: Duration,
) -> Result<Option<Run>> {
    let (mut file, mut command) = (tempfile::tempfile()?, Command::new(program));
    command.args(arguments).stdin(File::open(input)?).stdout(file.try_clone()?);
    let start = Instant::now();
    let mut child = command.spawn()?;
    let end = loop {
        match child.try_wait4()? {
            Some(end) => break end,
            None if start.elapsed() > limit => {
                child.kill()?;
                child.wait()?;
                return Ok(None);
            }
            // Looking this often puts the wall time out by about 1%.
            None => std::thread::sleep(start.elapsed() / 100),
        }
    };
    let (wall, mut output) = (start.elapsed(), String::new());
    ensure!(end.status.success(), "{} ended with {}", program.display(), end.status);
    file.rewind()?;
    file.read_to_string(&mut output)?;
    let cpu = end.rusage.utime + end.rusage.stime;
    Ok(Some(Run { cpu, wall, bytes: end.rusage.maxrss, output, spent: wall }))
}
