//! The thread that reads a Unix terminal.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsRawFd;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{Error, POLLHUP, POLLIN, poll, pollfd};
use rustix::io::Errno;

use super::parser::Parser;
use super::{LoopMessage, Termination};
use crate::runtime::device;

/// How long to leave the shell's input alone, on finding ourselves in the background.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(50);

/// Reads the terminal until it is dropped.
pub(in crate::runtime) struct Reader {
    _lifeline: PipeWriter,
}

impl Reader {
    pub fn start(sender: &Sender<LoopMessage>) -> io::Result<Self> {
        let (terminal, sender) = (device::open()?, sender.clone());
        let (lifeline, _lifeline) = io::pipe()?;
        thread::Builder::new().spawn(move || {
            if device::without_stopping(|| read(&terminal, &lifeline, &sender)).is_err() {
                let _ = sender.send(LoopMessage::Termination(Termination::Hangup));
            }
        })?;
        Ok(Self { _lifeline })
    }
}

/// Fails when the terminal is gone.
fn read(terminal: &File, lifeline: &PipeReader, sender: &Sender<LoopMessage>) -> io::Result<()> {
    let (mut parser, screen) = (Parser::default(), io::stdout());
    let mut bytes = [0; 4096];
    loop {
        let mut watched = [
            (lifeline.as_raw_fd(), POLLIN),
            (terminal.as_raw_fd(), POLLIN),
            (screen.as_raw_fd(), POLLHUP),
        ]
        .map(|(fd, events)| pollfd {
            fd,
            events,
            revents: 0,
        });
        let patience = (parser.deadline()).map(|at| at.saturating_duration_since(Instant::now()));
        // On macOS, whose `poll` does not support devices, this is `select`.
        match poll(&mut watched, patience) {
            Err(Error::Poll(error) | Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted =>
            {
                continue;
            }
            result => result.map_err(io::Error::other)?,
        };
        let [dropped, keys, screen] = watched.map(|it| it.revents);
        if dropped != 0 {
            return Ok(());
        }
        if (keys | screen) & !POLLIN != 0 {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let inputs = if keys == 0 {
            parser.give_up(Instant::now())
        } else {
            match rustix::io::read(terminal, &mut bytes) {
                Ok(0) => return Err(io::ErrorKind::UnexpectedEof.into()),
                Err(Errno::INTR | Errno::AGAIN) => continue,
                Err(Errno::IO) => {
                    thread::sleep(BACKGROUND_PAUSE);
                    continue;
                }
                count => parser.feed(&bytes[..count?], Instant::now()),
            }
        };
        for input in inputs {
            sender
                .send(LoopMessage::Input(input))
                .map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
    }
}
