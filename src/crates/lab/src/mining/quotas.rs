//! How many puzzles of each kind the set should hold.

use std::collections::BTreeMap;

use wuziqi_coach::{Goal, Puzzle, Theme};
use wuziqi_rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Five,
    WinInTwo,
    FoursInThree,
    ShortFours,
    LongFours,
    ThreatsInThree,
    ShortThreats,
    LongThreats,
    ForcedFoul,
    BlockFour,
    BlockThree,
    OnlyDefence,
}

/// For each kind, how many are wanted of gomoku and of renju.
const WANTED: [(Kind, [usize; 2]); 12] = [
    (Kind::Five, [35, 8]),
    (Kind::WinInTwo, [70, 15]),
    (Kind::FoursInThree, [80, 20]),
    (Kind::ShortFours, [90, 25]),
    (Kind::LongFours, [35, 10]),
    (Kind::ThreatsInThree, [50, 10]),
    (Kind::ShortThreats, [110, 30]),
    (Kind::LongThreats, [110, 25]),
    (Kind::ForcedFoul, [0, 50]),
    (Kind::BlockFour, [35, 10]),
    (Kind::BlockThree, [105, 25]),
    (Kind::OnlyDefence, [120, 35]),
];

impl Kind {
    pub fn of(rated: &Puzzle) -> Self {
        let has = |theme| rated.themes().contains(&theme);
        match rated.goal {
            _ if has(Theme::ForcedFoul) => Self::ForcedFoul,
            _ if has(Theme::OnlyDefence) => Self::OnlyDefence,
            Goal::WinByFours(..=1) => Self::Five,
            Goal::WinByFours(2) => Self::WinInTwo,
            Goal::WinByFours(3) => Self::FoursInThree,
            Goal::WinByFours(4..=5) => Self::ShortFours,
            Goal::WinByFours(_) => Self::LongFours,
            Goal::WinByThreats(..=3) => Self::ThreatsInThree,
            Goal::WinByThreats(4..=5) => Self::ShortThreats,
            Goal::WinByThreats(_) => Self::LongThreats,
            Goal::Defend(..=1) => Self::BlockFour,
            Goal::Defend(_) => Self::BlockThree,
        }
    }

    /// A child's first puzzles need a board that is easy to take in, and on a fuller one a
    /// defence can seldom be proved.
    pub fn most_stones(self) -> usize {
        match self {
            Self::Five
            | Self::WinInTwo
            | Self::BlockFour
            | Self::BlockThree
            | Self::OnlyDefence => 20,
            _ => 60,
        }
    }
}

/// How many more are wanted of each kind, of gomoku and of renju.
#[derive(Debug)]
pub(super) struct Quotas(BTreeMap<Kind, [usize; 2]>);

impl Quotas {
    pub fn left_by(puzzles: &[Puzzle]) -> Self {
        let mut quotas = Self(WANTED.into());
        puzzles.iter().for_each(|puzzle| quotas.count(puzzle));
        quotas
    }

    pub fn count(&mut self, puzzle: &Puzzle) {
        let both = self.0.entry(Kind::of(puzzle)).or_default();
        let left = &mut both[usize::from(puzzle.rule() == Rule::Renju)];
        *left = left.saturating_sub(1);
    }

    pub fn left(&self, kind: Kind, rule: Rule) -> usize {
        self.0[&kind][usize::from(rule == Rule::Renju)]
    }

    pub fn left_under(&self, rule: Rule) -> usize {
        self.0.keys().map(|&kind| self.left(kind, rule)).sum()
    }

    pub fn total(&self) -> usize {
        self.0.values().flatten().sum()
    }
}
