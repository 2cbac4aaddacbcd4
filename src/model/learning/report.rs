//! The result of one exercise, of whatever kind.

use strum::{EnumString, IntoStaticStr};
use wuziqi_coach::{LessonKind, Puzzle, Theme};

use super::Exercise;
use crate::model::Mistake;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Answered {
    /// At the first try, and with no help.
    Right,
    /// Help was asked for before any wrong move.
    Helped,
    Wrong,
}

/// Only the first try of a visit is reported.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// What comes back after a miss, if anything does.
    pub exercise: Option<Exercise>,
    /// There may be none.
    pub themes: Vec<Theme>,
    pub answered: Answered,
    /// On the scale of the puzzles' ratings, if it is known.
    pub difficulty: Option<u16>,
}

impl Report {
    pub fn puzzle(puzzle: &Puzzle, answered: Answered) -> Self {
        Self {
            exercise: Some(Exercise::Puzzle(puzzle.id())),
            themes: puzzle.themes().to_vec(),
            answered,
            difficulty: Some(puzzle.rating()),
        }
    }

    pub fn mistake(mistake: &Mistake, answered: Answered) -> Self {
        Self {
            exercise: Some(Exercise::Mistake(mistake.clone())),
            themes: Vec::from_iter(mistake.theme()),
            answered,
            difficulty: None,
        }
    }
}

/// The theme whose practice mends this kind of mistake.
pub(crate) fn theme_of(kind: LessonKind) -> Option<Theme> {
    match kind {
        LessonKind::MissedFive => Some(Theme::Five),
        LessonKind::UnblockedFour => Some(Theme::BlockFour),
        LessonKind::UnblockedThree => Some(Theme::BlockThree),
        LessonKind::AllowedFork => Some(Theme::CrossingPoint),
        LessonKind::AllowedWin => Some(Theme::OnlyDefence),
        LessonKind::MissedWin => Some(Theme::FourThree),
        LessonKind::Opening | LessonKind::LostGround => None,
    }
}
