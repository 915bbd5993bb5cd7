//! What must not outlive us, in a place where the thread that takes signals can find it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use temp_dir::TempDir;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnInterrupt {
    Exit,
    /// End the running groups, and go on.
    Survive,
    /// That has happened, and the next one ends us.
    Survived,
}

pub struct Cleanup {
    /// The leaders of the groups that have not been ended.
    pub groups: Vec<u32>,
    pub folders: Vec<TempDir>,
    pub on_interrupt: OnInterrupt,
}

pub fn cleanup() -> MutexGuard<'static, Cleanup> {
    const EMPTY: Cleanup =
        Cleanup { groups: Vec::new(), folders: Vec::new(), on_interrupt: OnInterrupt::Exit };
    static LEDGER: Mutex<Cleanup> = Mutex::new(EMPTY);
    LEDGER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Lets the next Ctrl-C end only the solution, so that we can report what we have.
pub fn survive_one_interrupt() {
    cleanup().on_interrupt = OnInterrupt::Survive;
}

pub fn is_interrupted() -> bool {
    cleanup().on_interrupt == OnInterrupt::Survived
}

/// A temporary folder, which goes when this does or when a signal ends us.
pub struct TempFolder(PathBuf);

impl TempFolder {
    pub fn new() -> io::Result<Self> {
        let folder = TempDir::with_prefix("gridflow-")?;
        let path = std::path::absolute(folder.path())?;
        cleanup().folders.push(folder);
        Ok(Self(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for TempFolder {
    fn drop(&mut self) {
        cleanup().folders.retain(|folder| folder.path().file_name() != self.0.file_name());
    }
}
