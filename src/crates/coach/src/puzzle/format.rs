//! One puzzle a line: `RATING THEMES ANSWER LESSON GOAL MOVES RULE SIZE SIDE SOLUTION BLACK WHITE`.

use std::fmt;

use thiserror::Error;
use wuziqi_rules::Point;

use super::{Goal, Puzzle, id::id_of};
use crate::notation::{joined, list, read_position, write_position};

const NO_LESSON: &str = "-";

/// The line with this number is not a puzzle.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("line {0} is not a puzzle")]
pub struct ParsePuzzleError(pub usize);

impl Puzzle {
    pub(super) fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let (&[rating, themes, answer, lesson, goal, moves], position) =
            fields.split_first_chunk()?;
        let goal = match goal {
            "fours" => Goal::WinByFours,
            "threats" => Goal::WinByThreats,
            "defend" => Goal::Defend,
            _ => return None,
        };
        let (game, solution) = read_position(position.try_into().ok()?)?;
        let (answer, solution) = (list::<Point>(answer)?, solution.parse().ok()?);
        let is_playable = answer[0] == solution
            && game.check(solution).is_ok()
            && answer.iter().all(|&point| game.board().is_free(point));
        is_playable.then_some(Self {
            id: id_of(&game),
            game,
            goal: goal(moves.parse().ok()?),
            solution,
            lesson: match lesson {
                NO_LESSON => None,
                name => Some(name.parse().ok()?),
            },
            rating: rating.parse().ok()?,
            themes: list(themes)?,
            answer,
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes = Vec::from_iter(self.themes.iter().map(|theme| theme.name())).join(",");
        let answer = joined(self.answer.iter().copied());
        let lesson = self.lesson.map_or(NO_LESSON, Into::into);
        let (goal, moves) = match self.goal {
            Goal::WinByFours(moves) => ("fours", moves),
            Goal::WinByThreats(moves) => ("threats", moves),
            Goal::Defend(moves) => ("defend", moves),
        };
        write!(
            f,
            "{} {themes} {answer} {lesson} {goal} {moves} ",
            self.rating
        )?;
        write_position(f, &self.game, &self.solution.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PuzzleSet;

    #[test]
    fn a_line_round_trips_and_a_bad_one_is_named() {
        let line = "590 open-four i8 open-four fours 2 renju 15 white i8 a1,o1,a15 f8,g8,h8";
        assert_eq!(Puzzle::parse(line).unwrap().to_string(), line);
        let occupied = format!("# title\n\n{}", line.replace("i8", "h8"));
        assert_eq!(PuzzleSet::parse(&occupied), Err(ParsePuzzleError(3)));
    }
}
