//! A time control as text: typed, shown and stored. The rule itself is in `wuziqi-rules`.

use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuziqi_rules::TimeControl;

use super::half_width;

/// A time control that is written `5+3`: minutes for the game, then seconds for each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct ClockSetting(pub TimeControl);

impl Deref for ClockSetting {
    type Target = TimeControl;

    fn deref(&self) -> &TimeControl {
        &self.0
    }
}

impl ClockSetting {
    pub const fn new(minutes: u64, seconds: u64) -> Self {
        Self(TimeControl {
            start: Duration::from_mins(minutes),
            increment: Duration::from_secs(seconds),
        })
    }

    /// Reads `5+3`, or `5` for no increment.
    pub fn read(text: &str) -> Result<Self, BadClock> {
        // A Chinese input method types its own full stop.
        let text: String = text.replace('。', ".").chars().map(half_width).collect();
        let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
        Ok(Self(TimeControl {
            start: ClockPart::Minutes.read(minutes.trim())?,
            increment: ClockPart::Seconds.read(seconds.trim())?,
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClockPart {
    Minutes,
    Seconds,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BadClock {
    Missing(ClockPart),
    NotANumber(ClockPart, String),
    OutOfRange(ClockPart),
}

impl ClockPart {
    /// The referee's limits, in this part's unit.
    pub fn range(self) -> RangeInclusive<f64> {
        let (least, most) = match self {
            Self::Minutes => (TimeControl::MIN_START, TimeControl::MAX_START),
            Self::Seconds => (Duration::ZERO, TimeControl::MAX_INCREMENT),
        };
        self.count(least)..=self.count(most)
    }

    fn unit_millis(self) -> f64 {
        match self {
            Self::Minutes => 60_000.0,
            Self::Seconds => 1000.0,
        }
    }

    /// `time` in this part's unit.
    fn count(self, time: Duration) -> f64 {
        time.as_millis() as f64 / self.unit_millis()
    }

    fn read(self, text: &str) -> Result<Duration, BadClock> {
        match text.parse::<f64>() {
            Ok(number) if self.range().contains(&number) => Ok(Duration::from_millis(
                (number * self.unit_millis()).round() as u64,
            )),
            Ok(_) => Err(BadClock::OutOfRange(self)),
            Err(_) if text.is_empty() => Err(BadClock::Missing(self)),
            Err(_) => Err(BadClock::NotANumber(self, text.to_owned())),
        }
    }
}

impl fmt::Display for ClockSetting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = ClockPart::Minutes.count(self.start);
        let seconds = ClockPart::Seconds.count(self.increment);
        write!(f, "{minutes}+{seconds}")
    }
}

impl FromStr for ClockSetting {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|_| {
            "a clock is minutes (0.01 to 600), then seconds a move (0 to 600), such as 5+3"
                .to_owned()
        })
    }
}

impl TryFrom<String> for ClockSetting {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<ClockSetting> for String {
    fn from(control: ClockSetting) -> Self {
        control.to_string()
    }
}

/// How long a clock that is running down from `left` goes on showing the same second.
pub(crate) fn until_clock_changes(left: Duration) -> Duration {
    match left.subsec_nanos() {
        0 => Duration::from_secs(1),
        fraction => Duration::from_nanos(fraction.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_read_back_as_written() {
        for text in ["5+3", "0.01+0", "0.05+0", "0.1+0.5", "600+600"] {
            assert_eq!(text.parse::<ClockSetting>().unwrap().to_string(), text);
        }
        assert_eq!("5".parse(), Ok(ClockSetting::new(5, 0)));
    }

    #[test]
    fn impossible_clocks_are_refused() {
        for text in [
            "", "0+0", "-1+3", "5+", "5+3+1", "NaN+1", "inf+1", "1e30+1", "5+-1",
        ] {
            assert!(text.parse::<ClockSetting>().is_err(), "{text}");
        }
    }
}
