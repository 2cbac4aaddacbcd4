//! Ctrl-C, for a command that has something to keep.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

const LOOK_EVERY: Duration = Duration::from_millis(20);

/// The first Ctrl-C raises the flag, and a second ends the program.
pub(super) fn stop_on_signals() -> Arc<AtomicBool> {
    let stop = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        // Without these a signal ends the program at once, as it does any other command.
        let _ = flag::register_conditional_default(signal, Arc::clone(&stop));
        let _ = flag::register(signal, Arc::clone(&stop));
    }
    stop
}

/// Does `work`, and calls `heed` on another thread if a first Ctrl-C comes meanwhile.
pub(super) fn heeding<T>(heed: impl FnOnce() + Send, work: impl FnOnce() -> T) -> T {
    let is_raised = stop_on_signals();
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            while ended.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if is_raised.load(Relaxed) {
                    return heed();
                }
            }
        });
        work()
    })
}
