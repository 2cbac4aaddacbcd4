//! The Windows console, put into the modes in which it speaks as a Unix terminal does.

use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::sync::{Mutex, PoisonError};

use windows_sys::Win32::System::Console::{
    CONSOLE_MODE, ENABLE_EXTENDED_FLAGS, ENABLE_MOUSE_INPUT, ENABLE_PROCESSED_OUTPUT,
    ENABLE_VIRTUAL_TERMINAL_INPUT, ENABLE_VIRTUAL_TERMINAL_PROCESSING, ENABLE_WINDOW_INPUT,
    GetConsoleMode, SetConsoleMode,
};

const KEYS: &str = "CONIN$";
const SCREEN: &str = "CONOUT$";

/// No echo, no lines, Ctrl-C as a key, and no selecting with the mouse, which would take its clicks.
const RAW_KEYS: CONSOLE_MODE = ENABLE_VIRTUAL_TERMINAL_INPUT
    | ENABLE_WINDOW_INPUT
    | ENABLE_MOUSE_INPUT
    | ENABLE_EXTENDED_FLAGS;
const ESCAPE_CODES: CONSOLE_MODE = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;

/// The modes of the keys and the screen that we found, for as long as ours are set.
static FOUND: Mutex<Option<[CONSOLE_MODE; 2]>> = Mutex::new(None);

/// Where keys come from. Standard input will not do after `open -` has read a record from it.
pub fn open() -> io::Result<File> {
    open_part(KEYS)
}

fn open_part(name: &str) -> io::Result<File> {
    File::options().read(true).write(true).open(name)
}

/// The result of a call that gives zero when it fails.
pub fn checked(success: i32) -> io::Result<()> {
    match success {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

fn mode_of(name: &str) -> io::Result<CONSOLE_MODE> {
    let (part, mut mode) = (open_part(name)?, 0);
    // SAFETY: the handle is open, and the pointer is to a live local.
    checked(unsafe { GetConsoleMode(part.as_raw_handle(), &mut mode) })?;
    Ok(mode)
}

fn set_mode(name: &str, mode: CONSOLE_MODE) -> io::Result<()> {
    let part = open_part(name)?;
    // SAFETY: the handle is open.
    checked(unsafe { SetConsoleMode(part.as_raw_handle(), mode) })
}

pub(super) fn make_raw() -> io::Result<()> {
    let modes = [mode_of(KEYS)?, mode_of(SCREEN)?];
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let [_, screen] = *found.get_or_insert(modes);
    // The screen first: a console that is too old for escape codes is then left as it was.
    set_mode(SCREEN, screen | ESCAPE_CODES)?;
    set_mode(KEYS, RAW_KEYS)
}

pub(super) fn restore() -> io::Result<()> {
    match FOUND.lock().unwrap_or_else(PoisonError::into_inner).take() {
        Some([keys, screen]) => set_mode(KEYS, keys).and(set_mode(SCREEN, screen)),
        None => Ok(()),
    }
}

/// Windows has no background jobs.
pub fn is_in_front() -> Option<bool> {
    Some(true)
}

pub fn without_stopping<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub fn stop_job() {}
