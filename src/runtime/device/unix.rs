//! The Unix terminal device: its line modes, and job control.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::sync::{Mutex, PoisonError};
use std::{mem, ptr};

use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

/// The modes that we found, for as long as ours are set.
static FOUND: Mutex<Option<Termios>> = Mutex::new(None);

/// Where keys come from. Standard input will not do after `open -` has read a record from it.
pub fn open() -> io::Result<File> {
    if io::stdin().is_terminal() {
        io::stdin().as_fd().try_clone_to_owned().map(File::from)
    } else {
        File::options().read(true).write(true).open("/dev/tty")
    }
}

fn raw(mut modes: Termios) -> Termios {
    modes.make_raw();
    modes
}

pub(super) fn make_raw() -> io::Result<()> {
    let terminal = open()?;
    let modes = tcgetattr(&terminal)?;
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let ours = raw(found.get_or_insert(modes).clone());
    Ok(tcsetattr(&terminal, OptionalActions::Now, &ours)?)
}

/// Puts back the modes that we found, unless a shell has set its own while we were stopped.
pub(super) fn restore() -> io::Result<()> {
    let Some(found) = FOUND.lock().unwrap_or_else(PoisonError::into_inner).take() else {
        return Ok(());
    };
    let terminal = open()?;
    let are_ours = tcgetattr(&terminal)?.local_modes == raw(found.clone()).local_modes;
    if are_ours || is_in_front() != Some(false) {
        tcsetattr(&terminal, OptionalActions::Now, &found)?;
    }
    Ok(())
}

/// Whether we are the foreground job, or `None` if the terminal is not, or no longer, our session's.
pub fn is_in_front() -> Option<bool> {
    tcgetpgrp(io::stdout()).ok().map(|front| front == getpgrp())
}

/// Runs `work`, which may touch the terminal from the background without that stopping us.
/// A read then fails, and anything else goes through.
pub fn without_stopping<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: all zeros is a valid `sigset_t`, and each pointer is to a live local or null.
    let before = unsafe {
        let (mut stops, mut before) = (mem::zeroed(), mem::zeroed());
        libc::sigemptyset(&mut stops);
        libc::sigaddset(&mut stops, libc::SIGTTIN);
        libc::sigaddset(&mut stops, libc::SIGTTOU);
        libc::pthread_sigmask(libc::SIG_BLOCK, &stops, &mut before);
        before
    };
    let result = work();
    // SAFETY: as above.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &before, ptr::null_mut()) };
    result
}

/// Stops our job as Ctrl-Z does outside raw mode, and returns once it is continued.
///
/// Unlike SIGSTOP, SIGTSTP is dropped by the system where no shell could ever continue us.
pub fn stop_job() {
    // SAFETY: all zeros is a valid `sigaction`, each pointer is to a live local or null, and the
    // handler that is put back is the one that was there.
    unsafe {
        let (mut default, mut ours): (libc::sigaction, libc::sigaction) = mem::zeroed();
        default.sa_sigaction = libc::SIG_DFL;
        libc::sigaction(libc::SIGTSTP, &default, &mut ours);
        libc::kill(0, libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &ours, ptr::null_mut());
    }
}
