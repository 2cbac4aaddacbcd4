//! A limit on how often something may happen.

use std::time::Duration;

/// Allows `burst` at once, and then one for each `interval`.
#[derive(Clone, Debug)]
pub(crate) struct RateLimit {
    burst: u32,
    interval: Duration,
    /// When the whole burst is allowed again.
    refilled_at: Duration,
}

impl RateLimit {
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self {
            burst,
            interval,
            refilled_at: Duration::ZERO,
        }
    }

    pub fn allows(&mut self, now: Duration) -> bool {
        let refilled_at = self.refilled_at.max(now) + self.interval;
        let is_allowed = refilled_at <= now + self.interval * self.burst;
        if is_allowed {
            self.refilled_at = refilled_at;
        }
        is_allowed
    }
}
