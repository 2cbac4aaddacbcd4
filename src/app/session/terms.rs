//! What is agreed before a game: the players, the opening rule and the clock.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuziqi_rules::Rule;

/// Who began the game. With Swap2 the first player may end up with either colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

impl Seat {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Human,
    Computer(Level),
    /// A program that speaks the Gomocup protocol.
    Engine(PathBuf),
}

impl Player {
    pub fn is_human(&self) -> bool {
        *self == Self::Human
    }
}

/// What an outside engine is called: `rapfi` for `engines/pbrain-rapfi.exe`.
pub(crate) fn engine_name(path: &Path) -> String {
    let name = crate::locale::path(path.file_stem().map_or(path, Path::new));
    name.strip_prefix("pbrain-").unwrap_or(&name).to_owned()
}

/// How well the built-in computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) enum Level {
    Easy,
    Hard,
    Perfect,
    /// A gomoku level, from 1 to 10.
    Number(u8),
}

impl Level {
    /// The levels of a game, weakest first.
    pub fn all(rule: Rule) -> Vec<Self> {
        match rule {
            Rule::TicTacToe => vec![Self::Easy, Self::Hard, Self::Perfect],
            _ => (1..=10).map(Self::Number).collect(),
        }
    }

    pub fn usual(rule: Rule) -> Self {
        if rule == Rule::TicTacToe {
            Self::Hard
        } else {
            Self::Number(3)
        }
    }

    pub fn strongest(rule: Rule) -> Self {
        if rule == Rule::TicTacToe {
            Self::Perfect
        } else {
            Self::Number(10)
        }
    }

    pub fn suits(self, rule: Rule) -> bool {
        Self::all(rule).contains(&self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Easy => f.write_str("easy"),
            Self::Hard => f.write_str("hard"),
            Self::Perfect => f.write_str("perfect"),
            Self::Number(number) => number.fmt(f),
        }
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut levels = [Rule::TicTacToe, Rule::Freestyle]
            .into_iter()
            .flat_map(Self::all);
        let level = levels.find(|level| level.to_string().eq_ignore_ascii_case(text));
        level.ok_or_else(|| "a level is easy, hard, perfect or a number from 1 to 10".to_owned())
    }
}

/// A level as the settings file has it.
#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a level is easy, hard, perfect or a number from 1 to 10"
)]
enum Written {
    Number(u8),
    Word(String),
}

impl TryFrom<Written> for Level {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Number(number) => number.to_string().parse(),
            Written::Word(word) => word.parse(),
        }
    }
}

impl From<Level> for Written {
    fn from(level: Level) -> Self {
        match level {
            Level::Number(number) => Self::Number(number),
            word => Self::Word(word.to_string()),
        }
    }
}

/// Time for the game, and time added after each move. Written `5+3`: minutes, then seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct TimeControl {
    pub start: Duration,
    pub increment: Duration,
}

impl TimeControl {
    pub const fn new(minutes: u64, seconds: u64) -> Self {
        Self {
            start: Duration::from_mins(minutes),
            increment: Duration::from_secs(seconds),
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
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let time = |text: &str, least: f64, unit_millis: f64| {
            let number = text
                .trim()
                .parse()
                .ok()
                .filter(|n| (least..=600.0).contains(n))?;
            Some(Duration::from_millis((number * unit_millis).round() as u64))
        };
        match (time(minutes, 0.01, 60_000.0), time(seconds, 0.0, 1000.0)) {
            (Some(start), Some(increment)) => Ok(Self { start, increment }),
            _ => Err(
                "a clock is minutes (0.01 to 600), then seconds a move (0 to 600), such as 5+3"
                    .to_owned(),
            ),
        }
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// By [`Seat`].
    pub players: [Player; 2],
    pub swap2: bool,
    pub clock: Option<TimeControl>,
    /// Decides the computer's choices among equal moves.
    pub seed: u64,
}

impl Terms {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat as usize]
    }

    /// The seat of the one person, in a game against a program.
    pub fn lone_human(&self) -> Option<Seat> {
        let alone =
            |&seat: &Seat| self.player(seat).is_human() && !self.player(seat.other()).is_human();
        Seat::ALL.into_iter().find(alone)
    }

    pub fn is_watched(&self) -> bool {
        !self.players.iter().any(Player::is_human)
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
