//! The time that each player gets.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::half_width;

/// Time for the game, and time added after each move. Written `5+3`: minutes, then seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct TimeControl {
    pub start: Duration,
    pub increment: Duration,
}

impl TimeControl {
    /// The least that can be written down.
    pub const SHORTEST: Duration = Duration::from_millis(600);

    pub const fn new(minutes: u64, seconds: u64) -> Self {
        Self {
            start: Duration::from_mins(minutes),
            increment: Duration::from_secs(seconds),
        }
    }

    /// Reads `5+3`, or `5` for no increment.
    pub fn read(text: &str) -> Result<Self, BadClock> {
        // A Chinese input method types its own full stop.
        let text: String = text.replace('。', ".").chars().map(half_width).collect();
        let (minutes, seconds) = text.split_once('+').unwrap_or((&text, "0"));
        Ok(Self {
            start: ClockPart::Minutes.read(minutes.trim())?,
            increment: ClockPart::Seconds.read(seconds.trim())?,
        })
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
    pub fn range(self) -> RangeInclusive<f64> {
        match self {
            Self::Minutes => 0.01..=600.0,
            Self::Seconds => 0.0..=600.0,
        }
    }

    fn read(self, text: &str) -> Result<Duration, BadClock> {
        let unit_millis = match self {
            Self::Minutes => 60_000.0,
            Self::Seconds => 1000.0,
        };
        match text.parse::<f64>() {
            Ok(number) if self.range().contains(&number) => {
                Ok(Duration::from_millis((number * unit_millis).round() as u64))
            }
            Ok(_) => Err(BadClock::OutOfRange(self)),
            Err(_) if text.is_empty() => Err(BadClock::Missing(self)),
            Err(_) => Err(BadClock::NotANumber(self, text.to_owned())),
        }
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let millis = |time: Duration| time.as_millis() as f64;
        write!(
            f,
            "{}+{}",
            millis(self.start) / 60_000.0,
            millis(self.increment) / 1000.0
        )
    }
}

impl FromStr for TimeControl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::read(text).map_err(|_| {
            "a clock is minutes (0.01 to 600), then seconds a move (0 to 600), such as 5+3"
                .to_owned()
        })
    }
}

impl TryFrom<String> for TimeControl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clocks_read_back_as_written() {
        for text in ["5+3", "0.05+0", "0.1+0.5", "600+600"] {
            assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
        }
        assert_eq!("5".parse(), Ok(TimeControl::new(5, 0)));
    }

    #[test]
    fn impossible_clocks_are_refused() {
        for text in [
            "", "0+0", "-1+3", "5+", "5+3+1", "NaN+1", "inf+1", "1e30+1", "5+-1",
        ] {
            assert!(text.parse::<TimeControl>().is_err(), "{text}");
        }
    }
}
