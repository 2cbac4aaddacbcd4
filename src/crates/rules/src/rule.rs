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
    /// Five that the other side has not blocked at both ends, or six or more.
    Caro,
    /// Exactly five, not blocked at both ends.
    CaroExact,
}

/// Stones of one side in an unbroken row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// How many there are.
    pub length: usize,
    /// How many of its two ends hold a stone of the other side. The board's edge is no block.
    pub blocked_ends: usize,
}

impl Run {
    /// A run that is blocked at neither end.
    pub const fn open(length: usize) -> Self {
        Self {
            length,
            blocked_ends: 0,
        }
    }
}

impl Rule {
    /// The rules of five in a row, in the order in which they are offered.
    pub const GOMOKU: &[Self] = Self::ALL.split_last().unwrap().1;
    /// Those, and tic-tac-toe.
    pub const ALL: &[Self] = &[
        Self::Freestyle,
        Self::Standard,
        Self::Renju,
        Self::Caro,
        Self::CaroExact,
        Self::TicTacToe,
    ];

    /// The name on the command line and in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TicTacToe => "tictactoe",
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroExact => "caro-exact",
        }
    }

    /// The rule with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// The bit mask by which the Gomocup protocol and its files name it.
    pub const fn gomocup_mask(self) -> Option<u8> {
        match self {
            Self::TicTacToe => None,
            Self::Freestyle => Some(0),
            Self::Standard => Some(1),
            Self::Renju => Some(4),
            Self::Caro => Some(8),
            Self::CaroExact => Some(9),
        }
    }

    /// The rule with this [`gomocup_mask`](Self::gomocup_mask). Renju may have the bit for exactly
    /// five as well.
    pub fn from_gomocup_mask(mask: u8) -> Option<Self> {
        let mask = if mask == 5 { 4 } else { mask };
        (Self::ALL.iter().copied()).find(|rule| rule.gomocup_mask() == Some(mask))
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
            Self::Freestyle | Self::Standard | Self::Caro | Self::CaroExact => 19,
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

    /// Whether `run` wins for `side`. Every shape, threat and defence is derived from this.
    ///
    /// ```
    /// use wuziqi_rules::{Rule, Run, Side};
    ///
    /// assert!(Rule::Renju.wins(Side::White, Run::open(6)));
    /// assert!(!Rule::Renju.wins(Side::Black, Run::open(6)));
    /// assert!(!Rule::Caro.wins(Side::Black, Run { length: 5, blocked_ends: 2 }));
    /// ```
    pub const fn wins(self, side: Side, run: Run) -> bool {
        let (is_exact, is_longer) = (
            run.length == self.line_length(),
            run.length > self.line_length(),
        );
        match (self, side) {
            (Self::TicTacToe | Self::Freestyle, _) | (Self::Renju, Side::White) => {
                is_exact || is_longer
            }
            (Self::Standard, _) | (Self::Renju, Side::Black) => is_exact,
            (Self::Caro, _) => is_exact && run.blocked_ends < 2 || is_longer,
            (Self::CaroExact, _) => is_exact && run.blocked_ends < 2,
        }
    }

    /// Whether a run that is longer than a line wins for `side`.
    pub const fn counts_overlines(self, side: Side) -> bool {
        self.wins(side, Run::open(self.line_length() + 1))
    }

    /// Whether stones at its two ends spoil a line, so that a four may have a second defence.
    pub const fn counts_blocks(self) -> bool {
        let blocked = Run {
            length: self.line_length(),
            blocked_ends: 2,
        };
        !self.wins(Side::Black, blocked)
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
