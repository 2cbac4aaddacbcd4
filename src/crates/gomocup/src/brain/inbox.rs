//! Reads commands on a thread of its own, so that they can stop a search.

use std::{
    io::BufRead,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use super::yixin::Attachment;
use crate::wire::{read_line, split_command};

const MOST_WAITING: usize = 4096;
/// An `END` this soon after the previous command comes from a script, not from a host that has
/// given up waiting.
const SCRIPTED: Duration = Duration::from_millis(20);
/// How long a script's last commands may go on thinking after its end.
const LAST_THOUGHTS: Duration = Duration::from_millis(400);

pub(super) struct Command {
    pub line: String,
    pub signals: Arc<Signals>,
    /// Raised when the host says anything more, or leaves.
    pub is_followed: Arc<AtomicBool>,
}

/// What the host has said since a command.
#[derive(Default)]
pub(super) struct Signals {
    pub stop: AtomicBool,
    /// It wants no answer any more.
    pub abandoned: AtomicBool,
}

pub(super) fn open(mut input: impl BufRead + Send + 'static) -> Receiver<Command> {
    let (sender, commands) = mpsc::sync_channel(MOST_WAITING);
    thread::spawn(move || {
        let mut signals = Arc::new(Signals::default());
        let (mut previous, mut attachment) = (Instant::now(), Attachment::default());
        let mut is_followed = Arc::new(AtomicBool::new(false));
        while let Some(line) = read_line(&mut input) {
            match split_command(&line.text).0.as_str() {
                "" => {}
                _ if !attachment.lets_through(&line) => {}
                "END" => {
                    signals
                        .abandoned
                        .store(previous.elapsed() > SCRIPTED, Relaxed);
                    break;
                }
                "YXSTOP" | "STOP" => {
                    std::mem::take(&mut signals).stop.store(true, Relaxed);
                    is_followed.store(true, Relaxed);
                }
                _ => {
                    std::mem::take(&mut is_followed).store(true, Relaxed);
                    let command = Command {
                        line: line.text,
                        signals: Arc::clone(&signals),
                        is_followed: Arc::clone(&is_followed),
                    };
                    if sender.send(command).is_err() {
                        return;
                    }
                    previous = Instant::now();
                }
            }
        }
        is_followed.store(true, Relaxed);
        drop(sender);
        if !signals.abandoned.load(Relaxed) {
            thread::sleep(LAST_THOUGHTS);
        }
        signals.stop.store(true, Relaxed);
    });
    commands
}
