//! One puzzle a line: `LESSON GOAL MOVES RULE SIZE SIDE SOLUTION BLACK WHITE`.

use std::fmt;

use thiserror::Error;
use wuziqi_rules::{Board, Game, Rule, RuleSet, Side};

use super::{Goal, Lesson, Puzzle};

const LESSONS: [(Option<Lesson>, &str); 9] = [
    (None, "-"),
    (Some(Lesson::Four), "four"),
    (Some(Lesson::BlockFour), "block-four"),
    (Some(Lesson::OpenThree), "open-three"),
    (Some(Lesson::DoubleFour), "double-four"),
    (Some(Lesson::FourThree), "four-three"),
    (Some(Lesson::DoubleThree), "double-three"),
    (Some(Lesson::ContinuousFours), "continuous-fours"),
    (Some(Lesson::ContinuousThreats), "continuous-threats"),
];
const SIDES: [(Side, &str); 2] = [(Side::Black, "black"), (Side::White, "white")];

/// The line with this number is not a puzzle.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("line {0} is not a puzzle")]
pub struct ParsePuzzleError(pub usize);

impl Puzzle {
    /// Reads one puzzle a line. Blank lines and those that start with `#` are passed over.
    ///
    /// # Errors
    ///
    /// At the first other line that is not a puzzle.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, ParsePuzzleError> {
        parse_lines(text, |line| parse(&Vec::from_iter(line.split_whitespace())))
    }
}

pub(super) fn parse_lines<T>(
    text: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Vec<T>, ParsePuzzleError> {
    (text.lines().zip(1..))
        .filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(line, number)| parse(line).ok_or(ParsePuzzleError(number)))
        .collect()
}

fn named<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    table
        .iter()
        .find(|entry| entry.1 == name)
        .map(|entry| entry.0)
}

fn name_of<T: PartialEq>(table: &[(T, &'static str)], value: &T) -> &'static str {
    table
        .iter()
        .find(|entry| entry.0 == *value)
        .map_or("-", |entry| entry.1)
}

pub(super) fn parse(fields: &[&str]) -> Option<Puzzle> {
    let [
        lesson,
        goal,
        moves,
        rule,
        size,
        side,
        solution,
        black,
        white,
    ] = fields[..]
    else {
        return None;
    };
    let goal = match goal {
        "fours" => Goal::WinByFours,
        "threats" => Goal::WinByThreats,
        "defend" => Goal::Defend,
        _ => return None,
    };
    let mut board = Board::new(RuleSet::new(Rule::from_name(rule)?, size.parse().ok()?).ok()?);
    for (side, stones) in [(Side::Black, black), (Side::White, white)] {
        for stone in stones.split(',') {
            board.set(stone.parse().ok()?, Some(side)).ok()?;
        }
    }
    let puzzle = Puzzle {
        game: Game::from_board(board, named(&SIDES, side)?),
        goal: goal(moves.parse().ok()?),
        solution: solution.parse().ok()?,
        lesson: named(&LESSONS, lesson)?,
    };
    puzzle.game.check(puzzle.solution).is_ok().then_some(puzzle)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (goal, moves) = match self.goal {
            Goal::WinByFours(moves) => ("fours", moves),
            Goal::WinByThreats(moves) => ("threats", moves),
            Goal::Defend(moves) => ("defend", moves),
        };
        let [black, white] = Side::ALL.map(|wanted| {
            let own = self
                .game
                .board()
                .stones()
                .filter(|&(_, side)| side == wanted);
            own.map(|(point, _)| point.to_string())
                .collect::<Vec<_>>()
                .join(",")
        });
        let (lesson, side) = (
            name_of(&LESSONS, &self.lesson),
            name_of(&SIDES, &self.game.to_move()),
        );
        let (rule, size, solution) = (
            self.game.rules().rule(),
            self.game.rules().size(),
            self.solution,
        );
        write!(
            f,
            "{lesson} {goal} {moves} {rule} {size} {side} {solution} {black} {white}"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_round_trips_and_a_bad_one_is_named() {
        let line = "open-three fours 2 renju 15 white i8 a1,o1,a15 f8,g8,h8";
        assert_eq!(Puzzle::parse_all(line).unwrap()[0].to_string(), line);
        let occupied = format!("# title\n\n{}", line.replace("i8", "h8"));
        assert_eq!(Puzzle::parse_all(&occupied), Err(ParsePuzzleError(3)));
    }
}
