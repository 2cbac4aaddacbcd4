//! Positions that only illustrate.

use wuziqi_rules::{Game, Move, Point, RuleSet};

use crate::model::{GameKind, Settings, after};
use crate::ui::board::Scene;

/// A game that Black wins, in steps right of and above the centre.
#[rustfmt::skip]
const GOMOKU: [(i8, i8); 21] = [
    (0, 0), (1, 1), (2, 1), (0, 2), (2, 0), (1, 0), (1, -1), (-1, 1), (-2, 0), (1, 3), (1, 2),
    (-2, 3), (2, -1), (2, 4), (3, 5), (-2, 1), (0, -2), (-2, 2), (3, 1), (4, 2), (-1, -3),
];

/// A game, or as much as fits, on the board that a new one would have.
pub(crate) fn sample(kind: GameKind, settings: &Settings) -> Scene {
    let (rules, steps): (_, &[(i8, i8)]) = match kind {
        GameKind::TicTacToe => (
            RuleSet::TIC_TAC_TOE,
            &[(0, 0), (0, 1), (-1, 1), (1, -1), (-1, -1)],
        ),
        GameKind::Gomoku => (settings.choices(kind).rules(kind), &GOMOKU),
    };
    let middle = rules.size() / 2;
    let place = |&(right, up): &(i8, i8)| {
        Point::new(
            middle.saturating_add_signed(right),
            middle.saturating_add_signed(up),
        )
    };
    let fits =
        |(right, up): &&(i8, i8)| right.abs().max(up.abs()).unsigned_abs() < rules.size() - middle;
    let moves: Vec<Move> = steps
        .iter()
        .take_while(fits)
        .map(|step| place(step).into())
        .collect();
    Scene {
        last: None,
        marks: Default::default(),
        ..Scene::of(&after(&Game::new(rules), &moves))
    }
}
