use std::{error::Error, fmt, ops::RangeInclusive};

use crate::Side;

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Three in a row.
    TicTacToe,
    /// Five or more in a row.
    Freestyle,
    /// Exactly five in a row.
    Standard,
    /// Exactly five for Black, who may not commit a [`Foul`](crate::Foul); five or more for White.
    Renju,
}

impl Rule {
    /// The name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TicTacToe => "tictactoe",
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
        }
    }

    /// The rule with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        [
            Self::TicTacToe,
            Self::Freestyle,
            Self::Standard,
            Self::Renju,
        ]
        .into_iter()
        .find(|rule| rule.name() == name)
    }

    /// The board sizes on which the rule can be played.
    pub const fn sizes(self) -> RangeInclusive<u8> {
        match self {
            Self::TicTacToe => 3..=3,
            _ => 5..=22,
        }
    }

    /// The board size when none is asked for.
    pub const fn default_size(self) -> u8 {
        match self {
            Self::TicTacToe => 3,
            Self::Freestyle | Self::Standard => 19,
            Self::Renju => 15,
        }
    }

    /// How many stones make a line.
    pub const fn line_length(self) -> usize {
        match self {
            Self::TicTacToe => 3,
            _ => 5,
        }
    }

    /// Whether an unbroken run of `length` stones wins for `side`.
    ///
    /// ```
    /// use wuziqi_rules::{Rule, Side};
    ///
    /// assert!(Rule::Renju.wins(Side::White, 6));
    /// assert!(!Rule::Renju.wins(Side::Black, 6));
    /// ```
    pub const fn wins(self, side: Side, length: usize) -> bool {
        match (self, side) {
            (Self::Standard, _) | (Self::Renju, Side::Black) => length == self.line_length(),
            _ => length >= self.line_length(),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A rule together with a board size that suits it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleSet {
    rule: Rule,
    size: u8,
}

impl RuleSet {
    /// 3×3, three in a row.
    pub const TIC_TAC_TOE: Self = Self::usual(Rule::TicTacToe);
    /// 19×19, five or more in a row.
    pub const GOMOKU: Self = Self::usual(Rule::Freestyle);
    /// 15×15 renju.
    pub const RENJU: Self = Self::usual(Rule::Renju);

    /// `rule` on its [default size](Rule::default_size).
    pub const fn usual(rule: Rule) -> Self {
        Self {
            rule,
            size: rule.default_size(),
        }
    }

    /// `rule` on a board of `size`×`size`.
    ///
    /// # Errors
    ///
    /// If `size` is not among [`Rule::sizes`].
    pub fn new(rule: Rule, size: u8) -> Result<Self, UnsupportedSize> {
        if rule.sizes().contains(&size) {
            Ok(Self { rule, size })
        } else {
            Err(UnsupportedSize { rule, size })
        }
    }

    /// What wins.
    pub const fn rule(self) -> Rule {
        self.rule
    }

    /// The number of points along one edge.
    pub const fn size(self) -> u8 {
        self.size
    }
}

/// A rule cannot be played on a board of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnsupportedSize {
    /// The rule asked for.
    pub rule: Rule,
    /// The size asked for.
    pub size: u8,
}

impl fmt::Display for UnsupportedSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (least, most) = self.rule.sizes().into_inner();
        write!(
            f,
            "{} needs a board size from {least} to {most}, not {}",
            self.rule, self.size
        )
    }
}

impl Error for UnsupportedSize {}
