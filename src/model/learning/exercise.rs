//! What can be asked again.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};
use wuziqi_rules::Game;

use crate::model::{BookProblem, CourseExercise, Mistake, RepertoireMiss, puzzle_with_id};

/// Each holds all that is needed to ask it, so it outlives the file that it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exercise {
    /// From one of the player's own games.
    Mistake(Mistake),
    /// The built-in puzzle with this id.
    Puzzle(u32),
    /// Where the player left a repertoire.
    Repertoire(RepertoireMiss),
    /// From a step of the course.
    Course(CourseExercise),
    /// From a book of the player's own.
    Problem(BookProblem),
}

impl Exercise {
    /// `None` if this release no longer has the exercise. It is then never asked.
    pub fn position(&self) -> Option<&Game> {
        match self {
            Self::Mistake(mistake) => Some(&mistake.position),
            Self::Repertoire(miss) => Some(&miss.position),
            Self::Problem(problem) => Some(&problem.position),
            Self::Puzzle(id) => puzzle_with_id(*id).map(|it| &it.game),
            Self::Course(exercise) => exercise.find().map(|(_, it)| it.task.game()),
        }
    }

    /// Whether both ask about one position in one way. Their answers may differ.
    pub fn is_same(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other) && self.position() == other.position()
    }

    pub fn as_mistake(&self) -> Option<&Mistake> {
        match self {
            Self::Mistake(mistake) => Some(mistake),
            _ => None,
        }
    }
}
