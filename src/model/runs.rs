//! Runs of puzzles that get harder, and the best score in each kind.

use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use wuziqi_coach::Puzzle;
use wuziqi_rules::Rule;

use super::PUZZLES;

/// The rating that a run's first puzzle is near.
const FIRST_RATING: usize = 450;
/// Each puzzle is drawn from this many, so that no two runs are alike.
const DRAWN_FROM: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunKind {
    ThreeMinutes,
    NoMistakes,
}

impl RunKind {
    /// The time for the whole run, unless it ends at the first mistake.
    pub fn time(self) -> Option<Duration> {
        (self == Self::ThreeMinutes).then_some(Duration::from_secs(180))
    }

    /// How much harder each solved puzzle makes the next.
    fn rise(self) -> usize {
        match self {
            Self::ThreeMinutes => 30,
            Self::NoMistakes => 50,
        }
    }

    /// The puzzle after `solved` ones, unless all have been `seen`. It is of freestyle, so that
    /// the rule never changes under a hurried player, and has no lesson's words to give it away.
    pub fn draw(self, solved: u16, seen: &[u32], rng: &mut impl Rng) -> Option<&'static Puzzle> {
        let suits = |it: &&Puzzle| {
            it.rule() == Rule::Freestyle && it.lesson.is_none() && !seen.contains(&it.id())
        };
        let aim = FIRST_RATING + self.rise() * usize::from(solved);
        let mut nearest: Vec<_> = PUZZLES.iter().filter(suits).collect();
        nearest.sort_by_key(|it| usize::from(it.rating()).abs_diff(aim));
        nearest.truncate(DRAWN_FROM);
        nearest.choose(rng).copied()
    }
}

/// The most puzzles that were solved in one run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct BestScores {
    three_minutes: u16,
    no_mistakes: u16,
}

impl BestScores {
    pub fn of(&self, kind: RunKind) -> u16 {
        match kind {
            RunKind::ThreeMinutes => self.three_minutes,
            RunKind::NoMistakes => self.no_mistakes,
        }
    }

    pub fn reach(&mut self, kind: RunKind, score: u16) {
        let best = match kind {
            RunKind::ThreeMinutes => &mut self.three_minutes,
            RunKind::NoMistakes => &mut self.no_mistakes,
        };
        *best = score.max(*best);
    }
}
