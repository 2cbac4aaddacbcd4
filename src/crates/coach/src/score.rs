//! How a position stands, whether or not the game is over.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Limits, Score, ScoredLine};
use wuziqi_rules::Game;

/// The winner's own moves in a win or a loss of this many plies: the N of "win in N".
pub fn moves_to_win(plies: u16) -> usize {
    usize::from(plies).div_ceil(2)
}

/// The best line and its score. A finished game has a score and no moves.
pub(crate) fn best_line(
    engine: &mut Engine,
    game: &Game,
    limits: &Limits,
    stop: &AtomicBool,
) -> ScoredLine {
    let best = engine
        .search(game, limits, stop, &mut |_| {})
        .lines
        .into_iter()
        .next();
    best.unwrap_or_else(|| ScoredLine {
        score: match game.winner() {
            Some(winner) if winner == game.to_move() => Score::Win(0),
            Some(_) => Score::Loss(0),
            None => Score::Draw,
        },
        moves: Vec::new(),
    })
}

/// A score one ply earlier, for the side that has just moved.
pub(crate) fn for_last_mover(score: Score) -> Score {
    match score {
        Score::Win(plies) => Score::Loss(plies.saturating_add(1)),
        Score::Loss(plies) => Score::Win(plies.saturating_add(1)),
        Score::Draw => Score::Draw,
        Score::Estimate(lead) => Score::Estimate(-lead),
    }
}

pub(crate) fn is_proof(score: Score) -> bool {
    !matches!(score, Score::Estimate(_))
}
