//! Positions that only illustrate.

use wuziqi_rules::{Game, Move, Point, Rule, RuleSet};

use crate::model::{GameKind, after};
use crate::ui::board::Scene;

/// A game a move or two from its end, on a board of `size` if it is gomoku.
pub(crate) fn sample(kind: GameKind, size: u8) -> Scene {
    let (rules, steps): (_, &[(i8, i8)]) = match kind {
        GameKind::TicTacToe => (
            RuleSet::TIC_TAC_TOE,
            &[(0, 0), (0, 1), (-1, 1), (1, -1), (-1, -1)],
        ),
        GameKind::Gomoku => (
            RuleSet::new(Rule::Freestyle, size).unwrap_or(RuleSet::GOMOKU),
            &[
                (0, 0),
                (-1, 1),
                (1, 1),
                (2, 0),
                (-1, -1),
                (-2, -2),
                (2, 2),
                (0, 2),
                (1, -1),
                (0, -2),
            ],
        ),
    };
    let middle = rules.size() / 2;
    let place = |&(right, up): &(i8, i8)| {
        Point::new(
            middle.saturating_add_signed(right),
            middle.saturating_add_signed(up),
        )
    };
    let moves: Vec<Move> = steps.iter().map(|step| place(step).into()).collect();
    Scene {
        last: None,
        ..Scene::of(&after(&Game::new(rules), &moves))
    }
}
