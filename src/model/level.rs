//! The strengths of the built-in computer.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wuziqi_engine::Strength;
use wuziqi_rules::Rule;

/// How well the built-in computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub(crate) enum Level {
    Easy,
    Hard,
    Perfect,
    /// A gomoku level, from 1 to 10.
    Number(u8),
}

impl Level {
    /// The gomoku level of anyone who chose none in release 78056c3, which did not write it down.
    pub const RELEASED_DEFAULT: Self = Self::Number(3);

    /// The levels of a game, weakest first.
    pub fn all(rule: Rule) -> Vec<Self> {
        match rule {
            Rule::TicTacToe => vec![Self::Easy, Self::Hard, Self::Perfect],
            _ => (1..=10).map(Self::Number).collect(),
        }
    }

    /// Where a new player starts.
    pub fn usual(rule: Rule) -> Self {
        if rule == Rule::TicTacToe {
            Self::Hard
        } else {
            Self::Number(1)
        }
    }

    pub fn strongest(rule: Rule) -> Self {
        if rule == Rule::TicTacToe {
            Self::Perfect
        } else {
            Self::Number(10)
        }
    }

    pub fn strength(self) -> Strength {
        match self {
            Self::Easy => Strength::Easy,
            Self::Hard => Strength::Hard,
            Self::Perfect => Strength::Perfect,
            Self::Number(number) => {
                Strength::Level(wuziqi_engine::Level::new(number).unwrap_or_default())
            }
        }
    }

    /// Its measured rating. Tic-tac-toe has none.
    pub fn rating(self) -> Option<u16> {
        match self.strength() {
            Strength::Level(level) => Some(level.rating()),
            _ => None,
        }
    }

    /// The next stronger gomoku level.
    pub fn above(self) -> Option<Self> {
        self.neighbour(1)
    }

    pub fn below(self) -> Option<Self> {
        self.neighbour(-1)
    }

    fn neighbour(self, step: i8) -> Option<Self> {
        let Self::Number(number) = self else {
            return None;
        };
        Some(Self::Number(number.saturating_add_signed(step)))
            .filter(|it| it.suits(Rule::Freestyle))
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
pub(super) enum Written {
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
