//! A limit on how often something may happen.

use std::time::Duration;

/// Allows `burst` at once, and then one for each `interval`.
#[derive(Clone, Debug)]
pub(crate) struct Pace {
    burst: u32,
    interval: Duration,
    /// When the whole burst is allowed again.
    rested: Duration,
}

impl Pace {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self {
            burst,
            interval,
            rested: Duration::ZERO,
        }
    }

    pub fn allows(&mut self, now: Duration) -> bool {
        let rested = self.rested.max(now) + self.interval;
        let is_allowed = rested <= now + self.interval * self.burst;
        if is_allowed {
            self.rested = rested;
        }
        is_allowed
    }
}
