//! A puzzle with its rating, its themes and its whole answer.

use std::fmt;

use wuziqi_engine::Engine;
use wuziqi_rules::{Game, Point, Rule};

use super::{
    Band, Goal, Puzzle, Theme, format, grading,
    proof::{self, MINING_NODES, PROOF_NODES},
};

/// As many as an open three can have.
const MOST_DEFENCES: usize = 3;

/// A puzzle of a [`PuzzleSet`](super::PuzzleSet). [`Display`](fmt::Display) writes its line of
/// the set.
///
/// Unlike a bare [`Puzzle`], one that asks for a defence may have up to three answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedPuzzle {
    puzzle: Puzzle,
    id: u32,
    rating: u16,
    themes: Vec<Theme>,
    /// The line of a win, or every defence. It starts with the puzzle's solution.
    answer: Vec<Point>,
}

impl RatedPuzzle {
    /// The position and the task, and the means to [assess](Puzzle::assess) a move.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// [`Puzzle::id`], at no cost.
    pub fn id(&self) -> u32 {
        self.id
    }

    /// The rule that it is played under.
    pub fn rule(&self) -> Rule {
        self.puzzle.game.rules().rule()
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
        match self.puzzle.goal {
            Goal::Defend(_) => &self.answer[..1],
            _ => &self.answer,
        }
    }

    /// Every move that holds, if the task is to defend; otherwise none.
    pub fn defences(&self) -> &[Point] {
        match self.puzzle.goal {
            Goal::Defend(_) => &self.answer,
            _ => &[],
        }
    }

    /// The puzzle that a position holds, if it has a forced win, an only defence, or up to three
    /// answers to an open three, and that is quick to prove.
    pub fn find(engine: &mut Engine, game: &Game) -> Option<Self> {
        let (puzzle, proof) = proof::find(engine, game, MOST_DEFENCES)?;
        let themes = grading::themes(&puzzle, &proof);
        (!themes.is_empty()).then(|| Self {
            id: puzzle.id(),
            rating: grading::rating(&puzzle, &proof, &themes),
            themes,
            answer: proof.answer,
            puzzle,
        })
    }

    /// The same position and lesson, with all else [found](Self::find) afresh.
    pub fn regraded(&self, engine: &mut Engine) -> Option<Self> {
        let mut fresh = Self::find(engine, &self.puzzle.game)?;
        fresh.puzzle.lesson = self.puzzle.lesson;
        Some(fresh)
    }

    /// Whether the solver proves the goal, and the line or the list of defences is right.
    pub fn is_proved(&self, engine: &mut Engine) -> bool {
        let game = &self.puzzle.game;
        match self.puzzle.goal {
            Goal::Defend(stated) => {
                let proof = proof::defences(engine, game, PROOF_NODES, MOST_DEFENCES);
                proof::own_win(engine, game, MINING_NODES).is_none()
                    && proof.is_some_and(|proof| {
                        proof.answer == self.answer && proof.goal <= Goal::Defend(stated)
                    })
            }
            Goal::WinByFours(moves) | Goal::WinByThreats(moves) => {
                let mut end = game.clone();
                self.answer.len() == (2 * moves).saturating_sub(1)
                    && self.answer.iter().all(|&point| end.play(point).is_ok())
                    && end.winner() == Some(game.to_move())
                    && self.puzzle.is_sound(engine)
            }
        }
    }

    /// Reads `RATING THEMES ANSWER`, and then the line of a bare puzzle.
    pub(super) fn parse(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split_whitespace().collect();
        let ([rating, themes, answer], rest) = fields.split_first_chunk()?;
        let puzzle = format::parse(rest)?;
        let on_board = |name: &str| {
            let point = name.parse().ok();
            point.filter(|&point| puzzle.game.board().is_free(point))
        };
        let answer: Vec<_> = answer.split(',').map(on_board).collect::<Option<_>>()?;
        let themes = themes.split(',').map(Theme::from_name);
        (answer[0] == puzzle.solution).then_some(Self {
            id: puzzle.id(),
            rating: rating.parse().ok()?,
            themes: themes.collect::<Option<_>>()?,
            answer,
            puzzle,
        })
    }
}

impl fmt::Display for RatedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes: Vec<_> = self.themes.iter().map(|theme| theme.name()).collect();
        let answer: Vec<_> = self.answer.iter().map(Point::to_string).collect();
        let (themes, answer) = (themes.join(","), answer.join(","));
        write!(f, "{} {themes} {answer} {}", self.rating, self.puzzle)
    }
}

#[cfg(test)]
mod tests {
    use wuziqi_engine::Options;
    use wuziqi_rules::Side;

    use super::{Theme::*, *};
    use crate::diagram::{points, position};

    fn found(rule: Rule, black: &str, white: &str, side: Side) -> RatedPuzzle {
        let engine = &mut Engine::new(Options::default());
        let found = RatedPuzzle::find(engine, &position(rule, black, white, side)).unwrap();
        assert!(found.is_proved(engine), "{found}");
        assert_eq!(RatedPuzzle::parse(&found.to_string()).unwrap(), found);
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
        let engine = &mut Engine::new(Options::default());
        for line in [
            "700 block-three e8 - defend 2 freestyle 15 white e8 f8,g8,h8 a1",
            "700 block-three e8,i8,j8 - defend 2 freestyle 15 white e8 f8,g8,h8 a1",
            "700 block-three e8,i8 - defend 1 freestyle 15 white e8 f8,g8,h8 a1",
            "700 open-four e8,d8,j8 - fours 2 freestyle 15 black e8 f8,g8,h8 a1",
            "700 open-four j8,a2,i8 - fours 2 freestyle 15 black j8 f8,g8,h8 a1",
        ] {
            let puzzle = RatedPuzzle::parse(line).unwrap();
            assert!(!puzzle.is_proved(engine), "{line}");
        }
    }
}
