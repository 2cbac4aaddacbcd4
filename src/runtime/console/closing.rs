//! Turns Windows' Ctrl+Break and the closing of the window into an arrival, so that the program
//! can tidy up first.

use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::{io, thread};

use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;

use super::{LoopMessage, Termination};
use crate::runtime::device;

static SENDER: OnceLock<Sender<LoopMessage>> = OnceLock::new();

pub(super) fn catch(sender: Sender<LoopMessage>) -> io::Result<()> {
    SENDER.get_or_init(|| sender);
    // SAFETY: the handler is a function, which lives as long as the program.
    device::checked(unsafe { SetConsoleCtrlHandler(Some(hear), 1) })
}

/// Runs on a thread of its own. Windows ends a closed program as soon as this returns, and
/// otherwise gives it five seconds.
extern "system" fn hear(_event: u32) -> i32 {
    if let Some(sender) = SENDER.get() {
        let _ = sender.send(LoopMessage::Termination(Termination::Hangup));
    }
    loop {
        thread::park();
    }
}
