//! The plain mistakes in the player's games, by kind, and which are getting rarer.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use wuziqi_coach::{Depth, LessonKind, Pupil, Scope, plain_mistakes};
use wuziqi_records::{ReadOptions, Record, read, write_sgf};
use wuziqi_rules::Side;

use super::Match;

/// At most this many of the latest games are compared with as many before them.
pub(super) const COMPARED: usize = 10;
/// With fewer games than this there is no trend to speak of.
pub(crate) const FEWEST_FOR_A_TREND: usize = 4;
/// A game given up before anyone could have made five says nothing about the player.
const FEWEST_MOVES: usize = 9;

/// How often each kind of mistake was made in one game, by the kind's name.
pub(crate) type Counts = BTreeMap<String, u16>;

/// A game whose mistakes are still to be counted. Its saved file may change, or go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Uncounted {
    had_black: bool,
    sgf: String,
}

impl Uncounted {
    /// The stones of an opening rule are nobody's mistakes, and become the starting position.
    pub(super) fn of(played: &Match, side: Side) -> Option<Self> {
        let whole = Record::from_game(played.game());
        let scope = Scope::of(&whole, whole.end(), played.opening().stones()).ok()?;
        (played.game().moves().len() >= FEWEST_MOVES).then(|| Self {
            had_black: side == Side::Black,
            sgf: write_sgf(&Record::from_game(scope.game())).replace('\n', ""),
        })
    }

    /// Takes a fraction of a second. `None` if it was stopped, or the moves cannot be read.
    pub fn count(&self, stop: &AtomicBool) -> Option<Counts> {
        let record = read(self.sgf.as_bytes(), &ReadOptions::default())
            .ok()?
            .record;
        let game = record.game_at(record.end()).ok()?;
        let side = Side::ALL[usize::from(!self.had_black)];
        let mut counts = Counts::new();
        for mistake in plain_mistakes(&game, Pupil::new(Some(side), Depth::Beginner), stop)? {
            *counts.entry(mistake.kind.name().to_owned()).or_default() += 1;
        }
        Some(counts)
    }
}

/// How often one kind of mistake was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Habit {
    pub kind: LessonKind,
    /// In as many games before the latest, once there are enough.
    pub before: Option<u32>,
    pub lately: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Habits {
    /// How many games "lately" is.
    pub games: usize,
    /// The plainest first.
    pub kinds: Vec<Habit>,
}

impl Habits {
    /// From each game's counts, oldest first.
    pub(super) fn of(counted: &[&Counts]) -> Self {
        let has_trend = counted.len() >= FEWEST_FOR_A_TREND;
        let games = match has_trend {
            true => COMPARED.min(counted.len() / 2),
            false => counted.len(),
        };
        let total = |kind: LessonKind, skipped| {
            let window = counted.iter().rev().skip(skipped).take(games);
            let counts = window.filter_map(|counts| counts.get(kind.name()));
            counts.copied().map(u32::from).sum()
        };
        let habit = |kind| Habit {
            kind,
            before: has_trend.then(|| total(kind, games)),
            lately: total(kind, 0),
        };
        let plain = (LessonKind::ALL.iter().copied()).filter(|kind| !kind.is_estimate());
        Self {
            games,
            kinds: plain.map(habit).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_latest_games_are_compared_with_as_many_before_them() {
        let missed_fives = |games: u16| {
            let counts: Vec<_> = (1..=games)
                .map(|count| Counts::from([("missed-five".to_owned(), count)]))
                .collect();
            let habits = Habits::of(&counts.iter().collect::<Vec<_>>());
            (habits.games, habits.kinds[0].before, habits.kinds[0].lately)
        };
        assert_eq!(missed_fives(0), (0, None, 0));
        assert_eq!(missed_fives(3), (3, None, 1 + 2 + 3));
        assert_eq!(missed_fives(5), (2, Some(2 + 3), 4 + 5));
        let [before, lately] = [(11..=20).sum(), (21..=30).sum()];
        assert_eq!(missed_fives(30), (10, Some(before), lately));
    }
}
