//! The thread that reads a Windows console.

use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Instant;

use windows_sys::Win32::Foundation::{WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Console::{
    INPUT_RECORD, KEY_EVENT, KEY_EVENT_RECORD, ReadConsoleInputW, WINDOW_BUFFER_SIZE_EVENT,
};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

use super::keystrokes::{Keystroke, Keystrokes};
use super::parser::Parser;
use super::{LoopMessage, Termination};
use crate::runtime::device;

/// Reads the console until it is dropped.
pub(in crate::runtime) struct Reader {
    _lifeline: Arc<()>,
}

impl Reader {
    pub fn start(sender: &Sender<LoopMessage>) -> io::Result<Self> {
        let (console, sender, _lifeline) = (device::open()?, sender.clone(), Arc::new(()));
        let lifeline = Arc::downgrade(&_lifeline);
        thread::Builder::new().spawn(move || {
            if read(&console, &lifeline, &sender).is_err() {
                let _ = sender.send(LoopMessage::Termination(Termination::Hangup));
            }
        })?;
        Ok(Self { _lifeline })
    }
}

/// Fails when the console is gone.
fn read(console: &File, lifeline: &Weak<()>, sender: &Sender<LoopMessage>) -> io::Result<()> {
    let send = |arrival| sender.send(arrival).map_err(|_| io::ErrorKind::BrokenPipe);
    let (mut parser, mut keystrokes) = (Parser::default(), Keystrokes::default());
    loop {
        let has_input = wait(console, parser.deadline())?;
        // What is typed from now on is the shell's.
        if lifeline.strong_count() == 0 {
            return Ok(());
        }
        let inputs = if has_input {
            for record in records(console)? {
                match record.EventType.into() {
                    // SAFETY: the event's type says which field of the union is set.
                    KEY_EVENT => keystrokes.push(keystroke(unsafe { record.Event.KeyEvent })),
                    WINDOW_BUFFER_SIZE_EVENT => send(LoopMessage::Resized)?,
                    _ => {}
                }
            }
            parser.feed(keystrokes.take().as_bytes(), Instant::now())
        } else {
            parser.give_up(Instant::now())
        };
        inputs
            .into_iter()
            .map(LoopMessage::Input)
            .try_for_each(send)?;
    }
}

/// Whether there is input before the deadline.
fn wait(console: &File, deadline: Option<Instant>) -> io::Result<bool> {
    let left = |at: Instant| at.saturating_duration_since(Instant::now()).as_millis() as u32;
    // SAFETY: the handle is open.
    match unsafe { WaitForSingleObject(console.as_raw_handle(), deadline.map_or(INFINITE, left)) } {
        WAIT_OBJECT_0 => Ok(true),
        WAIT_TIMEOUT => Ok(false),
        _ => Err(io::Error::last_os_error()),
    }
}

fn records(console: &File) -> io::Result<impl Iterator<Item = INPUT_RECORD>> {
    const MOST: u32 = 1024;
    let (mut records, mut count) = ([INPUT_RECORD::default(); MOST as usize], 0);
    // SAFETY: the handle is open, and both pointers are to live locals of the sizes given.
    device::checked(unsafe {
        ReadConsoleInputW(
            console.as_raw_handle(),
            records.as_mut_ptr(),
            MOST,
            &mut count,
        )
    })?;
    Ok(records.into_iter().take(count as usize))
}

fn keystroke(event: KEY_EVENT_RECORD) -> Keystroke {
    Keystroke {
        // SAFETY: any two bytes are a number.
        unit: unsafe { event.uChar.UnicodeChar },
        key: event.wVirtualKeyCode,
        is_down: event.bKeyDown != 0,
        repeats: event.wRepeatCount,
    }
}
