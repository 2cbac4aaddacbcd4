//! The thread that reads a Unix terminal.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::parser::Parser;
use crate::runtime::console::{Arrival, Farewell};
use crate::runtime::terminal::device;

/// How long to leave the shell's input alone, on finding ourselves in the background.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(50);

/// Reads the terminal until it is dropped.
pub(in crate::runtime) struct Reader {
    _lifeline: PipeWriter,
}

impl Reader {
    pub fn start(sender: &Sender<Arrival>) -> io::Result<Self> {
        let (terminal, sender) = (device::open()?, sender.clone());
        let (lifeline, _lifeline) = io::pipe()?;
        thread::Builder::new().spawn(move || {
            if device::without_stopping(|| read(&terminal, &lifeline, &sender)).is_err() {
                let _ = sender.send(Arrival::Farewell(Farewell::Hangup));
            }
        })?;
        Ok(Self { _lifeline })
    }
}

/// Fails when the terminal is gone.
fn read(terminal: &File, lifeline: &PipeReader, sender: &Sender<Arrival>) -> io::Result<()> {
    let (mut parser, screen) = (Parser::default(), io::stdout());
    let mut bytes = [0; 4096];
    loop {
        let mut watched = [
            PollFd::new(lifeline, PollFlags::IN),
            PollFd::new(terminal, PollFlags::IN),
            PollFd::new(&screen, PollFlags::HUP),
        ];
        let patience = (parser.deadline())
            .and_then(|at| Timespec::try_from(at.saturating_duration_since(Instant::now())).ok());
        match poll(&mut watched, patience.as_ref()) {
            Err(Errno::INTR) => continue,
            result => result?,
        };
        let [dropped, keys, screen] = watched.map(|it| it.revents());
        if !dropped.is_empty() {
            return Ok(());
        }
        if !(keys | screen).difference(PollFlags::IN).is_empty() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let inputs = if keys.is_empty() {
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
                .send(Arrival::Input(input))
                .map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
    }
}
