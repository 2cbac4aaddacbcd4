//! The pace of a match between two programs.

use std::time::Duration;

/// The rests between moves, in milliseconds, slowest first.
const PACES: [u64; 6] = [4000, 2000, 1000, 500, 200, 0];

#[derive(Debug)]
pub(crate) struct Watch {
    pub paused: bool,
    pace: usize,
    last_move: Option<Duration>,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            paused: false,
            pace: 2,
            last_move: None,
        }
    }
}

impl Watch {
    pub fn rest(&self) -> Duration {
        Duration::from_millis(PACES[self.pace])
    }

    pub fn quicken(&mut self) {
        self.pace = (self.pace + 1).min(PACES.len() - 1);
    }

    pub fn slow_down(&mut self) {
        self.pace = self.pace.saturating_sub(1);
    }

    pub(super) fn rest_from(&mut self, now: Duration) {
        self.last_move = Some(now);
    }

    /// When the next move is to be asked for.
    pub(super) fn due(&self) -> Option<Duration> {
        let rested = self.last_move.map(|last| last + self.rest());
        (!self.paused).then(|| rested.unwrap_or_default())
    }
}
