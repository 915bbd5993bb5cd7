//! Pipes that cannot block us, in bounded memory. Each thread ends with its pipe.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

const PIECE: usize = 1 << 13;

pub fn background(work: Box<dyn FnOnce() + Send>) -> io::Result<()> {
    thread::Builder::new().stack_size(128 << 10).spawn(work).map(drop)
}

/// Calls `take` with each piece that comes, until it returns false or the stream ends.
pub fn pump(mut stream: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut piece = [0; PIECE];
    loop {
        match stream.read(&mut piece) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Ok(count) if count > 0 && take(&piece[..count]) => {}
            _ => return,
        }
    }
}

/// Writes what is sent, and closes `stream` when the sender is dropped.
pub fn spawn_writer(mut stream: impl Write + Send + 'static) -> io::Result<Sender<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel::<Vec<u8>>();
    background(Box::new(move || {
        drop(receiver.iter().try_for_each(|text| stream.write_all(&text)))
    }))?;
    Ok(sender)
}

/// A stream that can be read with a time limit. A writer that floods it has to wait.
pub struct TimedReader {
    pieces: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
}

impl TimedReader {
    pub fn new(stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(16);
        background(Box::new(move || pump(stream, |piece| sender.send(piece.to_vec()).is_ok())))?;
        Ok(Self { pieces, unread: VecDeque::new() })
    }

    /// As `Read::read`, or `None` if nothing comes in time.
    pub fn read_within(&mut self, buffer: &mut [u8], limit: Duration) -> Option<usize> {
        if self.unread.is_empty() {
            match self.pieces.recv_timeout(limit) {
                Ok(piece) => self.unread = piece.into(),
                Err(RecvTimeoutError::Timeout) => return None,
                Err(RecvTimeoutError::Disconnected) => {}
            }
        }
        self.unread.read(buffer).ok()
    }
}
