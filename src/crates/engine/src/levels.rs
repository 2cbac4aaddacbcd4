//! Opponents of every strength.

use std::{fmt, str::FromStr};

use rand::{SeedableRng, rngs::ChaCha8Rng};
use serde::{Deserialize, Serialize};
use wuziqi_rules::{Game, Rule};

/// A gomoku level, from 1 to 10. The default is 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GomokuLevel(u8);

impl GomokuLevel {
    /// One that a child can beat.
    pub const WEAKEST: Self = Self(1);
    /// Full strength on all of the engine's threads, at about two seconds a move.
    pub const STRONGEST: Self = Self(10);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=10 => Some(Self(number)),
            _ => None,
        }
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its gomoku rating on the Glicko scale, from matches between neighbouring levels. Level 1 is
    /// set at 600, so this is no federation's scale.
    pub const fn rating(self) -> u16 {
        [600, 950, 1160, 1500, 1810, 2140, 2490, 2870, 3170, 3960][self.0 as usize - 1]
    }
}

impl Default for GomokuLevel {
    fn default() -> Self {
        Self(3)
    }
}

impl fmt::Display for GomokuLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How well the computer plays. The first three are meant for tic-tac-toe, and numbers for gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "WrittenLevel", into = "WrittenLevel")]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Wins if it can, else blocks, else plays at random.
    Hard,
    /// Never loses at tic-tac-toe, and wins as fast as it can. At gomoku it is level 10.
    Perfect,
    /// A gomoku level. At tic-tac-toe every level is perfect.
    Number(GomokuLevel),
}

impl Level {
    /// The gomoku level with this number, if there is one.
    pub const fn numbered(number: u8) -> Option<Self> {
        match GomokuLevel::new(number) {
            Some(level) => Some(Self::Number(level)),
            None => None,
        }
    }

    /// The levels of a game, weakest first.
    pub fn all(rule: Rule) -> Vec<Self> {
        match rule {
            Rule::TicTacToe => vec![Self::Easy, Self::Hard, Self::Perfect],
            _ => (1..=10).filter_map(Self::numbered).collect(),
        }
    }

    /// Where a new player starts.
    pub fn usual(rule: Rule) -> Self {
        if rule == Rule::TicTacToe {
            Self::Hard
        } else {
            Self::Number(GomokuLevel::WEAKEST)
        }
    }

    /// The strongest level of a game.
    pub fn strongest(rule: Rule) -> Self {
        if rule == Rule::TicTacToe {
            Self::Perfect
        } else {
            Self::Number(GomokuLevel::STRONGEST)
        }
    }

    /// Its measured rating. Tic-tac-toe has none.
    pub fn rating(self) -> Option<u16> {
        match self {
            Self::Number(level) => Some(level.rating()),
            _ => None,
        }
    }

    /// The next stronger gomoku level.
    pub fn above(self) -> Option<Self> {
        self.neighbour(1)
    }

    /// The next weaker gomoku level.
    pub fn below(self) -> Option<Self> {
        self.neighbour(-1)
    }

    fn neighbour(self, step: i8) -> Option<Self> {
        let Self::Number(number) = self else {
            return None;
        };
        Self::numbered(number.0.saturating_add_signed(step))
    }

    /// Whether it is one of the levels of that game.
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

/// A level as a file has it.
#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a level is easy, hard, perfect or a number from 1 to 10"
)]
pub enum WrittenLevel {
    /// Such as `3`.
    Number(u8),
    /// Such as `"hard"`.
    Word(String),
}

impl TryFrom<WrittenLevel> for Level {
    type Error = String;

    fn try_from(written: WrittenLevel) -> Result<Self, String> {
        match written {
            WrittenLevel::Number(number) => number.to_string().parse(),
            WrittenLevel::Word(word) => word.parse(),
        }
    }
}

impl From<Level> for WrittenLevel {
    fn from(level: Level) -> Self {
        match level {
            Level::Number(level) => Self::Number(level.0),
            word => Self::Word(word.to_string()),
        }
    }
}

/// A named generator, so that a seed means the same in every release of `rand`. Each turn has
/// its own stream, so undoing a move does not shift the ones before it.
pub(crate) fn generator(seed: u64, game: &Game) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game.board().stones().count() as u64);
    rng
}
