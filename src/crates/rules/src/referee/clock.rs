//! The clock rule: what each player starts with, and what thinking costs and a turn earns.

use std::time::Duration;

/// The time that each player has left, by [`Seat::index`](crate::Seat::index).
pub type Clocks = [Duration; 2];

/// Time for the game, and time added after each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// What each player starts with.
    pub start: Duration,
    /// What the end of a turn earns, however many steps the turn had.
    pub increment: Duration,
}

impl TimeControl {
    /// The least time to start with: a hundredth of a minute.
    pub const MIN_START: Duration = Duration::from_millis(600);
    /// The most time to start with.
    pub const MAX_START: Duration = Duration::from_hours(10);
    /// The most that a turn can earn.
    pub const MAX_INCREMENT: Duration = Duration::from_mins(10);

    /// The nearest time control that is within the limits, and in whole milliseconds.
    ///
    /// ```
    /// use std::time::Duration;
    /// use wuziqi_rules::TimeControl;
    ///
    /// let control = TimeControl::new(Duration::ZERO, Duration::from_secs(3));
    /// assert_eq!(control.start, TimeControl::MIN_START);
    /// ```
    pub fn new(start: Duration, increment: Duration) -> Self {
        let whole_millis =
            |time: Duration| Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000);
        Self {
            start: whole_millis(start.clamp(Self::MIN_START, Self::MAX_START)),
            increment: whole_millis(increment.min(Self::MAX_INCREMENT)),
        }
    }

    /// What a clock that showed `left` shows after its player has thought for `time`.
    pub(super) fn after_thinking(self, left: Duration, time: Duration) -> Duration {
        left.saturating_sub(time)
    }

    /// What a clock that showed `left` shows after its player has ended a turn.
    pub(super) fn after_turn(self, left: Duration) -> Duration {
        left + self.increment
    }
}
