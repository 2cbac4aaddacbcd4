//! Two clocks, of which at most one runs.

use std::time::Duration;

use wuziqi_rules::{Clocks, Seat};

pub(crate) fn millis(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// Clocks that were sent or stored, held to what they showed earlier.
pub(crate) fn at_most(clocks: [u64; 2], earlier: Clocks) -> Clocks {
    [0, 1].map(|seat| Duration::from_millis(clocks[seat]).min(earlier[seat]))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Clock {
    pub left: Clocks,
    /// Whose clock runs, and from when, which may be still to come.
    pub running: Option<(Seat, Duration)>,
}

impl Clock {
    pub fn at(&self, now: Duration) -> Clocks {
        let mut left = self.left;
        if let Some((seat, from)) = self.running {
            left[seat.index()] = left[seat.index()].saturating_sub(now.saturating_sub(from));
        }
        left
    }

    /// Charges the time up to `now` for good.
    pub fn settle(&mut self, now: Duration) {
        self.left = self.at(now);
        self.running = self.running.map(|(seat, from)| (seat, from.max(now)));
    }

    /// When the time of `seat` will be up, if it is running.
    pub fn runs_out(&self, seat: Seat) -> Option<Duration> {
        let (running, from) = self.running?;
        (running == seat).then(|| from + self.left[seat.index()])
    }
}
