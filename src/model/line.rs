//! Looking ahead from a position.

use std::time::Duration;

use wuziqi_engine::Limits;
use wuziqi_rules::{Game, Move};

/// `game` with as many of `moves` as can be played.
pub(crate) fn after(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &next in moves {
        if game.replay(next).is_err() {
            break;
        }
    }
    game
}

/// How long the coach looks at one position, for a hint or a second try.
pub(crate) fn coach_limits() -> Limits {
    Limits::time(Duration::from_secs(1))
}
