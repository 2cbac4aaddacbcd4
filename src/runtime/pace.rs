//! Keeps a job that has much to tell from flooding the screen.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// Long enough that a held key shows nothing of the positions that it passes.
const FIRST_PAUSE: Duration = Duration::from_millis(60);
const PAUSE: Duration = Duration::from_millis(300);

/// Runs `work`, and sends the latest that it has told after each pause and at its end.
pub(super) fn paced<T: Send>(send: impl Fn(T) + Sync, work: impl FnOnce(&mut dyn FnMut(T))) {
    let latest = Mutex::new(None);
    let swap = |news| {
        let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut *latest, news)
    };
    let pass_on = || swap(None).map(&send);
    thread::scope(|scope| {
        // Dropping the sender ends the pause, also in a panic.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let mut pause = FIRST_PAUSE;
            while done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                if pass_on().is_some() {
                    pause = PAUSE;
                }
            }
        });
        work(&mut |news| drop(swap(Some(news))));
    });
    pass_on();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_is_thinned_and_its_latest_is_neither_late_nor_lost() {
        let (send, sent) = mpsc::channel();
        let mut heard = Vec::new();
        let work = |tell: &mut dyn FnMut(u32)| {
            (1..=10_000).for_each(&mut *tell);
            // It has nothing more to tell until this is on screen.
            heard.extend(sent.iter().take_while(|&it| it < 10_000));
            tell(0);
        };
        paced(|news| send.send(news).unwrap(), work);
        assert!(heard.len() < 100, "{heard:?}");
        assert_eq!(sent.try_iter().collect::<Vec<_>>(), [0]);
    }
}
