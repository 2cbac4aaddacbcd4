//! Guessing the moves of a game.

use std::sync::atomic::{AtomicBool, Ordering};

use wuziqi_engine::Score;
use wuziqi_rules::{Game, Move};

use crate::{Grade, Judge};

/// How a guess compares with the move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// It is that move.
    Same,
    /// It is another.
    Other {
        /// What it gives away beside the move of the game. `Best` is nothing.
        grade: Grade,
        /// Its own score.
        score: Score,
    },
}

impl Guess {
    /// The most that one guess earns.
    pub const FULL_MARKS: u32 = 10;

    /// Compares `guess` with the move `played` in `game`, the same on every machine. `None` if the
    /// guess is illegal or `stop` was raised.
    pub fn judge(game: &Game, played: Move, guess: Move, stop: &AtomicBool) -> Option<Self> {
        game.check(guess).ok()?;
        if guess == played {
            return Some(Self::Same);
        }
        let [theirs, score] =
            [played, guess].map(|it| Judge::quick(stop).check(game, it).line.score);
        // A review forgives any move of a game that is lost or far ahead, and a guess must not.
        let grade = match (theirs, score) {
            (Score::Estimate(_), Score::Loss(_)) => Grade::Blunder,
            (Score::Win(_), Score::Estimate(_)) => Grade::of(theirs, score).max(Grade::Inaccuracy),
            _ => Grade::of(theirs, score),
        };
        (!stop.load(Ordering::Relaxed)).then_some(Self::Other { grade, score })
    }

    /// What it earns.
    pub fn marks(self) -> u32 {
        match self {
            Self::Same => Self::FULL_MARKS,
            Self::Other { grade, .. } => match grade {
                Grade::Best => Self::FULL_MARKS,
                Grade::Good => 7,
                Grade::Inaccuracy => 4,
                Grade::Mistake => 1,
                Grade::Blunder => 0,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_rules::{Rule, Side};

    use super::*;
    use crate::diagram::{point, position};

    #[test]
    fn a_move_as_good_as_the_games_earns_as_much_and_one_that_loses_earns_nothing() {
        let game = position(Rule::Freestyle, "f8 g8 h8", "f2 g2 h2", Side::Black);
        let marks = |guess| {
            Guess::judge(
                &game,
                point("i8").into(),
                point(guess).into(),
                &false.into(),
            )
            .map(Guess::marks)
        };
        assert_eq!(
            ["i8", "e8", "a15", "f8"].map(marks),
            [Some(10), Some(10), Some(0), None]
        );
    }
}
