//! The thread that turns signals into arrivals, so that the program can tidy up first.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::Sender;
use std::{io, thread};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::{LoopMessage, Termination};
use crate::runtime::input::Input;
use crate::ui::Key;

/// `was_stopped` is set by the handler itself, without waiting for the thread.
pub(super) fn catch(sender: Sender<LoopMessage>, was_stopped: Arc<AtomicBool>) -> io::Result<()> {
    signal_hook::flag::register(SIGCONT, was_stopped)?;
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            let _ = sender.send(match signal {
                SIGTSTP => LoopMessage::Input(Input::Key(Key::Ctrl('z'))),
                SIGCONT => LoopMessage::Continued,
                SIGWINCH => LoopMessage::Resized,
                _ => LoopMessage::Termination(Termination::Signal(signal)),
            });
        }
    })?;
    Ok(())
}
