//! One question a line: `IDEA RULE SIZE SIDE ANSWERS BLACK WHITE`.

use std::{fmt, str::FromStr};

use thiserror::Error;
use wuziqi_rules::Point;

use super::{Idea, Question};
use crate::notation::{joined, list, read_position, write_position};

/// Why a line is not a [`Question`].
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum ParseQuestionError {
    /// It has too few fields, or too many.
    #[error("expected IDEA RULE SIZE SIDE ANSWERS BLACK WHITE")]
    Fields,
    /// No idea has this name.
    #[error("no idea is called {0:?}")]
    Idea(String),
    /// The rule, the size, the side or a stone is wrong, or the game is over.
    #[error("the rule, size, side and stones make no position that can be played")]
    Position,
    /// The idea is asked under another rule.
    #[error("{} is asked under {}", .0.name(), .0.rule())]
    Rule(Idea),
    /// An answer is no point, or cannot be played.
    #[error("the answers are not all points that can be played")]
    Answers,
}

impl FromStr for Question {
    type Err = ParseQuestionError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let (&[name], position) = fields.split_first_chunk().ok_or(Self::Err::Fields)?;
        let position: [_; 6] = position.try_into().or(Err(Self::Err::Fields))?;
        let idea: Idea = name.parse().map_err(|_| Self::Err::Idea(name.to_owned()))?;
        let (game, answers) = read_position(position)
            .filter(|(game, _)| game.outcome().is_none())
            .ok_or(Self::Err::Position)?;
        if game.rules().rule() != idea.rule() {
            return Err(Self::Err::Rule(idea));
        }
        let is_open = |&point: &Point| match idea.is_pointed_at() {
            true => game.board().is_free(point),
            false => game.check(point).is_ok(),
        };
        let answers = list(answers).filter(|it| it.iter().all(is_open));
        Ok(Self {
            idea,
            answers: answers.ok_or(Self::Err::Answers)?,
            game,
        })
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.idea.name())?;
        write_position(f, &self.game, &joined(self.answers.iter().copied()))
    }
}
