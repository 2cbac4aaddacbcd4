//! The terminal device where the system is not Unix, and has no job control.

pub(super) use crossterm::terminal::{disable_raw_mode as restore, enable_raw_mode as make_raw};

pub fn is_in_front() -> Option<bool> {
    Some(true)
}

pub fn without_stopping<T>(work: impl FnOnce() -> T) -> T {
    work()
}

pub fn stop_job() {}
