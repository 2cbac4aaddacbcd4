//! A puzzle with its rating, its themes and its whole answer.

use std::mem::discriminant;

use wuziqi_rules::{Game, Point, Rule};

use super::{
    Band, Goal, Theme, grading,
    id::id_of,
    proof::{self, MINING_NODES, NEVER, PROOF_NODES},
};
use crate::game::after;

/// A position and a task for the side to move. [`Display`](std::fmt::Display) writes its line of
/// a [`PuzzleSet`](super::PuzzleSet).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position, with no moves behind it.
    pub game: Game,
    /// The task.
    pub goal: Goal,
    /// A first move that does it. Others may too.
    pub solution: Point,
    /// The idea that it teaches by name.
    pub lesson: Option<Theme>,
    pub(super) id: u32,
    pub(super) rating: u16,
    pub(super) themes: Vec<Theme>,
    /// The line of a win, or every defence. It starts with the solution.
    pub(super) answer: Vec<Point>,
}

impl Puzzle {
    /// A number that puzzles share if they are the same under rotation, reflection or shift, with
    /// either colour to move. A player's results are saved under it.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The rule that it is played under.
    pub fn rule(&self) -> Rule {
        self.game.rules().rule()
    }

    /// How hard it is, on the Glicko scale.
    pub fn rating(&self) -> u16 {
        self.rating
    }

    /// The band of its rating.
    pub fn band(&self) -> Band {
        Band::of(self.rating)
    }

    /// What it is about, in the order of [`Theme::ALL`]. There is at least one.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// The whole solution, both sides in turn: a win up to its five, or one defence.
    pub fn line(&self) -> &[Point] {
        match self.goal {
            Goal::Defend(_) => &self.answer[..1],
            _ => &self.answer,
        }
    }

    /// Every move that holds, if the task is to defend; otherwise none.
    pub fn defences(&self) -> &[Point] {
        match self.goal {
            Goal::Defend(_) => &self.answer,
            _ => &[],
        }
    }

    /// The puzzle that a position holds, if it has a forced win, an only defence, or up to three
    /// answers to an open three, and that is quick to prove.
    pub fn find(game: &Game) -> Option<Self> {
        let game = Game::from_board(game.board().clone(), game.to_move());
        let solved = proof::find(&game)?;
        let themes = grading::themes(&game, solved.goal, &solved.answer);
        (!themes.is_empty()).then(|| Self {
            id: id_of(&game),
            rating: grading::rating(&game, &solved, &themes),
            game,
            goal: solved.goal,
            solution: solved.answer[0],
            lesson: None,
            themes,
            answer: solved.answer,
        })
    }

    /// This position and lesson, with all else [found](Self::find) afresh.
    pub fn regraded(&self) -> Option<Self> {
        let lesson = self.lesson;
        Self::find(&self.game).map(|fresh| Self { lesson, ..fresh })
    }

    /// This puzzle with its themes worked out afresh from its answer, which is quick.
    #[must_use]
    pub fn retagged(&self) -> Self {
        let themes = grading::themes(&self.game, self.goal, &self.answer);
        Self {
            themes,
            ..self.clone()
        }
    }

    /// Whether the solver proves the goal, the solution meets it, and the line or the list of
    /// defences is right.
    pub fn is_proved(&self) -> bool {
        let game = &self.game;
        let (Goal::WinByFours(moves) | Goal::WinByThreats(moves)) = self.goal else {
            return proof::own_win(game, MINING_NODES).is_none()
                && proof::defences(game, PROOF_NODES).is_some_and(|solved| {
                    solved.answer == self.answer
                        && solved.answer.contains(&self.solution)
                        && solved.goal <= self.goal
                });
        };
        let is_as_stated = |solved: proof::Solved| {
            discriminant(&solved.goal) == discriminant(&self.goal) && solved.moves <= moves
        };
        let (mut end, played) = (game.clone(), after(game, self.solution.into()));
        self.answer.len() == (2 * moves).saturating_sub(1)
            && self.answer.iter().all(|&point| end.play(point).is_ok())
            && end.winner() == Some(game.to_move())
            && proof::own_win(game, PROOF_NODES).is_some_and(is_as_stated)
            && (played.winner().is_some() || proof::every_move_loses(&played, &NEVER))
    }
}

#[cfg(test)]
mod tests {

    use wuziqi_rules::Side;

    use super::{Theme::*, *};
    use crate::diagram::{points, position};

    fn found(rule: Rule, black: &str, white: &str, side: Side) -> Puzzle {
        let found = Puzzle::find(&position(rule, black, white, side)).unwrap();
        assert!(found.is_proved(), "{found}");
        assert_eq!(Puzzle::parse(&found.to_string()).unwrap(), found);
        found
    }

    #[test]
    fn wins_are_tagged_and_a_longer_one_is_rated_higher() {
        let wins = [
            ("e8 f8 g8 h8", "d8", Five),
            ("f8 g8 h8", "a1", OpenFour),
            ("e8 f8 g8 h6 h7", "d8", FourThree),
            ("f8 g8 h6 h7", "a1", DoubleThree),
        ];
        let ratings = wins.map(|(black, white, theme)| {
            let found = found(Rule::Freestyle, black, white, Side::Black);
            assert_eq!(found.themes(), [theme]);
            assert!(found.defences().is_empty());
            found.rating()
        });
        assert!(ratings.is_sorted_by(|a, b| a < b), "{ratings:?}");
    }

    #[test]
    fn a_defence_lists_every_move_that_holds() {
        let three = found(Rule::Freestyle, "f8 g8 h8", "a1", Side::White);
        assert_eq!(three.themes(), [BlockThree]);
        assert_eq!(three.defences(), points("e8 i8"));
        assert_eq!(three.line(), points("e8"));
        let four = found(Rule::Freestyle, "e8 f8 g8 h8", "d8", Side::White);
        assert_eq!(four.themes(), [BlockFour]);
    }

    #[test]
    fn a_four_that_black_may_not_block_is_a_forced_foul() {
        let foul = found(Rule::Renju, "f8 g8 h9 h10 c3", "d4 e5 f6", Side::White);
        assert_eq!(foul.themes(), [ForcedFoul]);
        assert_eq!(foul.line().len(), 3);
    }

    #[test]
    fn a_false_answer_is_not_proved() {
        for line in [
            "700 block-three e8 - defend 2 freestyle 15 white e8 f8,g8,h8 a1",
            "700 block-three e8,i8,j8 - defend 2 freestyle 15 white e8 f8,g8,h8 a1",
            "700 block-three e8,i8 - defend 1 freestyle 15 white e8 f8,g8,h8 a1",
            "700 open-four e8,d8,j8 - fours 2 freestyle 15 black e8 f8,g8,h8 a1",
            "700 open-four j8,a2,i8 - fours 2 freestyle 15 black j8 f8,g8,h8 a1",
        ] {
            let puzzle = Puzzle::parse(line).unwrap();
            assert!(!puzzle.is_proved(), "{line}");
        }
    }
}
