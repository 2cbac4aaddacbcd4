//! Positions for tests.

use wuziqi_rules::{Board, Game, Point, Rule, RuleSet, Side};

pub(crate) fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub(crate) fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(point).collect()
}

/// A 15×15 position, or 3×3 for tic-tac-toe.
pub(crate) fn position(rule: Rule, black: &str, white: &str, to_move: Side) -> Game {
    let mut board = Board::new(RuleSet::new(rule, 15).unwrap_or(RuleSet::TIC_TAC_TOE));
    for (side, stones) in [(Side::Black, black), (Side::White, white)] {
        for stone in points(stones) {
            board.set(stone, Some(side)).unwrap();
        }
    }
    Game::from_board(board, to_move)
}
