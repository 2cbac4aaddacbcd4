//! The idea that would have found a lesson's answer.

use wuziqi_rules::{Game, Point, Rule};

use super::Merit;
use crate::{Attack, LessonKind, Theme};

impl LessonKind {
    /// The theme of a lesson of this kind, whose answer in `game` is `answer`. Tic-tac-toe has
    /// none.
    pub fn theme(self, game: &Game, answer: Point) -> Option<Theme> {
        if game.rules().rule() == Rule::TicTacToe {
            return None;
        }
        let (made, defence) = (
            Attack::made_at(game, answer),
            Merit::of_defence(game, answer),
        );
        Some(match self {
            Self::MissedFive => Theme::Five,
            Self::UnblockedFour => Theme::BlockFour,
            Self::UnblockedThree => Theme::BlockThree,
            Self::MissedWin => match made {
                Some(Attack::OpenFour) => Theme::OpenFour,
                Some(Attack::DoubleFour) => Theme::DoubleFour,
                Some(Attack::FourThree) => Theme::FourThree,
                Some(Attack::DoubleThree) => Theme::DoubleThree,
                Some(Attack::Four) => Theme::ContinuousFours,
                Some(_) => Theme::ContinuousThreats,
                None => Theme::QuietMove,
            },
            _ if matches!(defence, Merit::BlocksThree(_)) => Theme::WhichEnd,
            Self::AllowedFork => Theme::CrossingPoint,
            _ if matches!(defence, Merit::TakesFork(_)) => Theme::CrossingPoint,
            Self::AllowedWin => Theme::OnlyDefence,
            Self::Opening => Theme::Opening,
            Self::LostGround if made.is_some() => Theme::Initiative,
            Self::LostGround => Theme::TwoLines,
        })
    }
}
