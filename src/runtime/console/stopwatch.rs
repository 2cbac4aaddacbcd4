//! The time for which the program has run.
//!
//! Nothing announces SIGSTOP, and after it the loop may wake before the handler of SIGCONT has
//! run. So while anything waits for a time, the watch is read every [`BEAT`], and a much longer
//! gap between two readings is a stop. While nothing does, the program sleeps and trusts SIGCONT.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub(super) const BEAT: Duration = Duration::from_millis(100);

const LONGEST_GAP: Duration = Duration::from_millis(500);

/// How the time since the last reading counts.
#[derive(Clone, Copy)]
pub(super) enum Pace {
    /// In full, unless the next reading is overdue.
    Beating,
    /// In full, however long.
    Asleep,
    Paused,
}

pub(super) struct Stopwatch {
    /// The last reading, and when it was taken.
    last: Cell<(Duration, Instant)>,
    pace: Pace,
    /// Set this to leave out the time since the last reading.
    pub was_stopped: Arc<AtomicBool>,
}

impl Stopwatch {
    pub fn start(now: Instant) -> Self {
        Self {
            last: Cell::new((Duration::ZERO, now)),
            pace: Pace::Beating,
            was_stopped: Arc::default(),
        }
    }

    pub fn read(&self, now: Instant) -> Duration {
        let (before, then) = self.last.get();
        let gap = now.saturating_duration_since(then);
        let counts = match self.pace {
            _ if self.was_stopped.swap(false, Ordering::SeqCst) => false,
            Pace::Beating => gap <= LONGEST_GAP,
            Pace::Asleep => true,
            Pace::Paused => false,
        };
        let reading = if counts { before + gap } else { before };
        self.last.set((reading, now));
        reading
    }

    pub fn set(&mut self, pace: Pace, now: Instant) {
        self.read(now);
        self.pace = pace;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_is_left_out_whether_or_not_its_signal_has_been_handled() {
        let start = Instant::now();
        let at = |millis| start + Duration::from_millis(millis);
        let mut watch = Stopwatch::start(start);
        assert_eq!(watch.read(at(100)), BEAT);
        assert_eq!(watch.read(at(9000)), BEAT);
        watch.was_stopped.store(true, Ordering::SeqCst);
        assert_eq!(watch.read(at(9200)), BEAT);
        watch.set(Pace::Paused, at(9300));
        watch.set(Pace::Asleep, at(9400));
        assert_eq!(watch.read(at(19_400)), Duration::from_millis(10_200));
        watch.was_stopped.store(true, Ordering::SeqCst);
        assert_eq!(watch.read(at(30_000)), Duration::from_millis(10_200));
    }
}
