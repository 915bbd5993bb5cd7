//! A child and all of its descendants. They are killed when the child ends or this is dropped.

use std::io;
use std::process::Child;
use std::thread::{self, JoinHandle};

use super::system;
use super::usage::Exit;

pub struct ProcessGroup {
    pub id: u32,
    /// Waits for the leader. It is `None` once the group has been killed.
    waiter: Option<JoinHandle<io::Result<Exit>>>,
    end: Option<Exit>,
}

impl ProcessGroup {
    pub fn new(leader: Child) -> io::Result<Self> {
        let id = leader.id();
        system::guard(Some(id), &[]);
        let waiter = thread::Builder::new().stack_size(128 << 10).spawn(|| system::wait(leader));
        Ok(Self { id, waiter: Some(waiter.inspect_err(|_| system::kill_group(id))?), end: None })
    }

    /// How the leader ended, if it has.
    pub fn ended(&mut self) -> Option<Exit> {
        if self.waiter.as_ref().is_some_and(JoinHandle::is_finished) {
            self.kill();
        }
        self.end
    }

    pub fn kill(&mut self) -> Option<Exit> {
        if let Some(waiter) = self.waiter.take() {
            system::kill_group(self.id);
            self.end = waiter.join().ok().and_then(Result::ok);
            system::kill_descendants(self.id);
            system::guard(None, &[]);
        }
        self.end
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}
