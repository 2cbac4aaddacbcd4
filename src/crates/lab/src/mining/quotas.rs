//! How many puzzles of each kind the set should hold.

use std::collections::BTreeMap;

use wuziqi_coach::{Band, Goal, Puzzle, Theme};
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
    Expert,
    /// It has a theme that few puzzles have by chance.
    Rare(Theme),
}

/// For each kind, how many are wanted of gomoku and of renju.
const WANTED: [(Kind, [usize; 2]); 20] = [
    (Kind::Five, [90, 20]),
    (Kind::WinInTwo, [180, 45]),
    (Kind::FoursInThree, [210, 55]),
    (Kind::ShortFours, [230, 65]),
    (Kind::LongFours, [110, 30]),
    (Kind::ThreatsInThree, [90, 20]),
    (Kind::ShortThreats, [240, 70]),
    (Kind::LongThreats, [200, 50]),
    (Kind::Expert, [250, 70]),
    (Kind::ForcedFoul, [0, 130]),
    (Kind::BlockFour, [110, 30]),
    (Kind::BlockThree, [300, 70]),
    (Kind::OnlyDefence, [210, 60]),
    (Kind::Rare(Theme::ExactlyFive), [40, 0]),
    (Kind::Rare(Theme::FalseThree), [0, 30]),
    (Kind::Rare(Theme::EscapeTrap), [0, 30]),
    (Kind::Rare(Theme::TheirFours), [30, 10]),
    (Kind::Rare(Theme::CrossingPoint), [45, 15]),
    (Kind::Rare(Theme::MoveOrder), [60, 20]),
    (Kind::Rare(Theme::CounterFour), [70, 25]),
];

impl Kind {
    pub fn of(rated: &Puzzle) -> Self {
        let has = |theme| rated.themes().contains(&theme);
        let mut kinds = WANTED.iter().map(|it| it.0);
        let rare = kinds.find(|&kind| matches!(kind, Self::Rare(theme) if has(theme)));
        match rated.goal {
            _ if let Some(rare) = rare => rare,
            _ if rated.band() == Band::Expert => Self::Expert,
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
            Self::Rare(Theme::EscapeTrap | Theme::TheirFours | Theme::CrossingPoint) => 30,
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

    pub fn keep_rare(&mut self) {
        self.0.retain(|kind, _| matches!(kind, Kind::Rare(_)));
    }

    pub fn count(&mut self, puzzle: &Puzzle) {
        let both = self.0.entry(Kind::of(puzzle)).or_default();
        let left = &mut both[usize::from(puzzle.rule() == Rule::Renju)];
        *left = left.saturating_sub(1);
    }

    pub fn left(&self, kind: Kind, rule: Rule) -> usize {
        (self.0.get(&kind)).map_or(0, |both| both[usize::from(rule == Rule::Renju)])
    }

    pub fn left_under(&self, rule: Rule) -> usize {
        self.0.keys().map(|&kind| self.left(kind, rule)).sum()
    }

    pub fn total(&self) -> usize {
        self.0.values().flatten().sum()
    }
}
