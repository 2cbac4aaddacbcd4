//! How a position stands, whether or not the game is over.

use std::sync::atomic::AtomicBool;

use wuziqi_engine::{Engine, Limits, Report, Score, ScoredLine};
use wuziqi_rules::{Game, Move, Point};

/// Below this winning chance a game counts as lost, although that is not proved.
pub(crate) const LOST_BELOW: f64 = 0.15;
/// The estimate of a position whose seemingly best move is proved to lose.
pub(crate) const PROBABLY_LOST: Score = Score::Estimate(-5000);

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
    best_line_without(engine, game, &[], limits, stop)
}

/// The [`best_line`] among the moves that are not `blocked`.
pub(crate) fn best_line_without(
    engine: &mut Engine,
    game: &Game,
    blocked: &[Point],
    limits: &Limits,
    stop: &AtomicBool,
) -> ScoredLine {
    let report = engine.search_without(game, blocked, limits, stop, &mut |_| {});
    first_line(report, game)
}

/// The [`best_line`] in the `report` of a search of `game`.
pub(crate) fn first_line(report: Report, game: &Game) -> ScoredLine {
    let best = report.lines.into_iter().next();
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

pub(crate) fn is_lost(score: Score) -> bool {
    score.win_chance() < LOST_BELOW
}

/// A quicker win is better, and so is a slower loss.
pub(crate) fn is_better(one: Score, other: Score) -> bool {
    let rank = |score| match score {
        Score::Loss(plies) => (-1, i32::from(plies)),
        Score::Draw => (0, 0),
        Score::Estimate(lead) => (0, lead),
        Score::Win(plies) => (1, -i32::from(plies)),
    };
    rank(one) > rank(other)
}

/// `first` and then `rest`, scored for the side that plays `first`.
pub fn through(first: Move, rest: ScoredLine) -> ScoredLine {
    ScoredLine {
        score: for_last_mover(rest.score),
        moves: [&[first], &rest.moves[..]].concat(),
    }
}
