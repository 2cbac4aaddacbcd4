//! The engine through its public interface, checked on the rules crate.

mod blind_spots;
mod levels;
mod opening_answers;
mod openings;
mod proofs;
mod search;

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Options};
use wuziqi_rules::{Board, Game, Point, Rule, RuleSet, Side};

static GO: AtomicBool = AtomicBool::new(false);
static STOP: AtomicBool = AtomicBool::new(true);

fn engine() -> Engine {
    Engine::new(Options {
        threads: 1,
        memory_bytes: 1 << 20,
    })
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn played(rules: RuleSet, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split_whitespace() {
        game.play(point(name)).unwrap();
    }
    game
}

/// A 15×15 position with the diagram's bottom left corner on d4.
fn drawn(rule: Rule, to_move: Side, rows: &[&str]) -> Game {
    let mut board = Board::new(RuleSet::new(rule, 15).unwrap());
    for (text, row) in rows.iter().rev().zip(3..) {
        for (mark, column) in text.chars().zip(3..) {
            let stone = ["X", "O"]
                .iter()
                .position(|name| name.starts_with(mark))
                .map(|index| Side::ALL[index]);
            board.set(Point::new(column, row), stone).unwrap();
        }
    }
    Game::from_board(board, to_move)
}
