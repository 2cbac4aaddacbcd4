//! What is known about the connection to the peer.

use std::time::Duration;

use crate::clock::millis;
use crate::rate_limit::RateLimit;
use crate::wire::Report;
use crate::{Connection, Key};

/// The longest that an end says nothing.
pub(super) const HEARTBEAT: Duration = Duration::from_secs(1);
/// After this long without a word the connection is lost.
pub(super) const IDLE_TIMEOUT: Duration = Duration::from_secs(4);

/// How often a peer may send what brings the game no further.
const RATE_LIMIT: RateLimit = RateLimit::new(100, Duration::from_millis(50));

#[derive(Clone, Debug)]
pub(super) struct Channel {
    pub connection: Connection,
    pub peer: Key,
    pub heard_at: Duration,
    pub sent_at: Duration,
    pub rate_limit: RateLimit,
    /// How many entries the peer has, once it has said.
    pub peer_has: Option<usize>,
    pub is_synced: bool,
    pub delay: Option<Duration>,
    opened_at: Duration,
    /// The peer's latest stamp, and when it came.
    stamp: Option<(u64, Duration)>,
}

impl Channel {
    pub fn new(connection: Connection, peer: Key, now: Duration) -> Self {
        Self {
            connection,
            peer,
            heard_at: now,
            sent_at: now,
            rate_limit: RATE_LIMIT,
            peer_has: None,
            is_synced: false,
            delay: None,
            opened_at: now,
            stamp: None,
        }
    }

    pub fn stamp(&self, now: Duration) -> u64 {
        millis(now.saturating_sub(self.opened_at))
    }

    pub fn echo(&self, now: Duration) -> Option<u64> {
        let (stamp, came_at) = self.stamp?;
        Some(stamp.saturating_add(millis(now.saturating_sub(came_at))))
    }

    /// Measures the delay by `report`, and tells whether it is the latest.
    pub fn time(&mut self, report: &Report, now: Duration) -> bool {
        if self.stamp.is_some_and(|(latest, _)| report.stamp < latest) {
            return false;
        }
        self.stamp = Some((report.stamp, now));
        if let Some(echo) = report.echo {
            let trip = Duration::from_millis(self.stamp(now).saturating_sub(echo));
            self.delay = Some(self.delay.map_or(trip, |delay| (delay * 3 + trip) / 4));
        }
        true
    }

    /// The delay that the guest is not charged for. A guest can feign delay, so there is a limit.
    pub fn allowance(&self) -> Duration {
        self.delay.unwrap_or_default().min(Duration::from_secs(1))
    }
}
